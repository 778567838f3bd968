"""Any number of choices, with a button to tick a whole group at once."""

from collections.abc import Collection
from functools import partial
from itertools import groupby

from traitlets import Tuple

from warassist.engine.prompts import FormField
from warassist.widgets.parts.basics import Column, Html, Row, button, on_change, reveal, toggle


class Ticks(Column):
    value = Tuple()
    """The values that are both ticked and on offer."""

    def __init__(self, field: FormField, ticked: Collection[str]) -> None:
        choices = sorted(field.choices or (), key=lambda choice: choice.group)
        self._ticks = {choice.value: toggle(choice.label, choice.value in ticked) for choice in choices}
        self._offered: Collection[str] = list(self._ticks)
        self._rows: list[tuple[Row, list[str]]] = []
        for group, members in groupby(choices, key=lambda choice: choice.group):
            values = [choice.value for choice in members]
            title = (
                button(f"All of {group}", partial(self._tick_all, values), "wa-link")
                if group
                else Html(field.label, "wa-quiet")
            )
            self._rows.append((Row(title, *(self._ticks[value] for value in values), look="wa-ticks"), values))
        super().__init__(*(row for row, _ in self._rows), look="wa-whole wa-snug")
        on_change(self._update, *self._ticks.values())
        self._update()

    @property
    def ticked(self) -> list[str]:
        """The values that are ticked, whether or not they are on offer just now."""
        return [value for value, tick in self._ticks.items() if tick.value]

    def offer(self, values: Collection[str]) -> None:
        self._offered = values
        for value, tick in self._ticks.items():
            reveal(tick, value in values)
        for row, members in self._rows:
            reveal(row, any(value in values for value in members))
        self._update()

    def _tick_all(self, values: list[str]) -> None:
        ticks = [self._ticks[value] for value in values if value in self._offered]
        on = not all(tick.value for tick in ticks)
        with self.hold_trait_notifications():
            for tick in ticks:
                tick.value = on

    def _update(self) -> None:
        self.value = tuple(value for value, tick in self._ticks.items() if tick.value and value in self._offered)
