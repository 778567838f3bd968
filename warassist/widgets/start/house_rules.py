"""The house rules on the set-up form."""

from collections.abc import Callable, Mapping
from typing import Any

from warassist.engine.prompts import prefilled
from warassist.mechanics.house_rules import HouseRules
from warassist.widgets.parts.basics import on_change, reveal
from warassist.widgets.parts.fields import Inputs


class HouseRuleInputs(Inputs):
    """A rule that depends on another is shown, and counts, only while that one calls for it."""

    def __init__(self, model: type[HouseRules], values: Mapping[str, Any], changed: Callable[[], object]) -> None:
        self._declared = model.declared()
        self._defaults = {each.name: "" if each.default is None else str(each.default) for each in model.form_fields()}
        super().__init__([prefilled(field, values) for field in model.form_fields()], changed)
        self.add_class("wa-roomy")
        on_change(self._hide_the_idle, *self.controls.values())
        self._hide_the_idle()

    def in_force(self) -> dict[str, Any]:
        """Return the values of the rules that are shown."""
        return {name: value for name, value in self.values().items() if self._matters(name)}

    def changed(self) -> list[str]:
        """Return the names of the rules in force that are not at their defaults."""
        return [name for name, value in self.in_force().items() if (value or "") != self._defaults[name]]

    def _matters(self, name: str) -> bool:
        condition = self._declared[name].only_if
        return not condition or self.controls[condition[0]].value == str(condition[1])

    def _hide_the_idle(self) -> None:
        for name, control in self.controls.items():
            reveal(control, self._matters(name))
