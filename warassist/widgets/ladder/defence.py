"""The defender's forms: how to defend, and the sealed note of hidden units."""

from itertools import zip_longest
from typing import Any

import ipywidgets as w

from warassist.engine.prompts import FormField, Kind
from warassist.rules.ladder.battle.state import Posture
from warassist.rules.ladder.state import Spot
from warassist.rules.ladder.view.details import Details
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Row, Segments, note, on_change, reveal
from warassist.widgets.parts.fields import control
from warassist.widgets.session import SeatSession

_COSTS = "Held in reserve: Heavy Support if mobile, Elites for defences, Fast Attack for a bombardment."


class DefenceForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        return [self.inputs, note(_COSTS, "ladder/reserves")]

    def values(self) -> dict[str, Any] | None:
        values = self.inputs.values()
        is_static = values["posture"] == Posture.STATIC
        return {**values, "defences": values["defences"] and is_static} if values["posture"] else None

    def check(self) -> None:
        reveal(self.inputs.controls["defences"], self.inputs.controls["posture"].value == Posture.STATIC)
        super().check()


class NoteForm(ActionForm):
    session: SeatSession[Details]

    def controls(self) -> list[w.Widget]:
        earlier = self.session.details.own_notes.get(self.action.given["hex"], ())
        rules = self.session.details.house_rules
        spots = {spot: spot.title() for spot in Spot.on_offer(rules)}
        self._lines = [
            (
                control(FormField("unit", f"Unit {line}", Kind.TEXT), hidden and hidden.unit),
                Segments(spots, hidden and hidden.at, "At marker"),
            )
            for line, hidden in zip_longest(range(1, rules.hidden_units + 1), earlier)
        ]
        on_change(self.check, *(each for line in self._lines for each in line))
        hint = note("Leave a line empty to hide fewer units. Nobody else can tell how many.", "ladder/sealed-note")
        return [hint, *(Row(*line, look="wa-fields") for line in self._lines)]

    def values(self) -> dict[str, Any]:
        return {"units": [{"unit": unit.value, "at": at.value} for unit, at in self._lines if unit.value.strip()]}
