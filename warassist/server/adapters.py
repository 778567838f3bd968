"""Which of this computer's network adapters the players' phones are likeliest to reach."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_WIRELESS_NAME = re.compile(r"wi-?fi|wl|en0$", re.I)
_VIRTUAL_NAME = re.compile(
    r"docker|br-|bridge|veth|virbr|virtual|vbox|vmnet|vmware|vnic|wsl"
    r"|vpn|tun|tap|ppp|ipsec|wg|wireguard|tailscale|zt|zerotier|nordlynx|mullvad|hamachi|warp",
    re.I,
)
# Windows often calls a virtual adapter just "Ethernet 2", but its hardware address begins with its maker's number.
_VIRTUAL_MAKERS = {
    "VirtualBox": "0a0027",
    "VMware": "005056",
    "Hyper-V": "00155d",
    "Parallels": "001c42",
    "Cisco AnyConnect": "00059a",
    "FortiClient": "00090f",
    "GlobalProtect": "025041",
    "OpenVPN": "00ff",
}


def network_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, with Wi-Fi and cable ahead of VPNs and virtual machines."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        hardware = next((each.address for each in addresses if each.family == psutil.AF_LINK), "")
        own = (IPv4Address(each.address) for each in addresses if each.family == socket.AF_INET)
        found += [(_doubts(name, hardware, each), each) for each in own if name in up and not each.is_loopback]
    return [str(address) for _, address in sorted(found)]


def _doubts(name: str, hardware: str, address: IPv4Address) -> tuple[bool, ...]:
    """Return the signs that phones cannot reach an adapter, gravest first."""
    has_virtual_maker = re.sub("[:-]", "", hardware.lower()).startswith(tuple(_VIRTUAL_MAKERS.values()))
    is_tunnel = not hardware
    is_its_own_router = address.packed[-1] == 1
    return (
        has_virtual_maker or bool(_VIRTUAL_NAME.search(name)),
        address.is_link_local,
        is_tunnel,
        not _WIRELESS_NAME.match(name),
        is_its_own_router,
        not address.is_private,
    )
