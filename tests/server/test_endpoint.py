import socket
from types import SimpleNamespace

import psutil
import pytest

from warassist.errors import BadInput
from warassist.server import endpoint as endpoints
from warassist.server.endpoint import Endpoint


def flags(share=False, address=None, url=None, port=8866):
    return Endpoint.from_flags(share=share, address=address, url=url, port=port)


@pytest.fixture
def networks(monkeypatch):
    """By the name of the interface. Nothing is bound to these."""
    own = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en5": "169.254.3.4",
        "Wi-Fi": "192.168.1.20",
        "eth0": "10.0.0.9",
    }
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in own.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in own})


def test_without_share_it_keeps_to_loopback(networks):
    assert (flags().address, flags().shared()) == ("127.0.0.1", [])


def test_with_share_it_listens_everywhere_and_names_the_wifi_first(networks):
    endpoint = flags(share=True)
    assert (endpoint.address, endpoint.local) == ("0.0.0.0", "http://127.0.0.1:8866/")
    assert endpoint.shared() == ["http://192.168.1.20:8866/", "http://169.254.3.4:8866/", "http://172.17.0.1:8866/"]


def test_a_proxys_address_is_the_one_handed_out_and_needs_no_sharing():
    endpoint = flags(url="https://war.example.org/spring")
    assert (endpoint.address, endpoint.shared()) == ("127.0.0.1", ["https://war.example.org/spring/"])


@pytest.mark.parametrize(
    ("given", "hosts"),
    [
        ({}, {"localhost", "127.0.0.1", "[::1]"}),
        ({"share": True}, {"localhost", "127.0.0.1", "[::1]", "192.168.1.20", "laptop.local"}),
        ({"url": "https://War.example.org"}, {"localhost", "127.0.0.1", "[::1]", "war.example.org"}),
    ],
)
def test_it_answers_only_to_its_own_names(given, hosts):
    asked = "localhost", "127.0.0.1", "[::1]", "192.168.1.20", "laptop.local", "war.example.org", "other.example.org"
    assert set(filter(flags(**given).answers_to, asked)) == hosts


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"address": "127.0.0.1"}, "goes with --share"),
        ({"share": True, "address": "my laptop"}, "one of this computer's addresses"),
        ({"url": "war.example.org"}, "such as https://"),
        ({"url": "https://war.example.org/#key=1"}, "such as https://"),
        ({"port": 70_000}, "A port is"),
    ],
)
def test_a_bad_flag_is_explained(given, cause):
    with pytest.raises(BadInput, match=cause):
        flags(**given)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BadInput, match="Pick another with --port"):
        flags(port=taken.getsockname()[1]).bind()


@pytest.mark.parametrize(
    ("name", "hardware", "address"),
    [
        ("Ethernet 2", "0A-00-27-00-00-0B", "192.168.56.1"),
        ("Ethernet 3", "00-05-9A-3C-7A-00", "10.20.0.7"),
        ("Local Area Connection", "00-FF-12-34-56-78", "10.8.0.6"),
        ("Office", None, "10.6.0.2"),
        ("ProtonVPN", "02-11-22-33-44-55", "10.2.0.2"),
        ("Ethernet 4", "02-11-22-33-44-55", "172.20.0.1"),
    ],
)
def test_a_real_network_comes_before_a_vpn_or_a_virtual_machine(monkeypatch, name, hardware, address):
    def adapter(hardware, address):
        pairs = (psutil.AF_LINK, hardware), (socket.AF_INET, address)
        return [SimpleNamespace(family=family, address=each) for family, each in pairs if each]

    adapters = {name: adapter(hardware, address), "Ethernet": adapter("3C-52-82-01-02-03", "192.168.178.20")}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    assert flags(share=True).shared() == ["http://192.168.178.20:8866/", f"http://{address}:8866/"]


@pytest.mark.parametrize("shares", [(False, True), (True, False), (True, True)])
@pytest.mark.parametrize("system", ["Windows", "Linux"])
def test_a_shared_and_an_unshared_server_never_get_the_same_port(monkeypatch, system, shares):
    """Nothing is bound. Windows refuses only the very same address, and Linux any that overlaps."""
    bound = set()

    def bind_sockets(port, address):
        if (address, port) in bound or (system == "Linux" and port in {each for _, each in bound}):
            raise OSError("Address already in use")
        bound.add(name := (address, port))
        return [SimpleNamespace(getsockname=lambda: name, close=lambda: bound.remove(name))]

    monkeypatch.setattr(endpoints, "bind_sockets", bind_sockets)
    assert [flags(share=share, port=None).bind()[1].port for share in shares] == [8866, 8867]
