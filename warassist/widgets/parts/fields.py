"""Controls generated from a prompt's blanks."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

import ipywidgets as w

from warassist.engine.prompts import Blank, Kind
from warassist.widgets.parts.basics import Bare, Chooser, Column, Row, Segments, button, on_change, toggle
from warassist.widgets.parts.suggestions import Suggestions
from warassist.widgets.parts.ticks import Ticks

_SEGMENT_LETTERS = 44


class _Text(Bare, w.Text): ...


class _Dropdown(Chooser, w.Dropdown): ...


def control(blank: Blank, value: Any = None) -> w.Widget:
    value = blank.default if value is None else value
    if blank.kind is Kind.FLAG:
        return toggle(blank.label, bool(value))
    if blank.kind is Kind.MANY:
        return Ticks(blank, value or ())
    if blank.kind is Kind.CHOICE:
        options = _options(blank)
        if sum(len(label) + 3 for label in options.values()) <= _SEGMENT_LETTERS:
            return Segments(options, value, blank.label)
        return dropdown(options, value, blank.label)
    if blank.kind is Kind.DATE:
        day = date.fromisoformat(str(value)) if value else None
        return w.DatePicker(value=day, description=blank.label, _dom_classes=["wa-field"])
    text = "" if value is None else str(value)
    if blank.kind is Kind.TEXT and blank.choices:
        return Suggestions(blank, text)
    hint = blank.hint or ("Tap the map" if blank.kind is Kind.PLACE else "\u200b")
    if blank.kind is Kind.PROSE:
        return w.Textarea(text, description=blank.label, placeholder=hint, rows=4, _dom_classes=["wa-field", "wa-wide"])
    narrow = ["wa-narrow"] if blank.kind in (Kind.NUMBER, Kind.PLACE) and len(blank.label) < 18 else []
    return _Text(text, description=blank.label, placeholder=hint, _dom_classes=["wa-field", *narrow])


def _options(blank: Blank) -> dict[str, str]:
    return {choice.value: choice.label for choice in blank.choices or ()}


def dropdown(options: Mapping[Any, str], value: Any, label: str = "") -> w.Dropdown:
    pairs = [(text, option) for option, text in options.items()]
    return _Dropdown(options=pairs, value=value, description=label, _dom_classes=["wa-field"])


def number(name: str, label: str, default: int | None = None, hint: str = "") -> Blank:
    return Blank(name, label, Kind.NUMBER, default=default, hint=hint, required=default is not None)


def flag(name: str, label: str, default: bool = False) -> Blank:
    return Blank(name, label, Kind.FLAG, default=default)


class Fields(Row):
    """Numbers are left as typed: the model that reads them says what is wrong."""

    def __init__(
        self, blanks: Sequence[Blank], changed: Callable[[], object] | None = None, values: Mapping[str, Any] = {}
    ) -> None:
        self.blanks, self._changed = blanks, changed
        self.controls = {blank.name: control(blank, values.get(blank.name)) for blank in blanks}
        super().__init__(*self.controls.values(), look="wa-fields")
        if changed:
            on_change(changed, *self.controls.values())

    def values(self) -> dict[str, Any]:
        values = {}
        for blank in self.blanks:
            value = self.controls[blank.name].value
            if blank.kind is Kind.NUMBER:
                value = value.strip().replace("−", "-") or None
            elif blank.kind is Kind.PLACE:
                value = value.strip() or None
            elif blank.kind is Kind.DATE:
                value = value and value.isoformat()
            values[blank.name] = value
        return values

    def offer(self, blanks: Sequence[Blank]) -> None:
        """The same blanks with other choices. What has been filled in stays, as far as it is still on offer."""
        changed = [new for old, new in zip(self.blanks, blanks, strict=True) if old.choices != new.choices]
        self.blanks = blanks
        for blank in changed:
            old = self.controls[blank.name]
            if isinstance(old, Chooser):
                old.offer(_options(blank))
            elif isinstance(old, Ticks):
                new = self.controls[blank.name] = Ticks(blank, old.ticked)
                self.show(*(new if child is old else child for child in self.children))
                if self._changed:
                    on_change(self._changed, new)

    def complete(self) -> bool:
        values = self.values()
        needed = (blank for blank in self.blanks if blank.required and blank.kind not in (Kind.CHOICE, Kind.FLAG))
        return all(value.strip() if isinstance(value, str) else value for value in (values[b.name] for b in needed))

    def narrow_to(self, place: str | None, *, strictly: bool) -> None:
        """Offer only the choices that are open at the place picked, or if not `strictly`, all of them."""
        for blank in self.blanks:
            choices, shown = blank.choices or (), self.controls[blank.name]
            if blank.kind is Kind.PLACE or not any(choice.places is not None for choice in choices):
                continue
            open_here = [choice for choice in choices if not strictly or place in (choice.places or ())]
            if isinstance(shown, Ticks):
                shown.offer([choice.value for choice in open_here])
            elif open_here and shown.value not in (choice.value for choice in open_here):
                shown.value = open_here[0].value


class Repeated(Column):
    """A list of like things, each a set of fields, that can be added to and taken from."""

    def __init__(
        self,
        blanks: Sequence[Blank],
        add_label: str,
        changed: Callable[[], object] = lambda: None,
        *,
        fresh: Callable[[Sequence[Mapping[str, Any]]], Mapping[str, Any]] = lambda rows: {},
        start: int = 0,
        most: int = 50,
    ) -> None:
        """`fresh` gives a new row's values, from those of the rows so far."""
        self._blanks, self._changed, self._fresh, self._most = blanks, changed, fresh, most
        self.rows: list[Fields] = []
        self._list = Column()
        self._add = button(add_label, self.add)
        super().__init__(self._list, Row(self._add))
        for _ in range(start):
            self._append()

    def values(self) -> list[dict[str, Any]]:
        return [row.values() for row in self.rows]

    def add(self) -> None:
        self._append()
        self._changed()

    def clear(self) -> None:
        self.rows = []
        self._lay_out()

    def _append(self) -> None:
        row = Fields(self._blanks, self._changed, self._fresh(self.values()))
        row.children += (button("Remove", lambda: self._remove(row), "wa-link"),)
        row.add_class("wa-inset")
        self.rows.append(row)
        self._lay_out()

    def _remove(self, row: Fields) -> None:
        self.rows.remove(row)
        self._lay_out()
        self._changed()

    def _lay_out(self) -> None:
        self._list.show(*self.rows)
        self._add.disabled = len(self.rows) >= self._most
