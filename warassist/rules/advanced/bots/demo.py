"""The campaign that the bots play for the demo."""

from warassist.mechanics.ruleset import Demo
from warassist.rules.advanced.state import War

_EARLIEST_TURN = 4


def _is_ready(war: War) -> bool:
    """Return whether earlier battles have been scored, and another is waiting to be played."""
    scored = sum(army.wins + army.ties for army in war.players.values()) > 1
    return war.round >= _EARLIEST_TURN and scored and not war.retreat and bool(war.open_battles)


DEMO = Demo(
    entrants=[{"name": name, "faction": "An invented sample army"} for name in ("Red", "Blue", "Green", "Gold")],
    seed=2,
    is_ready=_is_ready,
)
