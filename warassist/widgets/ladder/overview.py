"""The Ladder tab: the calendar, who can attack, who has been left waiting, and what has happened at each hex."""

from warassist.engine.prompts import Blank, Kind
from warassist.reports.pages import draw
from warassist.rules.ladder.dates import month_of, spoken
from warassist.rules.ladder.details import details_of
from warassist.rules.ladder.passing_time import SetDate
from warassist.widgets.ladder.days import DayRow
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column, button, on_change
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.fields import control
from warassist.widgets.parts.live import Live


class Overview(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        super().__init__(Live(desk, self._months), *([DateSetter(desk)] if desk.is_gm else []), Live(desk, self._rungs))

    def _months(self) -> str:
        if not (season := details_of(self._desk.view.scene).calendar):
            return draw("common.note", "The calendar and the tokens appear here once the ladder is open.", None, "dice")
        months = [
            (month_of(first), points, points == season.points(season.today) and not season.is_past)
            for first, points in season.months.items()
        ]
        return draw("ladder.months", months, spoken(season.today), spoken(season.last_day))

    def _rungs(self) -> str:
        view = self._desk.view
        known = details_of(view.scene)
        return draw("ladder.rungs", known, view.scene.banners) + draw("ladder.histories", known.history, view)


class DateSetter(Column):
    """It follows the campaign's date, but leaves a half-picked one alone until that moves."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._shown = desk, object()
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        season = None if self._desk.view.over else details_of(self._desk.view.scene).calendar
        if season == self._shown:
            return
        self._shown = season
        if not season:
            self.show()
            return
        picker, sender = control(Blank("date", "Move the calendar to", Kind.DATE), season.today), Sender(self._desk)
        row = DayRow(picker, season)
        go = button("Set the date", lambda: sender.dispatch({"do": SetDate.verb, "date": picker.value}), "wa-primary")
        go.disabled = True
        on_change(lambda: setattr(go, "disabled", picker.value in (None, season.today)), picker)
        row.children += (go,)
        self.show(row, sender)
