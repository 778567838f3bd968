"""Picking a date in a tap or two. The laptop's clock only ever suggests one."""

from datetime import date
from functools import partial

import ipywidgets as w

from warassist.render.pages import draw
from warassist.rules.ladder.calculators.dates import Calendar, first_of_month, month_of, short_date
from warassist.rules.ladder.view.details import Details
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Row, button
from warassist.widgets.session import SeatSession

_JULY, _SEPTEMBER = 7, 9
_STEPS = {"−1 day": -1, "+1 day": 1, "+1 week": 7}


def _today_button(picker: w.DatePicker) -> w.Button:
    today = date.today()
    return button(f"Today, {short_date(today)}", partial(setattr, picker, "value", today))


def lag_warning(season: Calendar, day: date | None) -> str:
    """Return a warning if `day` is only the date of a calendar that has fallen a month behind the clock."""
    today = date.today()
    if day == season.today and today in season and day < first_of_month(today):
        text = f"The calendar still says {short_date(day)}. If the game was in {month_of(today)}, change the date."
        return draw("common.note", text, "ladder/date-played", "warning")
    return ""


class DayRow(Row):
    """A date picker, with buttons that step it on from the campaign's date."""

    def __init__(self, picker: w.DatePicker, season: Calendar) -> None:
        self._picker, self._start = picker, season.current
        steps = [button(label, partial(self._step, days)) for label, days in _STEPS.items()]
        if date.today() in season:
            steps.append(_today_button(picker))
        super().__init__(picker, Row(*steps), look="wa-fields")

    def _step(self, days: int) -> None:
        day = self._picker.value or self._start
        self._picker.value = date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))


class OpeningForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        today, picker = date.today(), self.inputs.controls["date"]
        picker.value = date(today.year + (today.month > _SEPTEMBER), _JULY, 1)
        self.inputs.children += (_today_button(picker),)
        return [self.inputs]


class DayForm(ActionForm):
    """The form of an action whose one field is a day of the season."""

    session: SeatSession[Details]

    def controls(self) -> list[w.Widget]:
        self.inputs.children = (DayRow(self.inputs.controls["date"], self.session.details.season),)
        return [self.inputs]
