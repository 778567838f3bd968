"""Relaying messages between one page and its kernel, across breaks in the page's connection."""

import secrets
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

from warassist.server.kernels import Kernel
from warassist.server.limits import MESSAGE_OVERHEAD, limits_for
from warassist.server.settings import Handshake

RESUME_SECONDS = 600
"""How long a disconnected page keeps its kernel, and so its half-filled forms."""


class PageSocket(Protocol):
    """A page's websocket."""

    unsent: int
    """The bytes that are queued on the socket because the page is not reading them."""

    def send(self, message: bytes | dict[str, Any]) -> None: ...

    def close(self) -> None: ...


class Visit:
    """One open page. Both ends count the messages that they receive, and after a break resend what the other missed.

    `over_limit` is called when the page passes one of its seat's `ByteLimits`.
    """

    def __init__(self, seat: str, over_limit: Callable[["Visit"], None]) -> None:
        self.seat, self.limits, self._over_limit = seat, limits_for(seat), over_limit
        self.ticket = secrets.token_urlsafe(24)
        """The secret with which the page resumes this visit."""
        self.kernel: Kernel | None = None
        self.socket: PageSocket | None = None
        self.last_seen = time.monotonic()
        self.status: dict[str, str] = {}
        """What the kernel wants the page itself to know: see `in_kernel.Notify`."""
        self._received = self._confirmed = 0
        self._unconfirmed: deque[bytes] = deque()
        self._bytes_from_page = self._bytes_unconfirmed = 0
        self._early: list[bytes] | None = []
        """The page's messages from before its widgets were built. None once they have been."""

    @property
    def is_abandoned(self) -> bool:
        """Whether the page has been disconnected for too long to keep its kernel."""
        return not self.socket and time.monotonic() - self.last_seen > RESUME_SECONDS

    async def begin(self, kernel: Kernel, handshake: Handshake) -> None:
        """Have `kernel` build the page's widgets, then start relaying."""
        self.kernel = kernel
        await kernel.show(handshake, self._to_page, self._notify)
        early, self._early = self._early, None
        for frame in early or ():
            kernel.send(frame)

    def connect(self, socket: PageSocket, received: int) -> None:
        """Carry on over a new socket, to a page that has received `received` of the kernel's messages."""
        if self.socket:
            self.socket.close()
        self.socket = socket
        self.confirm(received)
        for frame in self._unconfirmed:
            socket.send(frame)

    def confirm(self, received: int) -> None:
        """Answer the page's heartbeat, and forget the messages that it has received."""
        self.last_seen = time.monotonic()
        while self._confirmed < received and self._unconfirmed:
            self._bytes_unconfirmed -= len(self._unconfirmed.popleft()) + MESSAGE_OVERHEAD
            self._confirmed += 1
        self._notify({})

    def to_kernel(self, frame: bytes) -> None:
        """Relay a message from the page."""
        self._received += 1
        self._bytes_from_page += max(len(frame), MESSAGE_OVERHEAD)
        if self._bytes_from_page > self.limits.sent:
            self._over_limit(self)
        elif self._early is not None:
            self._early.append(frame)
        elif self.kernel:
            self.kernel.send(frame)

    def close(self) -> None:
        """Disconnect the page, and free what was kept for it."""
        socket, self.socket = self.socket, None
        self._unconfirmed.clear()
        if socket:
            socket.close()

    def _to_page(self, frame: bytes) -> None:
        self._unconfirmed.append(frame)
        self._bytes_unconfirmed += len(frame) + MESSAGE_OVERHEAD
        self._send(frame)

    def _notify(self, status: dict[str, str]) -> None:
        self.status |= status
        limits = {"upload": self.limits.upload, "message": self.limits.message}
        ready = self._early is None
        self._send({"ticket": self.ticket, "received": self._received, "ready": ready, "limits": limits, **self.status})

    def _send(self, message: bytes | dict[str, Any]) -> None:
        # A page can confirm messages that it has not read, so the socket's own queue is measured too.
        if max(self._bytes_unconfirmed, self.socket.unsent if self.socket else 0) > self.limits.unread:
            self._over_limit(self)
        elif self.socket:
            self.socket.send(message)
