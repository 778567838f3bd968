"""A text box beside a list of things that might go in it."""

import ipywidgets as w
from traitlets import Unicode, link

from warassist.engine.prompts import FormField
from warassist.widgets.parts.basics import Row, on_change


class Suggestions(Row):
    value = Unicode()

    def __init__(self, field: FormField, text: str) -> None:
        options = [("Pick one…", ""), *((choice.label, choice.value) for choice in field.choices or ())]
        hint = field.hint or "Type any, or pick one"
        self._box = w.Text(text, description=field.label, placeholder=hint, _dom_classes=["wa-field"])
        self._list = w.Dropdown(options=options, description="From the list", _dom_classes=["wa-field"])
        super().__init__(self._box, self._list, look="wa-fields wa-whole")
        link((self._box, "value"), (self, "value"))
        on_change(self._pick, self._list)
        on_change(self._follow, self._box)
        self._follow()

    def _pick(self) -> None:
        self._box.value = self._list.value or self._box.value

    def _follow(self) -> None:
        self._list.value = next((value for _, value in self._list.options if value == self._box.value), "")
