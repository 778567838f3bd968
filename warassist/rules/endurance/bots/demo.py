"""The campaign that the bots play to show Endurance off."""

from warassist.mechanics.ruleset import Demo
from warassist.rules.endurance.state import War

_WEEK = 5
_ENTRANTS = (
    {"name": "Blue", "side": "Imperium", "faction": "Space Marines"},
    {"name": "Teal", "side": "Imperium", "faction": "Imperial Guard"},
    {"name": "Red", "side": "Chaos", "faction": "Chaos Marines"},
    {"name": "Orange", "side": "Chaos", "faction": "Daemons"},
)


def _is_ready(war: War) -> bool:
    """Return whether it is mid-campaign, with two battles undecided, one report in and a card in each hand."""
    reports = sum(each.game is not None for battle in war.battles for each in battle.combatants)
    undecided = sum(not battle.result for battle in war.battles)
    return war.round == _WEEK and undecided > 1 and reports == 1 and all(side.hand for side in war.sides.values())


DEMO = Demo(seed=7, entrants=_ENTRANTS, is_ready=_is_ready)
