"""The roll that sets the order of play for a whole turn."""

from collections.abc import Sequence

from warassist.engine.order import Contender


def contenders(players: Sequence[str]) -> list[Contender]:
    """Nothing modifies the roll."""
    return [Contender(name) for name in players]
