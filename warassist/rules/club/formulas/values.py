"""The types of value that a formula can give, the names that are in scope for it, and its limits."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from warassist.engine.standings import Points

MAX_LETTERS = 1_000
MAX_DEPTH = 60
MAX_PARTS = 5_000
MAX_NUMBER = 1_000_000_000
MAX_WORK = 1_000_000
MAX_DICE = 100
MAX_SIDES = 1_000
MAX_NUMBERS_LISTED = 1_000

Names = dict[str, Any]
"""The value of each name in a `Scope`. A player, a side or a place is its name, a token its number, and nobody None."""


class FormulaError(ValueError):
    """A formula cannot be read, does not fit where it stands, or has passed a limit."""


class TooMuchWork(FormulaError):
    """Formulas have used up `MAX_WORK`."""


class Type(StrEnum):
    """What a formula gives, in the words that a mistake uses for it."""

    NUMBER = "a number"
    YES_NO = "yes or no"
    TEXT = "text"
    PLAYER = "a player"
    SIDE = "a side"
    PLACE = "a place"
    TOKEN = "a token"
    NOBODY = "nobody"
    NUMBERS = "a list of numbers"
    PLAYERS = "a list of players"
    SIDES = "a list of sides"
    PLACES = "a list of places"
    TOKENS = "a list of tokens"

    @property
    def item(self) -> "Type":
        """The type of one of this list's items, or this type itself if it is no list."""
        return _ITEMS.get(self, self)

    @property
    def is_list(self) -> bool:
        return self in _ITEMS

    @property
    def blank(self) -> Any:
        """What a question about nobody gives."""
        return [] if self.is_list else {Type.NUMBER: 0, Type.YES_NO: False, Type.TEXT: ""}.get(self)

    def fits(self, wanted: "Type") -> bool:
        """Return whether this will do where `wanted` is needed. As in a spreadsheet, yes is 1 and 0 is no."""
        return self is wanted or {self, wanted} == _NUMERIC or (self is Type.NOBODY and wanted in SLOTS)


LISTS = {
    Type.NUMBER: Type.NUMBERS,
    Type.PLAYER: Type.PLAYERS,
    Type.SIDE: Type.SIDES,
    Type.PLACE: Type.PLACES,
    Type.TOKEN: Type.TOKENS,
}
_ITEMS = {several: one for one, several in LISTS.items()}
_NUMERIC = {Type.NUMBER, Type.YES_NO}

PLAYER, SIDE, PLACE, TOKEN = "@player", "@side", "@place", "@token"
SLOTS = {Type.PLAYER: PLAYER, Type.SIDE: SIDE, Type.PLACE: PLACE, Type.TOKEN: TOKEN}
"""The names of the current player, side, place and token: those that a formula means where it names none."""
DICE, SCORE = "#dice", "#score"
"""Names that are in a scope if its formulas may roll dice, or ask for a score."""


@dataclass(frozen=True)
class Scope:
    """The names that a formula may use where it stands."""

    types: Mapping[str, Type] = field(default_factory=lambda: {SCORE: Type.NUMBER})
    words: Mapping[str, Collection[str]] = field(default_factory=dict)
    """For a name that gives text, all that it can be."""

    def plus(self, types: Mapping[str, Type]) -> "Scope":
        return replace(self, types={**self.types, **types})

    def without(self, name: str) -> "Scope":
        return replace(self, types={each: kind for each, kind in self.types.items() if each != name})

    def about(self, kind: Type, *names: str) -> "Scope":
        """Return this scope with a new current player, side, place or token, which also goes by `names`."""
        slots = {SLOTS[kind]: kind} if kind in SLOTS else {}
        return self.plus({**slots, **({SIDE: Type.SIDE} if kind is Type.PLAYER else {}), **dict.fromkeys(names, kind)})

    def rolling(self) -> "Scope":
        return self.plus({DICE: Type.NUMBER})


def to_half(number: float) -> Points:
    """Return a number rounded down to a half, as counters and scores are kept."""
    doubled = math.floor(round(number * 2, 9))
    return doubled / 2 if doubled % 2 else doubled // 2


def in_figures(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".").replace("-", "−") if number else "0"
