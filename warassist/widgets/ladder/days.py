"""Picking a date in a tap or two. The laptop's clock only ever suggests one."""

from datetime import date
from functools import partial

import ipywidgets as w

from warassist.rules.ladder.dates import Calendar, spoken
from warassist.rules.ladder.details import details_of
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Row, button

_JULY, _SEPTEMBER = 7, 9
_STEPS = {"−1 day": -1, "+1 day": 1, "+1 week": 7}


class DayRow(Row):
    """A date picker, with buttons that step it on from the campaign's date."""

    def __init__(self, picker: w.DatePicker, season: Calendar) -> None:
        self._picker, self._start = picker, season.current
        steps = [button(label, partial(self._step, days)) for label, days in _STEPS.items()]
        if (today := date.today()) in season:
            steps.append(button(f"Today, {spoken(today)}", partial(setattr, picker, "value", today)))
        super().__init__(picker, Row(*steps), look="wa-fields")

    def _step(self, days: int) -> None:
        day = self._picker.value or self._start
        self._picker.value = date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))


class OpeningForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        today = date.today()
        self.fields.controls["date"].value = date(today.year + (today.month > _SEPTEMBER), _JULY, 1)
        return [self.fields]


class ScheduleForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        self.fields.children = (DayRow(self.fields.controls["date"], details_of(self.desk.view.scene).season),)
        return [self.fields]
