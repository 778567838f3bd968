"""The Ladder campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.ruleset import RuleSet, Whim
from warassist.engine.scene import Scene
from warassist.engine.seats import PUBLIC
from warassist.engine.standings import Standing
from warassist.rules.ladder import RULEBOOK, bot, corrections, house_rules, options, setup
from warassist.rules.ladder.bombardment import Blast, Bombard
from warassist.rules.ladder.briefing import briefing
from warassist.rules.ladder.challenges import Challenge
from warassist.rules.ladder.concealment import Hide, Reveal
from warassist.rules.ladder.ending import Close
from warassist.rules.ladder.faults import faults
from warassist.rules.ladder.flow import follow_through
from warassist.rules.ladder.gm_tools import gm_tools
from warassist.rules.ladder.missions import MISSIONS, SetMission
from warassist.rules.ladder.passing_time import SetDate
from warassist.rules.ladder.prompts import prompts
from warassist.rules.ladder.remnants import SendRemnant, StayOut
from warassist.rules.ladder.results import ReportResult, RuleUnplayed
from warassist.rules.ladder.scene import scene
from warassist.rules.ladder.scoring import standings
from warassist.rules.ladder.season import LadderSeason
from warassist.rules.ladder.targets import open_targets
from warassist.rules.ladder.tokens import Pass
from warassist.rules.ladder.war import War

_DEMO_WEEKS = range(6, 9)
_DEMO_PLAYERS = "Red", "Blue", "Green", "Orange", "Purple", "White"


class Ladder(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = LadderSeason()
    lists = (MISSIONS,)
    player_counts = range(2, 31)
    entrant_blanks = setup.ENTRANT_BLANKS
    house_rule_blanks = house_rules.BLANKS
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

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], whim: Whim) -> dict[str, Any]:
        return bot.wandering_bot(prompts, scene(PUBLIC), whim)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], whim: Whim) -> dict[str, Any]:
        return bot.keen_bot(prompts, scene(PUBLIC), whim)

    def has_secrets(self, war: War) -> bool:
        return bool(war.sealed_notes)

    def is_demo_ready(self, war: War) -> bool:
        """It is August, a three-way battle is on the table, and the other token is ready to use."""
        full = any(game.remnant and game.defence for game in war.games.values())
        return war.round in _DEMO_WEEKS and full and any(open_targets(war, holder) for holder in war.holders)
