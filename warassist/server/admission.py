"""Which pages are admitted, which gives way when the server is full, and when a visit ends."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine

from warassist.engine.seats import GM, PUBLIC
from warassist.errors import Refused, WarassistError
from warassist.server.keys import NOT_VALID
from warassist.server.pool import KernelPool
from warassist.server.relay import Visit
from warassist.server.settings import Handshake, Settings

MOST_QUEUED = 8
"""The most pages of one seat that may wait for a kernel. All pages without a key count as one seat."""

_WILL_JOIN = "Keep this page open, and it will join as soon as there is room."

_log = logging.getLogger(__name__)


class ServerFull(WarassistError):
    """There is no room for another page just now."""


class Admission:
    """Every open page's visit, from admission until its kernel is stopped."""

    def __init__(self, settings: Settings, pool: KernelPool) -> None:
        self._settings, self._pool = settings, pool
        self._visits: dict[str, Visit] = {}
        """By ticket, oldest first."""
        self._opening: dict[Visit, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def admit(self, handshake: Handshake) -> Visit | None:
        """Return a new visit, or the one that the page asks to resume, or None if that one has ended.

        Raises `Refused` for a key that opens nothing, and `ServerFull` if the page must try again later.
        """
        seat = self._seat(handshake.key)
        if handshake.ticket:
            return self._visits.get(handshake.ticket)
        if sum(visit.seat == seat and not visit.kernel for visit in self._visits.values()) >= MOST_QUEUED:
            raise ServerFull(f"Many pages are opening at once. {_WILL_JOIN}")
        if seat != GM:
            self._make_room(seat)
        visit = Visit(seat, over_limit=self.end)
        self._visits[visit.ticket] = visit
        self._opening[visit] = self._in_background(self._open(visit, handshake))
        return visit

    def disconnected(self, visit: Visit, *, on_purpose: bool) -> None:
        """Note that a page's socket has closed. Its visit waits for it only if there is a kernel to come back to."""
        visit.socket = None
        if on_purpose or not visit.kernel:
            self.end(visit)

    def end(self, visit: Visit) -> None:
        """Disconnect the page, and stop its kernel or give up its place in the queue for one."""
        if not self._visits.pop(visit.ticket, None):
            return
        self._opening.pop(visit).cancel()
        visit.close()
        if visit.kernel:
            # A page without a key takes no steps, so it has none to finish saving.
            self._in_background(self._pool.stop(visit.kernel, at_once=visit.seat == PUBLIC))

    async def sweep(self) -> None:
        """End the visits that are abandoned or refused, or whose kernel has died. An open page then loads afresh."""
        for visit in list(self._visits.values()):
            if visit.is_abandoned or "refused" in visit.status or (visit.kernel and not await visit.kernel.is_alive()):
                self.end(visit)
        await self._pool.replace_dead_spares()

    def _seat(self, key: str | None) -> str:
        if key is None:
            return PUBLIC
        if not (holder := self._settings.keyring.holder(key)):
            raise Refused(NOT_VALID)
        return holder.seat

    def _make_room(self, seat: str) -> None:
        viewers = [visit for visit in self._visits.values() if visit.seat != GM]
        if len(viewers) < self._settings.viewers:
            return
        if not (leaver := _gives_way(viewers, seat)):
            raise ServerFull(
                f"Sorry, the table is full: this server shows at most {self._settings.viewers} at once. {_WILL_JOIN}"
            )
        self.end(leaver)

    async def _open(self, visit: Visit, handshake: Handshake) -> None:
        try:
            kernel = await self._pool.take(priority={GM: 2, PUBLIC: 0}.get(visit.seat, 1))
        except Exception:
            _log.exception("Could not start a kernel")
            self.end(visit)
        else:
            await visit.begin(kernel, handshake)

    def _in_background(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        # The event loop keeps only a weak reference to a task.
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _gives_way(viewers: list[Visit], newcomer: str) -> Visit | None:
    """Return the visit, of `viewers` listed oldest first, that must make room for a page of the seat `newcomer`."""
    asleep = sorted((visit for visit in viewers if not visit.socket), key=lambda visit: visit.last_seen)
    # The club's TV has no key, and is usually among the first pages to be opened.
    awake = [visit for visit in reversed(viewers) if visit.socket]
    if newcomer == PUBLIC:
        return next((visit for visit in asleep if visit.seat == PUBLIC), None)
    pages = Counter(visit.seat for visit in viewers)
    in_order = [
        *(visit for visit in asleep + awake if visit.seat == PUBLIC),
        *(visit for visit in asleep if visit.seat == newcomer or pages[visit.seat] > 1),
        *(visit for visit in awake if not pages[newcomer] and pages[visit.seat] > 1),
        *(visit for visit in asleep if not pages[newcomer]),
    ]
    return next(iter(in_order), None)
