"""One seat's line to a campaign, shared by all the widgets on its page."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any

from ipywidgets import Widget

from warassist.campaign import Door, Preview
from warassist.engine.prompts import Action, Prompt
from warassist.engine.seats import GM
from warassist.errors import WarassistError

POLL_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Desk:
    """Widgets read `view`, and send commands. They never see the state."""

    def __init__(self, door: Door, seat: str, *, with_gm: bool = False) -> None:
        """`with_gm` is for the GM's own screen, lent to a player."""
        self.door, self._with_gm = door, with_gm
        self._revision = door.revision()
        self.view = door.view(seat, with_gm=with_gm)
        self.seat = self.view.seat
        self.open_on_map: Callable[[Prompt, Action], None] | None = None
        """Set by the map, if the page has one."""
        self.hand_over: Callable[[str], None] | None = None
        """Set by the site, where the screen can be passed to a player or back to the GM."""
        self.complain: Callable[[WarassistError], None] = lambda error: None
        """Set by the page, for an error that has no card of its own to appear on."""
        self._watchers: list[tuple[Widget, Callable[[], object]]] = []
        self._following: asyncio.Task[None] | None = None

    @property
    def is_gm(self) -> bool:
        return self._with_gm or self.seat == GM

    def watch(self, widget: Widget, refresh: Callable[[], object]) -> None:
        """Call `refresh` now, and after every change until the widget is closed."""
        self._watchers.append((widget, refresh))
        refresh()

    def do(
        self,
        command: Mapping[str, Any],
        *,
        prompt: str | None = None,
        token: str | None = None,
        override: str | None = None,
    ) -> None:
        try:
            self.door.do(self.seat, command, prompt=prompt, token=token, override=override, with_gm=self._with_gm)
        finally:
            self.catch_up()

    def preview(self, command: Mapping[str, Any]) -> Preview:
        return self.door.preview(self.seat, command, with_gm=self._with_gm)

    def undo(self, token: str) -> None:
        self.door.undo(GM if self.is_gm else self.seat, token=token)
        self.catch_up()

    def catch_up(self) -> None:
        if (revision := self.door.revision()) == self._revision:
            return
        self._revision, self.view = revision, self.door.view(self.seat, with_gm=self._with_gm)
        for widget, refresh in list(self._watchers):
            if widget.comm:
                refresh()
        self._watchers = [watcher for watcher in self._watchers if watcher[0].comm]

    def follow(self) -> None:
        """Show other pages' steps as they are saved. Outside a kernel there is no loop to do it in."""
        try:
            self._following = asyncio.get_running_loop().create_task(self._poll())
        except RuntimeError:
            self._following = None

    async def _poll(self) -> None:
        while any(widget.comm for widget, _ in self._watchers):
            try:
                self.catch_up()
            except WarassistError as error:
                self.complain(error)
            except Exception:
                _log.exception("Could not show the latest step")
            await asyncio.sleep(POLL_SECONDS)
