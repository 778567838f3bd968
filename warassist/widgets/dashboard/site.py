"""Moving between the start page and a campaign."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Widget

from warassist.campaign import Door
from warassist.campaign.safekeeping import is_behind_its_backups
from warassist.campaign.shelf import Shelf
from warassist.campaign.table_commands import HandOver
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import WarassistError
from warassist.store import Journal
from warassist.store.file import Stamp
from warassist.store.open_file import Lost, Replacement
from warassist.widgets.dashboard.cover import Cover
from warassist.widgets.dashboard.display import Display
from warassist.widgets.dashboard.file_news import FileNews, LostFile
from warassist.widgets.dashboard.page import Dashboard
from warassist.widgets.parts.basics import Column, Html, styles
from warassist.widgets.parts.desk import Desk, keep_doing

_WATCH_SECONDS = 0.25
_NOTHING_OPEN = "No campaign is open yet. It will appear here once the GM opens one."
_UNREADABLE = "This campaign cannot be opened just now. Tell the GM, whose page will say why."
_RELOADED = "The campaign's file has been replaced by another copy, so some steps may be missing. Ask the GM."
_BEHIND = "{} has fewer steps than its newest backup, so it may be an older copy. The backups are on the GM tab."


class Host:
    """What a page needs of its server. This one is for a page that has none."""

    campaign = ""
    """The file that this page must open, whichever the GM has open."""
    share: Callable[[Desk], Widget] | None = None

    def check_key(self) -> None:
        """Raises `Refused` once the key that opened the page no longer would."""

    def opened(self, name: str, door: Door) -> None:
        """Raises `Refused` if the key is not for this campaign."""

    def seat_passed(self, seat: str) -> None:
        """Someone else now plays it, so its old link must stop working."""


class Site(Column):
    """The GM's page opens on the campaign last opened, the public's follows it, and a player's stays with their own."""

    def __init__(self, shelf: Shelf, seat: str, host: Host | None = None, *, display: bool = False) -> None:
        self._shelf, self._seat, self._host, self._display = shelf, seat, host or Host(), display
        self._styles = styles()
        self._door: Door | None = None
        self._desk: Desk | None = None
        self._name = self._host.campaign or shelf.current()
        self._replacement: Replacement | None = None
        """The last that the page has told of."""
        self._live = False
        self._lost = ""
        """Why the open campaign's file cannot be used, while it cannot."""
        super().__init__(look="wa wa-page")
        self._enter()
        self._watching = keep_doing(self.catch_up, _WATCH_SECONDS, lambda: self.comm, lambda error: None)

    def go_live(self) -> None:
        """Call once the browser has drawn the page. A change that came while it was loading would be lost."""
        self._live = True
        if self._desk:
            self._desk.follow()

    def catch_up(self) -> None:
        self._host.check_key()
        if self._live and self._seat == PUBLIC and (name := self._shelf.current()) not in ("", self._name):
            self._name = name
            self._enter()
        elif self._live and self._door:
            self._check_file(self._door)
        elif self._live and self._name and self._seat != GM and self._stamp() != self._tried:
            self._enter()

    def too_late(self) -> None:
        """A tap has come for a button that is no longer there."""
        if self._desk:
            self._desk.too_late()

    def close(self) -> None:
        if self._door:
            self._door.close()
        super().close()

    def _stamp(self) -> Stamp | None:
        return Stamp.of(self._shelf.folder / self._name)

    def _enter(self) -> None:
        self._tried = self._stamp()
        try:
            if self._name and not (self._seat == GM and self._shelf.editing()):
                self._open(self._name)
            else:
                self._start()
        except WarassistError as error:
            self._start(str(error))

    def _open(self, name: str) -> None:
        self._host.check_key()
        door = Door(Journal.open(self._shelf.folder / name))
        self._host.opened(name, door)
        self._name = name
        self._sit(door, self._seat, _BEHIND.format(name) if self._seat == GM and is_behind_its_backups(door) else "")
        if self._seat == GM:
            self._shelf.make_current(name)

    def _check_file(self, door: Door) -> None:
        """Take the campaign off the page while its file is lost, and bring it back when the file is."""
        try:
            door.revision()
        except Lost as lost:
            if self._seat == PUBLIC and lost.is_another:
                self._enter()
            elif str(lost) != self._lost:
                self._turn_to(self._lost_page(door, lost), door)
                self._lost = str(lost)
        else:
            if self._lost or (not self._desk and door.replacement is not self._replacement):
                self._reload(door)

    def _lost_page(self, door: Door, lost: Lost) -> Widget:
        if self._seat == GM and door.journal.backups:
            return LostFile(lost, door.journal.backups, self._shelf, self._open, self._start)
        return Html(_UNREADABLE, "wa-card wa-slim")

    def _reload(self, door: Door, note: str = "") -> None:
        """Draw the page anew. A lent screen goes back to the GM, who must hear the news."""
        self._host.check_key()
        try:
            self._host.opened(self._name, door)
            self._sit(door, self._seat, note)
        except WarassistError as error:
            self._start(str(error))

    def _sit(self, door: Door, seat: str, news: str = "") -> None:
        desk = Desk(door, seat, with_gm=self._seat == GM and seat != GM, check_key=self._host.check_key)
        if (replacement := door.replacement) and replacement is not self._replacement:
            news = f"{replacement.text if self._seat == GM else _RELOADED} {news}"
        desk.reload, self._replacement = partial(self._reload, door), replacement
        if self._seat == GM:
            desk.hand_over, desk.seat_passed = partial(self._hand_over, door), self._host.seat_passed
        leave, share = (self._start, self._host.share) if seat == GM else (None, None)
        page = Display(desk) if self._display else Dashboard(desk, leave, recap=door is not self._door, share=share)
        self._turn_to(Column(FileNews(news), page) if news and not self._display else page, door, desk)
        if self._seat == GM and seat != GM:
            desk.watch(page, lambda: self._hand_over(door, seat) if door.needs_new_hand_over(seat) else None)

    def _hand_over(self, door: Door, seat: str) -> None:
        """The GM's own view holds no secret, so only a player's has a cover in front of it."""

        def uncover() -> None:
            self._host.check_key()
            door.do(GM, {"do": HandOver.verb, "to": seat})
            self._sit(door, seat)

        if seat == GM:
            self._sit(door, GM)
        else:
            self._turn_to(Cover(door.view().scene.banners[seat], uncover, partial(self._sit, door, GM)), door)

    def _start(self, problem: str = "") -> None:
        if self._seat == GM:
            # Imported here because only the GM's page needs it, and it loads every rule set.
            from warassist.widgets.dashboard.start import StartPage

            self._turn_to(StartPage(self._shelf, self._open, problem), None)
        else:
            self._turn_to(Html(_UNREADABLE if problem else _NOTHING_OPEN, "wa-card wa-slim"), None)

    def _turn_to(self, page: Widget, door: Door | None, desk: Desk | None = None) -> None:
        self.show(self._styles, page)
        if self._door and self._door is not door:
            self._door.close()
        self._door, self._desk, self._lost = door, desk, ""
        if desk and self._live:
            desk.follow()
