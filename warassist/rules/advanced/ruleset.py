"""The Advanced campaign, as the engine sees it."""

from warassist.engine.briefings import Briefing
from warassist.mechanics.ruleset import Demo, RuleSet, SharedClauses
from warassist.rules.advanced import RULEBOOK
from warassist.rules.advanced.battle import forces, results
from warassist.rules.advanced.battle.retreats import FallBack
from warassist.rules.advanced.bots.bot import bot
from warassist.rules.advanced.bots.faults import faults
from warassist.rules.advanced.bots.keen_bot import ASSUMPTIONS, keen_bot
from warassist.rules.advanced.setup import begin as setup
from warassist.rules.advanced.setup import content, muster
from warassist.rules.advanced.setup.cartography import CARTOGRAPHY
from warassist.rules.advanced.state import War
from warassist.rules.advanced.turn import (
    attacks,
    corrections,
    flow,
    mending,
    movement,
    scoring,
    shopping,
    squads,
    unit_corrections,
    wargear,
)
from warassist.rules.advanced.turn.promotions import PricePromotion, Promote
from warassist.rules.advanced.turn.season import AdvancedSeason
from warassist.rules.advanced.turn.spying import Spy
from warassist.rules.advanced.turn.turn_order import RollOrder
from warassist.rules.advanced.view import prompts
from warassist.rules.advanced.view.briefing import briefing
from warassist.rules.advanced.view.details import Details
from warassist.rules.advanced.view.prompts.tools import gm_tools
from warassist.rules.advanced.view.scene import scene

_DEMO_TURN = 4


def _turn_order(war: War) -> list[str]:
    return [placing.name for placing in war.order]


def _briefings(war: War) -> list[Briefing]:
    return [briefing(war, battle) for battle in war.battles if battle.awaits_game and not war.verdict]


def _is_demo_ready(war: War) -> bool:
    """Earlier battles have left their mark, and another is on the table."""
    blooded = sum(army.wins + army.ties for army in war.players.values()) > 1
    return war.round >= _DEMO_TURN and blooded and not war.retreat and any(each.awaits_game for each in war.battles)


RULES: RuleSet[War, Details] = RuleSet(
    rulebook=RULEBOOK,
    state=War,
    season=AdvancedSeason(),
    lists=(content.CHARACTER_ABILITIES, content.PSYKER_ABILITIES, content.MISSIONS),
    player_counts=range(2, 7),
    entrant_fields=setup.ENTRANT_FIELDS,
    commands=(
        *(setup.Allot, setup.BeginMuster, muster.Enlist, muster.Deploy, muster.Ready),
        *(RollOrder, Spy, attacks.Attack, attacks.Hold),
        *(forces.Support, forces.OpenFire, forces.Summon, forces.SetMission),
        *(results.ReportResult, results.RuleUnplayed, results.RunawayHit, FallBack),
        *(movement.Move, movement.Teleport, movement.WarpJump, movement.UseBooster, squads.Merge, squads.Split),
        *(mending.Recover, mending.PaidRepair, shopping.Buy, shopping.BuySpies, wargear.Equip, wargear.Discard),
        *(Promote, flow.Done),
        *(corrections.SetOwner, corrections.AwardGP, corrections.AwardPoints, PricePromotion),
        *(unit_corrections.CorrectUnit, unit_corrections.CorrectModels),
        *(unit_corrections.CorrectDamage, unit_corrections.CorrectProfile),
    ),
    bot_assumptions=ASSUMPTIONS,
    clauses=SharedClauses(
        corrections="advanced/gm",
        season="advanced/season",
        ending="advanced/ending",
        knocked_out="advanced/elimination",
        unplayed="advanced/unplayed",
    ),
    cartography=CARTOGRAPHY,
    follow_through=flow.follow_through,
    turn_order=_turn_order,
    prompts=prompts.prompts,
    gm_tools=gm_tools,
    standings=scoring.standings,
    briefings=_briefings,
    scene=scene,
    faults=faults,
    bot=bot,
    keen_bot=keen_bot,
    set_up=setup.begin,
    demo=Demo(
        seed=2,
        entrants=tuple(
            {"name": name, "faction": "An invented sample army"} for name in ("Red", "Blue", "Green", "Gold")
        ),
        is_ready=_is_demo_ready,
    ),
)
