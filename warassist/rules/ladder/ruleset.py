"""The Ladder campaign, as the engine sees it."""

from collections.abc import Callable, Sequence
from typing import Any

from warassist.dice import Rng
from warassist.engine.briefings import Briefing
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.seats import PUBLIC
from warassist.mechanics.ruleset import Demo, RuleSet, SharedClauses
from warassist.rules.ladder import RULEBOOK
from warassist.rules.ladder.battle import options
from warassist.rules.ladder.battle.bombardment import Blast, Bombard
from warassist.rules.ladder.battle.concealment import Hide, Reveal
from warassist.rules.ladder.battle.missions import MISSIONS, SetMission
from warassist.rules.ladder.battle.remnants import SendRemnant, StayOut
from warassist.rules.ladder.battle.results import ReportResult, RuleUnplayed
from warassist.rules.ladder.bots import bot
from warassist.rules.ladder.bots.faults import faults
from warassist.rules.ladder.setup import begin as setup
from warassist.rules.ladder.setup.cartography import CARTOGRAPHY
from warassist.rules.ladder.state import War
from warassist.rules.ladder.turn import corrections
from warassist.rules.ladder.turn.challenges import Challenge
from warassist.rules.ladder.turn.ending import Close
from warassist.rules.ladder.turn.flow import follow_through
from warassist.rules.ladder.turn.passing_time import SetDate
from warassist.rules.ladder.turn.scoring import standings
from warassist.rules.ladder.turn.season import LadderSeason
from warassist.rules.ladder.turn.targets import open_targets
from warassist.rules.ladder.turn.tokens import Pass
from warassist.rules.ladder.view.briefing import briefing
from warassist.rules.ladder.view.details import Details
from warassist.rules.ladder.view.gm_tools import gm_tools
from warassist.rules.ladder.view.prompts import prompts
from warassist.rules.ladder.view.scene import scene

_DEMO_WEEKS = range(6, 9)
_DEMO_PLAYERS = "Red", "Blue", "Green", "Orange", "Purple", "White"


def _briefings(war: War) -> list[Briefing]:
    return [briefing(war, game) for _, game in sorted(war.games.items())]


def _bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
    return bot.wandering_bot(prompts, scene(PUBLIC), rng)


def _keen_bot(prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
    return bot.keen_bot(prompts, scene(PUBLIC), rng)


def _has_secrets(war: War) -> bool:
    return bool(war.sealed_notes)


def _is_demo_ready(war: War) -> bool:
    """It is August, a three-way battle is on the table, and the other token is ready to use."""
    full = any(game.remnant and game.defence for game in war.games.values())
    return war.round in _DEMO_WEEKS and full and any(open_targets(war, holder) for holder in war.holders)


RULES: RuleSet[War, Details] = RuleSet(
    rulebook=RULEBOOK,
    state=War,
    season=LadderSeason(),
    lists=(MISSIONS,),
    player_counts=range(2, 31),
    entrant_fields=setup.ENTRANT_FIELDS,
    commands=(
        *(setup.Allot, setup.ShareOut, setup.Seed, setup.Open, SetDate, Challenge, Pass, SendRemnant, StayOut),
        *(options.Attack, options.Defend, options.Schedule, options.AgreeSize, SetMission),
        *(Hide, Reveal, Bombard, Blast, ReportResult, RuleUnplayed, Close),
        *(corrections.SetOwner, corrections.SetRemnant, corrections.SetLock, corrections.GiveToken),
        *(corrections.SetUniqueDefences, corrections.SetUnique, corrections.ReopenOptions, corrections.MoveOpening),
    ),
    bot_assumptions=bot.ASSUMPTIONS,
    clauses=SharedClauses(
        corrections="ladder/gm", season="ladder/season", ending="ladder/last-day", unplayed="ladder/unplayed"
    ),
    cartography=CARTOGRAPHY,
    follow_through=follow_through,
    prompts=prompts,
    gm_tools=gm_tools,
    standings=standings,
    briefings=_briefings,
    scene=scene,
    faults=faults,
    bot=_bot,
    keen_bot=_keen_bot,
    has_secrets=_has_secrets,
    set_up=setup.begin,
    demo=Demo(seed=19, entrants=tuple({"name": name} for name in _DEMO_PLAYERS), is_ready=_is_demo_ready),
)
