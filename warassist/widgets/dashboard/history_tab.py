"""The History tab. Anyone can look back, and the GM can go back or amend."""

from functools import partial

from warassist.engine.seats import GM
from warassist.widgets.parts.basics import Column, Notice, Switcher, anchor, reveal
from warassist.widgets.parts.desk import Desk
from warassist.widgets.past.amending import AmendForm
from warassist.widgets.past.lists import OldLines, Results
from warassist.widgets.past.timeline import Timeline


class HistoryTab(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._top, self._amending, self._notice = anchor(), Column(), Notice()
        timeline = partial(Timeline, desk, self._amend)
        gms = {
            "Look back": timeline,
            "Results": partial(Results, desk, self._amend),
            "Old lines": partial(OldLines, desk),
        }
        self._panels = Switcher(gms) if desk.seat == GM else timeline()
        super().__init__(self._top, self._notice, self._amending, self._panels)

    def _amend(self, play: int) -> None:
        with self._notice.catching():
            self._amending.show(AmendForm(self._desk, play, self._close))
            reveal(self._panels, False)
            self._top.focus()

    def _close(self) -> None:
        self._amending.show()
        reveal(self._panels, True)
