"""House rules. Each is declared once, and its form field, its flag and its row in the manual come from that."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose, described


@dataclass(frozen=True, eq=False)
class HouseRule:
    """Annotates a field of `HouseRules`, as in `weeks: Annotated[int, HouseRule("Weeks")] = 8`."""

    label: str
    choices: Mapping[Any, str] | None = None
    """The words for each value. With none, the rule is a number."""
    hint: str = ""
    """What it means to leave the rule blank, where that is allowed."""
    only_if: tuple[str, Any] | None = None
    """Another house rule and the value that it must have, for this one to matter."""
    set_up_only: bool = False
    """It cannot be changed once the campaign has begun."""


class HouseRules(Model):
    """The points on which clubs differ. A rule set subclasses this, with a `HouseRule` on each field."""

    @classmethod
    def declared(cls) -> dict[str, HouseRule]:
        """Return each rule's declaration, by the name that `--house-rule NAME=VALUE` and `house-rule` take."""
        return _declared(cls)

    @classmethod
    def form_fields(cls) -> tuple[FormField, ...]:
        """Return a form field for each rule, set to its default."""
        return _form_fields(cls)

    def described(self) -> list[tuple[str, str]]:
        """Return the label of each rule that is set and matters, with its value in words."""
        values = self.model_dump()
        idle = {
            name
            for name, rule in self.declared().items()
            if rule.only_if and values[rule.only_if[0]] != rule.only_if[1]
        }
        return described((field for field in self.form_fields() if field.name not in idle), values)


@cache
def _declared(model: type[HouseRules]) -> dict[str, HouseRule]:
    marks = ((name, mark) for name, field in model.model_fields.items() for mark in field.metadata)
    return {name: mark for name, mark in marks if isinstance(mark, HouseRule)}


@cache
def _form_fields(model: type[HouseRules]) -> tuple[FormField, ...]:
    def form_field(name: str, rule: HouseRule) -> FormField:
        default = model.model_fields[name].default
        if rule.choices:
            return choose(name, rule.label, rule.choices, default)
        return FormField(name, rule.label, Kind.NUMBER, default=default, hint=rule.hint, required=default is not None)

    return tuple(form_field(name, rule) for name, rule in _declared(model).items())
