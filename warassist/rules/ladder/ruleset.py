"""The Ladder campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.seats import PUBLIC
from warassist.engine.standings import Standing
from warassist.mechanics.ruleset import Rng, RuleSet
from warassist.rules.ladder import RULEBOOK, house_rules
from warassist.rules.ladder.battle import options
from warassist.rules.ladder.battle.bombardment import Blast, Bombard
from warassist.rules.ladder.battle.concealment import Hide, Reveal
from warassist.rules.ladder.battle.missions import MISSIONS, SetMission
from warassist.rules.ladder.battle.remnants import SendRemnant, StayOut
from warassist.rules.ladder.battle.results import ReportResult, RuleUnplayed
from warassist.rules.ladder.bots import bot
from warassist.rules.ladder.bots.faults import faults
from warassist.rules.ladder.setup import begin as setup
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
from warassist.rules.ladder.view.gm_tools import gm_tools
from warassist.rules.ladder.view.prompts import prompts
from warassist.rules.ladder.view.scene import scene

_DEMO_WEEKS = range(6, 9)
_DEMO_PLAYERS = "Red", "Blue", "Green", "Orange", "Purple", "White"


class Ladder(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = LadderSeason()
    lists = (MISSIONS,)
    player_counts = range(2, 31)
    entrant_fields = setup.ENTRANT_FIELDS
    house_rule_fields = house_rules.FIELDS
    commands = (
        *(setup.Allot, setup.ShareOut, setup.Seed, setup.Open, SetDate, Challenge, Pass, SendRemnant, StayOut),
        *(options.Attack, options.Defend, options.Schedule, options.AgreeSize, SetMission),
        *(Hide, Reveal, Bombard, Blast, ReportResult, RuleUnplayed, Close),
        *(corrections.SetOwner, corrections.SetRemnant, corrections.SetLock, corrections.GiveToken),
        *(corrections.SetUniqueDefences, corrections.SetUnique, corrections.ReopenOptions, corrections.MoveOpening),
    )
    bot_assumptions = bot.ASSUMPTIONS
    demo_seed = 19
    demo_entrants = tuple({"name": name} for name in _DEMO_PLAYERS)

    def begin(
        self, board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step
    ) -> War:
        return setup.begin(board, entrants, house_rules, step)

    def follow_through(self, war: War, step: Step) -> None:
        follow_through(war, step)

    def players(self, war: War) -> list[str]:
        return list(war.players)

    def prompts(self, war: War) -> list[Prompt]:
        return list(prompts(war))

    def gm_tools(self, war: War) -> list[Prompt]:
        return list(gm_tools(war))

    def standings(self, war: War) -> list[Standing]:
        return standings(war)

    def briefings(self, war: War) -> list[Briefing]:
        return [briefing(war, game) for _, game in sorted(war.games.items())]

    def scene(self, war: War, seat: str) -> Scene:
        return scene(war, seat)

    def faults(self, war: War) -> Iterator[str]:
        return faults(war)

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.wandering_bot(prompts, scene(PUBLIC), rng)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.keen_bot(prompts, scene(PUBLIC), rng)

    def has_secrets(self, war: War) -> bool:
        return bool(war.sealed_notes)

    def is_demo_ready(self, war: War) -> bool:
        """It is August, a three-way battle is on the table, and the other token is ready to use."""
        full = any(game.remnant and game.defence for game in war.games.values())
        return war.round in _DEMO_WEEKS and full and any(open_targets(war, holder) for holder in war.holders)
