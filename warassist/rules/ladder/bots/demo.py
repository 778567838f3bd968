"""The campaign that the bots play to show Ladder off."""

from warassist.mechanics.ruleset import Demo
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn.targets import open_targets

_WEEKS = range(6, 9)
_PLAYERS = "Red", "Blue", "Green", "Orange", "Purple", "White"


def _is_ready(war: War) -> bool:
    """Return whether it is August, a three-way battle is waiting, and the other token is ready to use."""
    three_way = any(game.remnant and game.defence for game in war.games.values())
    return war.round in _WEEKS and three_way and any(open_targets(war, holder) for holder in war.holders)


DEMO = Demo(seed=19, entrants=tuple({"name": name} for name in _PLAYERS), is_ready=_is_ready)
