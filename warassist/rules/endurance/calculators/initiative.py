"""Which side moves first this week."""

from collections.abc import Sequence

from warassist.errors import BadInput
from warassist.mechanics.turn_order import Contender

SIDES = 2


def contenders(sides: Sequence[str]) -> list[Contender]:
    if len(sides) != SIDES:
        raise BadInput(f"Endurance has exactly two sides, not {len(sides)}.")
    return [Contender(side) for side in sides]
