"""One seat's line to a campaign, shared by all the widgets on its page."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic

from ipywidgets import Widget

from warassist.campaign import OpenCampaign, Preview, View
from warassist.campaign.table_commands import PassSeat
from warassist.engine.prompts import Action, Prompt
from warassist.engine.scene import D
from warassist.engine.seats import GM, PUBLIC, find_seat
from warassist.errors import Refused, WarassistError
from warassist.store.open_file import NOT_SAVED, Replaced

POLL_SECONDS = 0.1

_log = logging.getLogger(__name__)


class Watchers:
    """Widgets that want to know of a change, each until it is closed."""

    def __init__(self) -> None:
        self._watchers: list[tuple[Widget, Callable[[], object]]] = []

    def __bool__(self) -> bool:
        return any(widget.comm for widget, _ in self._watchers)

    def add(self, widget: Widget, refresh: Callable[[], object]) -> None:
        self._watchers.append((widget, refresh))

    def notify(self) -> None:
        for widget, refresh in list(self._watchers):
            if widget.comm:
                refresh()
        self._watchers = [watcher for watcher in self._watchers if watcher[0].comm]


class SeatSession(Generic[D]):
    """Widgets read `view`, and send commands. They never see the state."""

    def __init__(
        self,
        campaign: OpenCampaign,
        seat: str,
        *,
        with_gm: bool = False,
        check_key: Callable[[], object] = lambda: None,
    ) -> None:
        """`with_gm` is for the GM's own screen, lent to a player. `check_key` raises once the seat is lost."""
        self.campaign, self._with_gm, self._check_key = campaign, with_gm, check_key
        self._revision, self._replacement = campaign.revision(), campaign.replacement
        campaign.acknowledge_replacement()
        self.view: View[D] = campaign.view(seat, with_gm=with_gm)
        self.seat = find_seat(seat, campaign.players)
        self.open_on_map: Callable[[Prompt, Action], None] | None = None
        """Set by the map, if the page has one."""
        self.on_map: tuple[str, object] | None = None
        """The id of the prompt, and the outline of the action, whose form is open on the map."""
        self.map_watchers = Watchers()
        self.tapped: str | None = None
        """The place last tapped on the map, if the page has one."""
        self.hand_over: Callable[[str], None] | None = None
        """Set by the site, where the screen can be passed to a player or back to the GM."""
        self.complain: Callable[[WarassistError], None] = lambda error: None
        """Set by the page, for an error that has no card of its own to appear on."""
        self.seat_passed: Callable[[str], None] = lambda seat: None
        """Set by the site, so that a seat's link is replaced wherever on the page it is passed on."""
        self.reload: Callable[[str], None] | None = None
        """Set by the site, to draw the page anew, with a note, when another copy replaces the campaign's file."""
        self._watchers = Watchers()
        self._acted_last = True
        self._cut_short = self._was_refused = False
        self._following: asyncio.Task[None] | None = None

    @property
    def is_gm(self) -> bool:
        return self._with_gm or self.seat == GM

    @property
    def is_player(self) -> bool:
        return self.seat in self.campaign.players

    @property
    def details(self) -> D:
        """What the rule set tells its own widgets."""
        return self.view.scene.details

    def export(self, document: str, suffix: str, *, public: bool, round: int | None = None) -> bytes:
        """Return something to post or print, as everyone may see it or with this seat's secrets."""
        # Only a page that exports something should have to load polars.
        from warassist.reports.exports import render

        return render(self.campaign, document, suffix, PUBLIC if public else self.seat, round)

    def watch(self, widget: Widget, refresh: Callable[[], object]) -> None:
        """Call `refresh` now, and after every change until the widget is closed."""
        self._watchers.add(widget, refresh)
        refresh()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Goes round every write: the seat's key is checked first, and the page catches up afterwards."""
        self._check_key()
        try:
            if (replacement := self.campaign.replacement) and replacement is not self._replacement:
                raise Replaced(f"{replacement.text} {NOT_SAVED}")
            yield
        finally:
            self._catch_up(acted=True)

    def do(
        self,
        command: Mapping[str, Any],
        *,
        prompt: str | None = None,
        token: str | None = None,
        override: str | None = None,
    ) -> None:
        with self.acting():
            self.campaign.do(
                self.seat,
                command,
                prompt=prompt,
                token=token,
                override=override,
                with_gm=self._with_gm,
                since=self._revision,
            )
            if command.get("do") == PassSeat.verb:
                self.seat_passed(find_seat(command["of"], self.campaign.players))

    def preview(self, command: Mapping[str, Any]) -> Preview:
        self._check_key()
        return self.campaign.preview(self.seat, command, with_gm=self._with_gm)

    def undo(self, token: str) -> None:
        with self.acting():
            self.campaign.undo(GM if self.is_gm else self.seat, token=token)

    def catch_up(self) -> None:
        self._catch_up(acted=False)

    def cut_short(self) -> None:
        """Call from a watcher that has had to drop a form which was being filled in."""
        self._cut_short = True

    def too_late(self) -> None:
        """An answer was on its way to a question that is gone. If someone else's step did that, say which."""
        if not self._acted_last and (latest := self.campaign.log(self.seat, 1)):
            self.complain(Refused(f"The campaign has moved on since that was asked. Latest: {latest[0].lines[0].text}"))

    def follow(self) -> None:
        """Show other pages' steps as they are saved."""
        self._following = self._following or keep_doing(
            self.catch_up, POLL_SECONDS, lambda: self._watchers, lambda error: self.complain(error)
        )

    def _catch_up(self, *, acted: bool) -> None:
        revision, replacement = self.campaign.revision(), self.campaign.replacement
        if (revision, replacement) == (self._revision, self._replacement):
            return
        self._check_key()
        news = replacement.text if replacement and replacement is not self._replacement else ""
        if news and self.reload:
            # A step in hand is left to finish with the widgets that sent it, and the next poll reloads.
            self._was_refused |= acted
            if not acted:
                self.reload(NOT_SAVED if self._was_refused else "")
            return
        self._replacement = replacement
        self.campaign.acknowledge_replacement()
        self._revision, self.view = revision, self.campaign.view(self.seat, with_gm=self._with_gm)
        self._acted_last, self._cut_short = acted, False
        self._watchers.notify()
        if news:
            self.complain(Replaced(news))
        elif self._cut_short:
            self.too_late()


def keep_doing(
    chore: Callable[[], object],
    seconds: float,
    wanted: Callable[[], object],
    complain: Callable[[WarassistError], object],
) -> asyncio.Task[None] | None:
    """For as long as it is `wanted`. Outside a kernel there is no loop to do it in."""

    async def repeat() -> None:
        while wanted():
            try:
                chore()
            except WarassistError as error:
                complain(error)
            except Exception:
                _log.exception("Could not keep the page up to date")
            await asyncio.sleep(seconds)

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return None
    return loop.create_task(repeat())
