"""Night fighting: the rolls that an attacker can pick, and the chance of each."""

from enum import StrEnum
from fractions import Fraction
from typing import Any

from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.rules.ladder.house_rules import ClubRules, HouseRules


class Night(StrEnum):
    NONE = "none"
    SIX = "6+"
    FIVE = "5+"
    FOUR = "4+"
    THREE = "3+"
    TWO = "2+"

    @property
    def needs(self) -> int | None:
        return None if self is Night.NONE else int(self[0])


def night_choices(house_rules: HouseRules) -> list[Night]:
    """Return what an attacker can pick, with daylight first."""
    return [Night.NONE, *(Night(f"{needs}+") for needs in dict.fromkeys(house_rules.night_rolls))]


def night_chance(choice: str | int, *, house_rules: ClubRules = None, **numbers: Any) -> Fraction:
    """Return the chance that the first round is at night, for the attacker's choice of roll (`ladder/night`).

    >>> ladder.night_chance("5+"), ladder.night_chance(3)
    (Fraction(1, 3), Fraction(2, 3))
    """
    choices = night_choices(HouseRules.of(house_rules, numbers))
    for night in choices:
        if str(choice).strip().lower() in (night, str(night.needs)):
            return Fraction(7 - (night.needs or 7), 6)
    raise BadInput(f"choice must be {listed(choices, 'or')}, not {str(choice)[:20]!r}.")
