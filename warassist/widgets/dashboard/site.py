"""Moving between the start page and a campaign."""

from ipywidgets import Widget

from warassist.campaign import Door
from warassist.campaign.shelf import Shelf
from warassist.engine.seats import GM
from warassist.errors import WarassistError
from warassist.reports.pages import draw
from warassist.store import Journal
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
        door = Door(Journal.open(self._shelf.folder / name))
        desk = Desk(door, self._seat)
        self._turn_to(Dashboard(desk, self._start if desk.is_gm else None), door)
        if desk.is_gm:
            self._shelf.make_current(name)
        desk.follow()

    def _start(self, problem: str = "") -> None:
        if self._seat == GM:
            self._turn_to(StartPage(self._shelf, self._open, problem), None)
        else:
            self._turn_to(
                Html(problem or "No campaign is open yet. Reload once the GM has opened one.", "wa-card"), None
            )

    def _turn_to(self, page: Widget, door: Door | None) -> None:
        self.show(self._styles, page)
        if self._door:
            self._door.close()
        self._door = door
