"""Moving between the start page and a campaign."""

from functools import partial

from ipywidgets import Widget

from warassist.campaign import Door
from warassist.campaign.shelf import Shelf
from warassist.campaign.table_commands import HandOver
from warassist.engine.seats import GM
from warassist.errors import WarassistError
from warassist.reports.pages import draw
from warassist.store import Journal
from warassist.widgets.dashboard.cover import Cover
from warassist.widgets.dashboard.page import Dashboard
from warassist.widgets.dashboard.start import StartPage
from warassist.widgets.parts.basics import Column, Html, styles
from warassist.widgets.parts.desk import Desk


def notice(text: str) -> Widget:
    return Column(styles(), Html(draw("common.refusal", text), "wa-card"), look="wa wa-page wa-slim")


class Site(Column):
    """A page opens on the campaign that the GM last opened, so a reload and the public link both follow it."""

    def __init__(self, shelf: Shelf, seat: str) -> None:
        self._shelf, self._seat, self._styles = shelf, seat, styles()
        self._door: Door | None = None
        super().__init__(look="wa wa-page")
        try:
            if name := shelf.current():
                self._open(name)
            else:
                self._start()
        except WarassistError as error:
            self._start(str(error))

    def _open(self, name: str) -> None:
        self._sit(Door(Journal.open(self._shelf.folder / name)), self._seat)
        if self._seat == GM:
            self._shelf.make_current(name)

    def _sit(self, door: Door, seat: str) -> None:
        desk = Desk(door, seat, with_gm=self._seat == GM and seat != GM)
        if self._seat == GM and door.rules.hidden_armies:
            desk.hand_over = partial(self._hand_over, door)
        self._turn_to(Dashboard(desk, self._start if seat == GM else None, recap=door is not self._door), door)
        desk.follow()

    def _hand_over(self, door: Door, seat: str) -> None:
        """The GM's own view holds no secret, so only a player's has a cover in front of it."""

        def uncover() -> None:
            door.do(GM, {"do": HandOver.verb, "to": seat})
            self._sit(door, seat)

        if seat == GM:
            self._sit(door, GM)
        else:
            self._turn_to(Cover(door.view().scene.banners[seat], uncover, partial(self._sit, door, GM)), door)

    def _start(self, problem: str = "") -> None:
        if self._seat == GM:
            self._turn_to(StartPage(self._shelf, self._open, problem), None)
        else:
            self._turn_to(
                Html(problem or "No campaign is open yet. Reload once the GM has opened one.", "wa-card"), None
            )

    def _turn_to(self, page: Widget, door: Door | None) -> None:
        self.show(self._styles, page)
        if self._door and self._door is not door:
            self._door.close()
        self._door = door
