"""Sums of dice, read as people type them: `D6+1`, `2d6 + d3`, `4D6`."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import NamedTuple

from warassist.dice.chance import Ask, Chance, Rolled, Rolling
from warassist.dice.odds import Odds
from warassist.errors import BadInput

MAX_LENGTH = 200
MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_SPREAD = 100_000
MAX_BONUS = 1_000_000

_TERM = re.compile(r"\s*(?P<sign>[+-])?\s*(?:(?P<count>[0-9]*)\s*d\s*(?P<sides>[0-9]+)|(?P<bonus>[0-9]+))\s*")
_DASHES = str.maketrans("−–—", "---")


class Term(NamedTuple):
    sign: int
    dice: int
    sides: int

    def __str__(self) -> str:
        return f"{self.dice if self.dice > 1 else ''}D{self.sides}"

    def odds(self) -> Odds:
        odds = Odds.die(self.sides).repeated(self.dice)
        return odds if self.sign > 0 else -odds


@dataclass(frozen=True)
class Dice(Chance):
    terms: tuple[Term, ...] = ()
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> Dice:
        """Parse a dice expression. Raises `BadInput` for nonsense, or for an expression past a limit."""
        if len(text) > MAX_LENGTH:
            raise BadInput(f"A dice expression can be {MAX_LENGTH} characters long at most.")
        # Normalising would turn 2D6² into 2D62.
        plain = "".join("?" if unicodedata.category(each) == "No" else each for each in text)
        typed = unicodedata.normalize("NFKC", plain).translate(_DASHES).lower().strip()
        terms, bonus, position = [], 0, 0
        while position == 0 or position < len(typed):
            term = _TERM.match(typed, position)
            if not term or (position and not term["sign"]):
                raise BadInput(f"{text!r} is not a dice expression. Try D6+1, 4D6 or 2D6+D3-1.")
            sign = -1 if term["sign"] == "-" else 1
            if term["bonus"]:
                bonus += sign * int(term["bonus"])
            else:
                terms.append(Term(sign, int(term["count"] or 1), int(term["sides"])))
            position = term.end()
        _check_limits(terms, bonus)
        return cls(tuple(terms), bonus)

    @property
    def least(self) -> int:
        return self.bonus + sum(min(term.sign, term.sign * term.sides) * term.dice for term in self.terms)

    @property
    def most(self) -> int:
        return self.bonus + sum(max(term.sign, term.sign * term.sides) * term.dice for term in self.terms)

    def odds(self) -> Odds:
        parts = [term.odds() for term in self.terms]
        if self.bonus or not parts:
            parts.append(Odds.certain(self.bonus))
        return reduce(add, parts)

    def rolling(self) -> Rolling:
        total = self.bonus
        shown: list[int] = []
        for term in self.terms:
            faces = yield Ask("damage", term.dice, term.sides)
            total += term.sign * sum(faces)
            shown += faces
        return Rolled(total, f"{self}: {', '.join(map(str, shown))}" if shown else f"{self}, with no roll")

    def __str__(self) -> str:
        text = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms)
        if self.bonus or not text:
            text += f"{self.bonus:+}"
        return text.removeprefix("+")


def _check_limits(terms: list[Term], bonus: int) -> None:
    if any(term.dice == 0 or term.sides == 0 for term in terms):
        raise BadInput("Each part of a dice expression needs at least one die, with at least one side.")
    if sum(term.dice for term in terms) > MAX_DICE:
        raise BadInput(f"That is too many dice: the limit is {MAX_DICE:,}.")
    if any(term.sides > MAX_SIDES for term in terms):
        raise BadInput(f"That is too many sides: the limit is {MAX_SIDES:,}.")
    if any(term.sides in (66, 666) for term in terms):
        raise BadInput("D66 and D666 are read digit by digit, not added up, so they are not supported.")
    if sum(term.dice * (term.sides - 1) for term in terms) > MAX_SPREAD:
        raise BadInput(f"The lowest and highest totals can be {MAX_SPREAD:,} apart at most.")
    if abs(bonus) > MAX_BONUS:
        raise BadInput(f"That is too large a number: the limit is {MAX_BONUS:,}.")


def read_faces(text: str, *, digits: bool = False) -> tuple[int, ...]:
    """Read the faces of real dice, typed as `3, 5` or `3 5`. With `digits`, `35` is two faces as well."""
    words = re.split(r"[\s,;.+]+", unicodedata.normalize("NFKC", text))
    for word in words:
        if word and not re.fullmatch(r"[0-9]+" if digits else r"[0-9]{1,4}", word):
            raise BadInput(f"{word[:20]!r} is not the face of a die. Type numbers, such as 3, 5.")
    return tuple(int(face) for face in ("".join(words) if digits else filter(None, words)))
