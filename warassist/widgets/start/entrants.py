"""The players of a new campaign: a row each, or a whole club pasted at once."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from warassist.engine.fields import PALETTE
from warassist.engine.prompts import FormField, Kind, choose, prefilled
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.mechanics.sides import SIDE_FIELD
from warassist.uploads.names import name_key
from warassist.widgets.parts.basics import Column, Notice, Row, button, on_change, reveal
from warassist.widgets.parts.fields import Inputs, control

Entry = Mapping[str, Any]

_USUAL_PLAYERS = 4
_COLOUR_NAMES = {colour: name for name, colour in PALETTE.items()}
_BULLET = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
_SIDE = SIDE_FIELD.name


def pasted_entries(text: str, fields: Sequence[FormField]) -> Iterator[Entry]:
    """Names by line or by comma, after any `Side:`. A spreadsheet's further columns fill the `fields` in order."""
    sided, side = any(field.name == _SIDE for field in fields), ""
    for line in (_BULLET.sub("", line.strip()) for line in text.splitlines()):
        if "\t" in line:
            cells = (cell.strip() for cell in line.split("\t"))
            yield dict(zip(["name", *(field.name for field in fields)], cells, strict=False))
            continue
        if sided and ":" in line:
            side, _, line = line.partition(":")
        names = filter(None, (name.strip() for name in re.split("[,;]", line)))
        yield from ({"name": name, _SIDE: side.strip()} for name in names)


class Entrants(Column):
    def __init__(self, rules: RuleSet[Any]) -> None:
        self._rules, self._sided = rules, any(field.name == _SIDE for field in rules.entrant_fields)
        self._rows: list[Inputs] = []
        usual = [*dict.fromkeys(each[_SIDE] for each in rules.demo.entrants if each.get(_SIDE)), "Side A", "Side B"]
        titles = ("First side", "Second side") if self._sided else ()
        self._sides = [control(FormField(_SIDE, title, Kind.TEXT), usual[n]) for n, title in enumerate(titles)]
        hint = "Imperium: Red, Blue\nChaos: Green, Gold" if self._sided else "A name to a line, or with commas between"
        self._box = control(FormField("names", "All the players", Kind.PROSE, hint=hint))
        self._list, self._notice = Column(look="wa-snug"), Notice()
        self._pasting = Column(self._box, self._notice, Row(button("Use these names", self._paste)), look="wa-inset")
        self._add = button("Add a player", lambda: self._grow(len(self._rows) + 1))
        paste = button("Type or paste them all at once", lambda: reveal(self._pasting, True), "wa-link")
        super().__init__(Row(*self._sides, look="wa-fields"), self._list, Row(self._add, paste), self._pasting)
        reveal(self._pasting, False)
        on_change(self._name_the_sides, *self._sides)
        self.enter([{}] * max(rules.player_counts[0], _USUAL_PLAYERS))

    def values(self) -> list[dict[str, Any]]:
        entries = [row.values() for row in self._rows]
        return [each | {_SIDE: self._sides[int(each[_SIDE])].value} for each in entries] if self._sided else entries

    def enter(self, entries: Sequence[Entry]) -> None:
        """Replace every row. Whoever has no side is on the first if they are in the first half."""
        counts, title = self._rules.player_counts, self._rules.rulebook.title
        if len(entries) > counts[-1]:
            raise BadInput(f"{title} takes {counts[0]} to {counts[-1]} players, not {len(entries)}.")
        sides = list({name_key(str(e[_SIDE])): e[_SIDE] for e in entries if self._sided and e.get(_SIDE)}.items())
        if len(sides) > len(self._sides):
            raise BadInput(f"There must be two sides, not {len(sides)}: {listed(name for _, name in sides)}.")
        for box, (_, name) in zip(self._sides, sides, strict=False):
            box.value = name
        numbers = {key: number for number, (key, _) in enumerate(sides)}
        wishes = [_colour_wanted(entry) for entry in entries]
        self._rows = []
        for place, (entry, wish) in enumerate(zip(entries, wishes, strict=True)):
            colour = wish if wish and wishes.index(wish) == place else self._spare_colour(wishes)
            usual = 1 if len(sides) == 1 else int(2 * place >= len(entries))
            self._append({**entry, "colour": colour}, numbers.get(name_key(str(entry.get(_SIDE))), usual))
        self._lay_out()

    def fit(self, count: int) -> None:
        """Add rows, or drop them from the end, but never one that has been typed in."""
        count = min(count, self._rules.player_counts[-1])
        if count != len(self._rows) and all(map(_is_untouched, self._rows)):
            self.enter([{}] * count)
        while len(self._rows) > count and _is_untouched(self._rows[-1]):
            self._rows.pop()
        self._grow(count)

    def _grow(self, count: int) -> None:
        while len(self._rows) < count:
            sizes = Counter(row.values().get(_SIDE) for row in self._rows)
            self._append({"colour": self._spare_colour()}, int(sizes["1"] < sizes["0"]))
        self._lay_out()

    def _spare_colour(self, wishes: Iterable[str | None] = ()) -> str:
        taken = {*wishes, *(row.controls["colour"].value for row in self._rows)}
        return next(name for name in PALETTE if name not in taken)

    def _append(self, entry: Entry, side: int) -> None:
        sides = choose(_SIDE, "Side", {0: "A", 1: "B"})
        extras = (sides if field.name == _SIDE else field for field in self._rules.entrant_fields)
        fields = FormField("name", "Player", Kind.TEXT), choose("colour", "Colour", list(PALETTE)), *extras
        values = {"name": entry["colour"], **entry, _SIDE: side}
        row = Inputs([prefilled(field, values) for field in fields])
        row.children += (button("Remove", lambda: self._remove(row), "wa-link"),)
        row.add_class("wa-entrant")
        self._rows.append(row)

    def _remove(self, row: Inputs) -> None:
        self._rows.remove(row)
        self._lay_out()

    def _lay_out(self) -> None:
        self._name_the_sides()
        self._list.show(*self._rows)
        self._add.disabled = len(self._rows) >= self._rules.player_counts[-1]

    def _name_the_sides(self) -> None:
        names = {str(number): box.value.strip() or box.description for number, box in enumerate(self._sides)}
        for row in self._rows if self._sided else ():
            row.controls[_SIDE].offer(names)

    def _paste(self) -> None:
        with self._notice.catching():
            if not (entries := list(pasted_entries(self._box.value, self._rules.entrant_fields))):
                raise BadInput("Type or paste the names first.")
            known = {name_key(entry["name"]): entry for entry in self.values() if entry["name"] != entry["colour"]}
            self.enter([known.get(name_key(e["name"]), {}) | {k: v for k, v in e.items() if v} for e in entries])
            reveal(self._pasting, False)


def _is_untouched(row: Inputs) -> bool:
    entry = row.values()
    typed = (value for field, value in entry.items() if field not in ("name", "colour", _SIDE))
    return entry["name"] == entry["colour"] and not any(typed)


def _colour_wanted(entry: Entry) -> str | None:
    """The one they had, or the one that they are called."""
    wishes = (_COLOUR_NAMES.get(entry.get("colour", "")), entry.get("colour"), str(entry.get("name")).title())
    return next((wish for wish in wishes if wish in PALETTE), None)
