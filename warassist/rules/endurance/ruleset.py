"""The Endurance campaign, as the engine sees it."""

from warassist.engine.briefings import Briefing
from warassist.mechanics.ruleset import Demo, RuleSet, SharedClauses
from warassist.rules.endurance import RULEBOOK
from warassist.rules.endurance.battle import rulings
from warassist.rules.endurance.battle.fallbacks import FallBack
from warassist.rules.endurance.battle.losses import Resolve
from warassist.rules.endurance.battle.missions import MISSIONS, Assign
from warassist.rules.endurance.battle.reports import EnterReports, Report
from warassist.rules.endurance.bots import bot
from warassist.rules.endurance.bots.faults import faults
from warassist.rules.endurance.calculators.comparison import BANDS
from warassist.rules.endurance.setup import begin as setup
from warassist.rules.endurance.setup.cartography import CARTOGRAPHY
from warassist.rules.endurance.setup.deck import DECK
from warassist.rules.endurance.state import Phase, War
from warassist.rules.endurance.turn import cards, corrections, flow, orders
from warassist.rules.endurance.turn.clashes import GoAhead
from warassist.rules.endurance.turn.scoring import standings
from warassist.rules.endurance.turn.season import EnduranceSeason
from warassist.rules.endurance.view.briefing import briefing
from warassist.rules.endurance.view.details import Details
from warassist.rules.endurance.view.gm_tools import gm_tools
from warassist.rules.endurance.view.prompts import prompts
from warassist.rules.endurance.view.scene import scene

_DEMO_WEEK = 5


def _turn_order(war: War) -> list[str]:
    return [player for placing in war.initiative for player in war.members(placing.name)]


def _briefings(war: War) -> list[Briefing]:
    on_the_table = war.phase in (Phase.MOVES, Phase.BATTLES) and not war.verdict
    return [briefing(war, battle) for battle in war.battles if on_the_table]


def _has_secrets(war: War) -> bool:
    sealed = (each.game for battle in war.battles if not battle.opened for each in battle.combatants)
    return bool(war.orders or any(sealed) or any(side.hand for side in war.sides.values()))


def _is_demo_ready(war: War) -> bool:
    """Sunday of a week in the thick of it: two battles, with some reports in and some owed."""
    reports = sum(each.game is not None for battle in war.battles for each in battle.combatants)
    undecided = sum(not battle.result for battle in war.battles)
    holding = all(side.hand for side in war.sides.values())
    return war.round == _DEMO_WEEK and undecided > 1 and reports == 1 and holding


RULES: RuleSet[War, Details] = RuleSet(
    rulebook=RULEBOOK,
    state=War,
    season=EnduranceSeason(),
    lists=(DECK, BANDS, MISSIONS),
    player_counts=range(2, 31),
    entrant_fields=setup.ENTRANT_FIELDS,
    commands=(
        *(setup.Deploy, flow.RollInitiative, cards.PlayCard, GoAhead, cards.LetLapse, cards.OpenNote),
        *(orders.Move, orders.Hold, orders.GoFirst, orders.MissedOrders),
        *(Assign, Report, EnterReports, rulings.Extend, rulings.JudgeGame, rulings.RuleUnplayed, Resolve, FallBack),
        *(corrections.SetOwner, corrections.AdjustEL, corrections.PlaceUnit, corrections.AddUnit, corrections.Award),
    ),
    bot_assumptions=bot.ASSUMPTIONS,
    games_per_battle=2,
    clauses=SharedClauses(
        corrections="endurance/gm",
        season="endurance/season",
        ending="endurance/winning",
        unplayed="endurance/missed-report",
    ),
    cartography=CARTOGRAPHY,
    follow_through=flow.follow_through,
    turn_order=_turn_order,
    prompts=prompts,
    gm_tools=gm_tools,
    standings=standings,
    briefings=_briefings,
    scene=scene,
    faults=faults,
    bot=bot.bot,
    keen_bot=bot.keen_bot,
    has_secrets=_has_secrets,
    set_up=setup.begin,
    demo=Demo(
        seed=7,
        entrants=(
            {"name": "Blue", "side": "Imperium", "faction": "Space Marines"},
            {"name": "Teal", "side": "Imperium", "faction": "Imperial Guard"},
            {"name": "Red", "side": "Chaos", "faction": "Chaos Marines"},
            {"name": "Orange", "side": "Chaos", "faction": "Daemons"},
        ),
        is_ready=_is_demo_ready,
    ),
)
