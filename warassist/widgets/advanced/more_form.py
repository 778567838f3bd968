"""Buying more models for a squad."""

import ipywidgets as w

from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Segments, on_change


class MoreForm(ActionForm):
    """Lists every squad with its price, which a dropdown would cut short on a phone."""

    def controls(self) -> list[w.Widget]:
        field = self.action.fields[0]
        offers = {choice.value: choice.label for choice in field.choices or ()}
        squads = self.inputs.controls[field.name] = Segments(offers, label=field.label, look="wa-squads")
        squads.preselects, squads.value = field.preselected, field.default if field.preselected else None
        self.inputs.show(*self.inputs.controls.values())
        on_change(self.check, squads)
        self.confirm.description = "Buy them"
        return [self.inputs]
