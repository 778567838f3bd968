"""A campaign's standings, log, rules and whole dashboard, each as a widget for a notebook."""

from typing import TYPE_CHECKING

from ipywidgets import Widget

from warassist.engine.seats import PUBLIC
from warassist.widgets.dashboard import destinations, news
from warassist.widgets.dashboard.page import PageOptions, dashboard
from warassist.widgets.dashboard.standings import full_standings
from warassist.widgets.notebook.following import Following
from warassist.widgets.parts.basics import Column
from warassist.widgets.session import SeatSession

if TYPE_CHECKING:
    from warassist.api import Campaign


class Standings(Following):
    """Every part of every score, with a chart of the scores by round."""

    def _build(self, session: SeatSession) -> Widget:
        return full_standings(session)


class Log(Following):
    """Every step that `seat` may know of, newest first."""

    def _build(self, session: SeatSession) -> Widget:
        return Column(news.Log(session), look="wa-scrolling")


class RulesSearch(Following):
    """A box that searches the rules and answers questions as `Campaign.why` does, above the campaign's rulebook."""

    def _build(self, session: SeatSession) -> Widget:
        return destinations.rules(session)


class Dashboard(Following):
    """The page that `warassist serve` gives to `seat`, without Share, Hand over and the start page.

    What is done on it is saved. With `phone`, it has the phone's layout, which also suits a narrow column.
    """

    def __init__(self, campaign: "Campaign", seat: str = PUBLIC, *, phone: bool = False) -> None:
        self._options = PageOptions(phone=phone)
        super().__init__(campaign, seat)
        self.add_class("wa-embedded")

    def _build(self, session: SeatSession) -> Widget:
        return dashboard(session, self._options)
