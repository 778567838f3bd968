"""The campaign that the bots play to show Vogen off."""

from warassist.mechanics.ruleset import Demo
from warassist.rules.vogen.setup.locations import Mark
from warassist.rules.vogen.state import Phase, War

_TURN = 9
_SIDES = {"Red": "Chaos", "Purple": "Chaos", "Blue": "Tau", "Gold": "Tau"}


def _is_ready(war: War) -> bool:
    """Return whether the city is filling up, with the Palace under attack and a game of another kind beside it."""
    kinds = {game.encounter for game in war.open_battles}
    siege = any(war.board[game.place].mark == Mark.PALACE and game.place in war.owners for game in war.open_battles)
    return war.round >= _TURN and war.phase is Phase.GAMES and siege and len(kinds) > 1


DEMO = Demo(seed=18, entrants=[{"name": name, "side": side} for name, side in _SIDES.items()], is_ready=_is_ready)
