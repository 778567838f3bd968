"""Where the server listens, and the addresses at which people find it."""

import re
import socket
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from typing import Self
from urllib.parse import urlsplit

from tornado.netutil import bind_sockets

from warassist.errors import BadInput
from warassist.server.adapters import network_addresses

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
FIRST_PORT = 8866
PORTS_TRIED = 50


@dataclass(frozen=True)
class Endpoint:
    """The address and port that the server listens on, and the proxy in front of it, if any."""

    address: str = LOOPBACK
    port: int | None = None
    """Until it is bound, None is the first free one from `FIRST_PORT`, and 0 is any."""
    share: bool = False
    url: str | None = None
    """The address of a reverse proxy that stands in front."""

    @classmethod
    def from_flags(cls, *, share: bool, address: str | None, url: str | None, port: int | None) -> Self:
        """Return the endpoint that the flags of `warassist serve` ask for. Raises `BadInput` for a faulty one."""
        if port is not None and port not in range(65_536):
            raise BadInput("A port is a number from 1 to 65535, or 0 for any free one.")
        if address is not None and not share:
            raise BadInput("--address says which network to share on, so it goes with --share.")
        if address is not None and not _is_address(address):
            raise BadInput(f"--address takes one of this computer's addresses, such as 192.168.1.20, not {address!r}.")
        return cls(address or (EVERY_NETWORK if share else LOOPBACK), port, share, _proxy(url) if url else None)

    def bind(self) -> tuple[list[socket.socket], Self]:
        """Start listening. Return the sockets, and a copy of this endpoint with the port that they got."""
        ports = range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if self.port is None else [self.port]
        for port in ports:
            try:
                sockets = _listen(port, self.address)
            except OSError as error:
                cause = error.strerror
            else:
                return sockets, replace(self, port=sockets[0].getsockname()[1])
        raise BadInput(f"Cannot listen on port {ports[0]} of {self.address}: {cause}. Pick another with --port.")

    @property
    def local(self) -> str:
        """The URL for a browser on this computer."""
        return self._at(LOOPBACK if ip_address(self.address).is_unspecified else self.address)

    def shared(self) -> list[str]:
        """Return the URLs for other devices, likeliest first. A laptop changes networks, so do not keep them."""
        own = network_addresses() if ip_address(self.address).is_unspecified else [self.address]
        return [*filter(None, [self.url]), *(map(self._at, own) if self.share else ())]

    def answers_to(self, host: str) -> bool:
        """Return whether `host` names this server. Refusing other names keeps out a site that points its own here."""
        host = host.strip("[]").lower()
        if host == "localhost" or (self.url and host == urlsplit(self.url).hostname):
            return True
        if _is_address(host):
            return self.share or ip_address(host).is_loopback
        return self.share and (host.endswith(".local") or host == socket.gethostname().lower())

    def _at(self, address: str) -> str:
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/"


def _listen(port: int, address: str) -> list[socket.socket]:
    """Bind a port. Windows and macOS would give it to one server on loopback and another on every network."""
    if address != EVERY_NETWORK:
        return bind_sockets(port, address)
    for trial in bind_sockets(port, LOOPBACK):
        trial.close()
    sockets = bind_sockets(port, address)
    # Linux refuses this, since there the first socket holds loopback already.
    with suppress(OSError):
        sockets += bind_sockets(sockets[0].getsockname()[1], LOOPBACK)
    return sockets


def _is_address(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def _proxy(url: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?(/[\w./~-]*)?", url.strip(), re.I | re.A):
        raise BadInput(f"--url takes the address that players will open, such as https://war.example.org, not {url!r}.")
    return url.strip().rstrip("/") + "/"
