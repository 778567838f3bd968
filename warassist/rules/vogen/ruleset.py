"""The Vogen campaign, as the engine sees it."""

from warassist.engine.briefings import Briefing
from warassist.engine.commands import Command
from warassist.mechanics.ruleset import Demo, RuleSet, SharedClauses
from warassist.mechanics.sides import SIDE_FIELD
from warassist.rules.vogen import RULEBOOK
from warassist.rules.vogen.battle import preparation, results
from warassist.rules.vogen.battle.missions import MISSIONS
from warassist.rules.vogen.battle.palace import GiveUp
from warassist.rules.vogen.battle.spaceport import DeepStrike
from warassist.rules.vogen.bots import bot
from warassist.rules.vogen.bots.faults import faults
from warassist.rules.vogen.setup import begin as setup
from warassist.rules.vogen.setup.cartography import CARTOGRAPHY
from warassist.rules.vogen.setup.locations import Mark
from warassist.rules.vogen.state import Phase, War
from warassist.rules.vogen.turn import corrections, flow, pins, scoring, typed_orders
from warassist.rules.vogen.turn.reveal import Reveal
from warassist.rules.vogen.turn.season import VogenSeason
from warassist.rules.vogen.view import prompts
from warassist.rules.vogen.view.briefing import briefing
from warassist.rules.vogen.view.details import Details
from warassist.rules.vogen.view.scene import scene

_DEMO_TURN = 9


def _briefings(war: War) -> list[Briefing]:
    return [briefing(war, game) for game in war.open_games if game.mission and not war.verdict]


def _has_secrets(war: War) -> bool:
    return bool(war.orders) and not war.opening


def _look_at_secrets(war: War, player: str, by_link: bool) -> Command[War] | None:
    look = typed_orders.Look(at=player, by_link=by_link)
    return look if look.binds_the_gm(war) else None


def _is_demo_ready(war: War) -> bool:
    """The city is filling up. The Palace is under attack, and a game of another kind is on the next table."""
    kinds = {game.encounter for game in war.open_games}
    siege = any(war.board[game.place].mark == Mark.PALACE and game.place in war.owners for game in war.open_games)
    return war.round >= _DEMO_TURN and war.phase is Phase.GAMES and siege and len(kinds) > 1


RULES: RuleSet[War, Details] = RuleSet(
    rulebook=RULEBOOK,
    state=War,
    season=VogenSeason(),
    lists=(MISSIONS,),
    player_counts=range(2, 21),
    entrant_fields=(SIDE_FIELD,),
    commands=(
        *(setup.Shortlist, setup.ChangeSide, setup.Deal),
        *(pins.Pin, pins.Pass, typed_orders.TypeIn, typed_orders.Late, typed_orders.Peek, typed_orders.Look, Reveal),
        *(preparation.RollMissions, preparation.Agree, preparation.StandIn, DeepStrike),
        *(results.ReportResult, results.RuleUnplayed, GiveUp),
        *(corrections.SetOwner, corrections.AwardVP, corrections.SetMission, corrections.GMPlays),
    ),
    bot_assumptions=bot.ASSUMPTIONS,
    clauses=SharedClauses(
        corrections="vogen/gm",
        season="vogen/season",
        ending="vogen/stalemate",
        knocked_out="vogen/elimination",
        unplayed="vogen/unplayed",
    ),
    cartography=CARTOGRAPHY,
    follow_through=flow.follow_through,
    prompts=prompts.prompts,
    gm_tools=prompts.gm_tools,
    standings=scoring.standings,
    briefings=_briefings,
    scene=scene,
    faults=faults,
    bot=bot.bot,
    keen_bot=bot.keen_bot,
    has_secrets=_has_secrets,
    look_at_secrets=_look_at_secrets,
    set_up=setup.begin,
    demo=Demo(
        seed=18,
        entrants=tuple(
            {"name": name, "side": side}
            for name, side in (("Red", "Chaos"), ("Purple", "Chaos"), ("Blue", "Tau"), ("Gold", "Tau"))
        ),
        is_ready=_is_demo_ready,
    ),
)
