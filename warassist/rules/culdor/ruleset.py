"""Culdor, as the engine sees it."""

from collections.abc import Callable, Sequence
from typing import Any

from warassist.dice import Rng
from warassist.engine.briefings import Briefing
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.seats import PUBLIC
from warassist.mechanics.ruleset import Demo, RuleSet, SharedClauses
from warassist.rules.culdor import RULEBOOK, house_rules
from warassist.rules.culdor.battle import muster, results, table
from warassist.rules.culdor.bots.bot import bot
from warassist.rules.culdor.bots.faults import faults
from warassist.rules.culdor.bots.keen_bot import ASSUMPTIONS, keen_bot
from warassist.rules.culdor.calculators.experience import Rank
from warassist.rules.culdor.setup import bases, content
from warassist.rules.culdor.setup import begin as setup
from warassist.rules.culdor.setup.cartography import CARTOGRAPHY
from warassist.rules.culdor.state import TurnStep, War
from warassist.rules.culdor.turn import characters, corrections, entering, moves, outposts, raids, rounds
from warassist.rules.culdor.turn.flow import follow_through
from warassist.rules.culdor.turn.initiative import RollInitiative
from warassist.rules.culdor.turn.scoring import standings
from warassist.rules.culdor.turn.season import CuldorSeason
from warassist.rules.culdor.turn.stories import MoveStory
from warassist.rules.culdor.view import offers
from warassist.rules.culdor.view.briefing import briefing
from warassist.rules.culdor.view.details import Details
from warassist.rules.culdor.view.gm_tools import gm_tools
from warassist.rules.culdor.view.prompts import awaited
from warassist.rules.culdor.view.scene import scene

_DEMO_ROUND = 6


def _turn_order(war: War) -> list[str]:
    return [placing.name for placing in war.order]


def _prompts(war: War) -> list[Prompt]:
    return [*awaited(war), *offers.for_battles(war), *offers.for_players(war)]


def _briefings(war: War) -> list[Briefing]:
    return [briefing(war, battle) for battle in war.battles if not battle.result]


def _bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
    return bot(prompts, scene(PUBLIC), rng)


def _has_secrets(war: War) -> bool:
    return any(battle.declarations and not battle.revealed for battle in war.battles)


def _keen_bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
    return keen_bot(prompts, lambda: scene(PUBLIC), rng)


def _is_demo_ready(war: War) -> bool:
    """A turn is about to be taken, two players have a game on, and a hero has gained a level."""
    heroes = [each for player in war.players.values() for each in player.characters if each.rank is Rank.HERO]
    fresh_turn = war.turn and war.turn.step is TurnStep.EXPAND and not war.turn.moves_made
    game_on = any(battle.defender and not battle.result for battle in war.battles)
    return bool(
        war.round >= _DEMO_ROUND
        and war.stage == 1
        and fresh_turn
        and game_on
        and any(hero.level > 1 for hero in heroes)
    )


RULES: RuleSet[War, Details] = RuleSet(
    rulebook=RULEBOOK,
    state=War,
    season=CuldorSeason(),
    lists=(content.STORY_CARDS, content.MISSIONS, content.ABILITIES),
    player_counts=range(2, 13),
    entrant_fields=setup.ENTRANT_FIELDS,
    commands=(
        *(bases.RollPickOrder, bases.PlaceHQ, bases.SwapFacilities, bases.KeepRing),
        *(RollInitiative, moves.Expand, moves.Pass, entering.Fight, entering.SettleEvent, MoveStory),
        *(raids.Raid, raids.Counter, raids.Decline, raids.NobodyCounters),
        *(outposts.StartBuild, outposts.AddCodex, outposts.MakePact),
        *(muster.SetTerms, muster.DeclareArmy, muster.SwapUnit, muster.KeepList),
        *(table.CallStrike, table.PlaceNuke, table.TickNuke, table.NukeDamage, table.Tally),
        *(results.ReportResult, results.RuleUnplayed),
        *(characters.NameCharacter, characters.ChooseAbility, characters.ChooseStat),
        *(rounds.EndRound, rounds.NextStage, rounds.PlayOn),
        *(corrections.SetOwner, corrections.AwardVP, corrections.AddXP, corrections.SetAvailability),
        *(corrections.MarkHex, corrections.SetGround, corrections.EditCard, corrections.EditArmy),
    ),
    bot_assumptions=ASSUMPTIONS,
    clauses=SharedClauses(
        corrections="culdor/gm",
        season="culdor/season",
        ending="culdor/early-end",
        knocked_out="culdor/hq-falls",
        unplayed="culdor/unplayed",
    ),
    cartography=CARTOGRAPHY,
    follow_through=follow_through,
    turn_order=_turn_order,
    prompts=_prompts,
    gm_tools=gm_tools,
    standings=standings,
    briefings=_briefings,
    scene=scene,
    faults=faults,
    bot=_bot,
    has_secrets=_has_secrets,
    keen_bot=_keen_bot,
    set_up=setup.begin,
    demo=Demo(
        entrants=(
            {"name": "Red", "faction": "Chaos", "codices": "Chaos Space Marines", "main_armies": "The Cinder Host"},
            {
                "name": "Blue",
                "faction": "Imperium",
                "codices": "Space Marines, Astra Militarum",
                "main_armies": "Tide Wardens, 9th Orrow",
            },
            {"name": "Green", "faction": "Aeldari", "codices": "Craftworlds", "main_armies": "The Verdant Choir"},
            {"name": "Gold", "faction": "T'au", "codices": "T'au Empire", "main_armies": "Dawn Sept"},
        ),
        seed=57,
        house_rules={"battles": house_rules.Battles.BATCHED},
        is_ready=_is_demo_ready,
    ),
)
