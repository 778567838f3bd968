"""The campaign that bots play to show Culdor off."""

from warassist.mechanics.ruleset import Demo
from warassist.rules.culdor.calculators.levels import Rank
from warassist.rules.culdor.house_rules import Battles
from warassist.rules.culdor.state import TurnStep, War

_FIRST_ROUND_SHOWN = 6
_ARMIES = (
    ("Red", "Chaos", "Chaos Space Marines", "The Cinder Host"),
    ("Blue", "Imperium", "Space Marines, Astra Militarum", "Tide Wardens, 9th Orrow"),
    ("Green", "Aeldari", "Craftworlds", "The Verdant Choir"),
    ("Gold", "T'au", "T'au Empire", "Dawn Sept"),
)


def _is_ready(war: War) -> bool:
    """Return whether a Stage 1 turn is about to be taken, two players have a game on, and a hero has gained a level."""
    heroes = [each for player in war.players.values() for each in player.characters if each.rank is Rank.HERO]
    fresh_turn = bool(war.turn and war.turn.step is TurnStep.EXPAND and not war.turn.moves_made)
    game_on = any(battle.defender for battle in war.open_battles)
    promoted = any(hero.levelled(war.house_rules).level > 1 for hero in heroes)
    return war.round >= _FIRST_ROUND_SHOWN and war.stage == 1 and fresh_turn and game_on and promoted


DEMO = Demo(
    entrants=[dict(zip(("name", "faction", "codices", "main_armies"), army, strict=True)) for army in _ARMIES],
    house_rules={"battles": Battles.BATCHED},
    seed=57,
    is_ready=_is_ready,
)
