"""Which side moves first this week."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from warassist.errors import BadInput
from warassist.mechanics.turn_order import Contender, chances_of_going_first
from warassist.rules.endurance.house_rules import ClubRules, HouseRules

SIDES = 2


def contenders(sides: Sequence[str]) -> list[Contender]:
    if len(sides) != SIDES:
        raise BadInput(f"Endurance has exactly two sides, not {len(sides)}.")
    return [Contender(side) for side in sides]


def first_to_go(sides: Sequence[str], *, house_rules: ClubRules = None, **numbers: Any) -> dict[str, Fraction]:
    """Return each side's chance of moving first. No house rule changes it (`endurance/initiative`).

    >>> endurance.first_to_go(["Imperium", "Chaos"])["Chaos"]
    Fraction(1, 2)
    """
    HouseRules.of(house_rules, numbers)
    if isinstance(sides, str) or len(set(sides)) < len(sides):
        raise BadInput("sides must be a list of two different names.")
    return chances_of_going_first(contenders(sides))
