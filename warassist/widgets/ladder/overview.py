"""The Ladder tab: the calendar, who can attack, who has been left waiting, and what has happened at each hex."""

from warassist.engine.prompts import FormField, Kind
from warassist.rules.ladder.calculators.dates import month_of, short_date
from warassist.rules.ladder.turn.calendar import SetDate
from warassist.rules.ladder.view.details import Details
from warassist.widgets.ladder.days import DayRow
from warassist.widgets.ladder.templates import draw
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column, button, on_change
from warassist.widgets.parts.fields import control
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class Overview(Column):
    def __init__(self, session: SeatSession[Details]) -> None:
        self._session = session
        super().__init__(
            Live(session, self._months),
            *([DateSetter(session)] if session.is_gm else []),
            Live(session, self._statuses),
        )

    def _months(self) -> str:
        if not (season := self._session.details.calendar):
            return draw("common.note", "The calendar and the tokens appear here once the ladder is open.", None, "dice")
        months = [
            (month_of(first), points, points == season.points(season.today) and not season.is_past)
            for first, points in season.months.items()
        ]
        return draw("ladder.months", months, short_date(season.today), short_date(season.last_day))

    def _statuses(self) -> str:
        view = self._session.view
        known = self._session.details
        return draw("ladder.statuses", known, view.scene.banners) + draw("ladder.histories", known.history, view)


class DateSetter(Column):
    """The GM's control for the calendar. A half-picked date is kept until the campaign's date changes."""

    def __init__(self, session: SeatSession[Details]) -> None:
        super().__init__()
        self._session, self._shown = session, object()
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        season = None if self._session.view.over else self._session.details.calendar
        if season == self._shown:
            return
        self._shown = season
        if not season:
            self.show()
            return
        picker, sender = (
            control(FormField("date", "Move the calendar to", Kind.DATE), season.today),
            Sender(self._session),
        )
        row = DayRow(picker, season)
        go = button("Set the date", lambda: sender.dispatch({"do": SetDate.verb, "date": picker.value}), "wa-primary")
        go.disabled = True
        on_change(lambda: setattr(go, "disabled", picker.value in (None, season.today)), picker)
        row.children += (go,)
        self.show(row, sender)
