"""Who is let in, and each open page's visit, which outlasts a break in its connection."""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Coroutine
from typing import Any, Protocol

from warassist.engine.seats import GM, PUBLIC
from warassist.errors import Refused, WarassistError
from warassist.server.kernels import Kernel, Stable
from warassist.server.keys import NOT_VALID
from warassist.server.settings import Greeting, Settings

ASLEEP_SECONDS = 600
"""How long a page that has gone quiet keeps its kernel, and so its half-filled forms."""
MOST_UNHEARD = 20_000
"""Messages kept for a page that has not confirmed them. Past this it is quicker to start afresh."""

_log = logging.getLogger(__name__)


class Full(WarassistError):
    """There is no room for another viewer just now."""


class Line(Protocol):
    def say(self, message: bytes | dict[str, Any]) -> None: ...

    def close(self) -> None: ...


class Visit:
    """Both ends count the messages that they hear, and after a break each sends what the other missed."""

    def __init__(self, seat: str) -> None:
        self.seat, self.ticket = seat, secrets.token_urlsafe(24)
        self.kernel: Kernel | None = None
        self.line: Line | None = None
        self.last_heard = time.monotonic()
        self.news: dict[str, str] = {}
        """What the kernel wants the page itself to know: see `visit.Tell`."""
        self._heard = self._confirmed = 0
        self._unconfirmed: deque[bytes] = deque()
        self._early: list[bytes] | None = []

    @property
    def is_abandoned(self) -> bool:
        return len(self._unconfirmed) > MOST_UNHEARD or (
            not self.line and time.monotonic() - self.last_heard > ASLEEP_SECONDS
        )

    async def begin(self, kernel: Kernel, greeting: Greeting) -> None:
        self.kernel = kernel
        await kernel.show(greeting, self._to_page, self._tell)
        early, self._early = self._early, None
        for frame in early or ():
            kernel.send(frame)

    def connect(self, line: Line, heard: int) -> None:
        if self.line:
            self.line.close()
        self.line = line
        self.confirm(heard)
        for frame in self._unconfirmed:
            line.say(frame)

    def confirm(self, heard: int) -> None:
        """The page's pulse, which is answered with ours."""
        self.last_heard = time.monotonic()
        while self._confirmed < heard and self._unconfirmed:
            self._unconfirmed.popleft()
            self._confirmed += 1
        self._tell({})

    def to_kernel(self, frame: bytes) -> None:
        self._heard += 1
        if self._early is not None:
            self._early.append(frame)
        elif self.kernel:
            self.kernel.send(frame)

    def _to_page(self, frame: bytes) -> None:
        self._unconfirmed.append(frame)
        if self.line:
            self.line.say(frame)

    def _tell(self, news: dict[str, str]) -> None:
        self.news |= news
        if self.line:
            self.line.say({"ticket": self.ticket, "heard": self._heard, **self.news})


class Lobby:
    def __init__(self, settings: Settings, stable: Stable) -> None:
        self._settings, self._stable = settings, stable
        self._visits: dict[str, Visit] = {}
        self._chores: set[asyncio.Task[None]] = set()

    def admit(self, greeting: Greeting) -> Visit | None:
        """None if the page asks to carry on with a visit that has ended."""
        seat = self._seat(greeting.key)
        if greeting.ticket:
            return self._visits.get(greeting.ticket)
        if seat != GM:
            self._make_room()
        visit = Visit(seat)
        self._visits[visit.ticket] = visit
        self._see_to(self._begin(visit, greeting))
        return visit

    def end(self, visit: Visit) -> None:
        if self._visits.pop(visit.ticket, None):
            if visit.line:
                visit.line.close()
            if visit.kernel:
                self._see_to(self._stable.stop(visit.kernel))

    async def sweep(self) -> None:
        """A page whose kernel has died is cut off too, and so comes back with a new one."""
        for visit in list(self._visits.values()):
            if visit.is_abandoned or "refused" in visit.news or (visit.kernel and not await visit.kernel.is_alive()):
                self.end(visit)

    def _seat(self, key: str | None) -> str:
        if key is None:
            return PUBLIC
        if not (holder := self._settings.keyring.holder(key)):
            raise Refused(NOT_VALID)
        return holder.seat

    def _make_room(self) -> None:
        """A page that is asleep gives up its place, the longest asleep first."""
        viewers = [visit for visit in self._visits.values() if visit.seat != GM]
        if len(viewers) < self._settings.viewers:
            return
        if not (asleep := [visit for visit in viewers if not visit.line]):
            raise Full(
                f"Sorry, the table is full: this server shows at most {self._settings.viewers} at once. "
                "Keep this page open, and it will join as soon as someone leaves."
            )
        self.end(min(asleep, key=lambda visit: visit.last_heard))

    async def _begin(self, visit: Visit, greeting: Greeting) -> None:
        try:
            kernel = await self._stable.take()
        except Exception:
            _log.exception("Could not start a kernel")
            self.end(visit)
            return
        await (visit.begin(kernel, greeting) if visit.ticket in self._visits else self._stable.stop(kernel))

    def _see_to(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
