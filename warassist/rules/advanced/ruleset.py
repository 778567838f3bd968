"""The Advanced campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.ruleset import RuleSet, Whim
from warassist.engine.scene import Scene
from warassist.engine.standings import Standing
from warassist.rules.advanced import (
    RULEBOOK,
    attacks,
    battles,
    content,
    corrections,
    flow,
    house_rules,
    mending,
    movement,
    muster,
    prompts,
    results,
    scoring,
    setup,
    shopping,
    squads,
    unit_corrections,
    wargear,
)
from warassist.rules.advanced.bot import bot
from warassist.rules.advanced.briefing import briefing
from warassist.rules.advanced.faults import faults
from warassist.rules.advanced.keen_bot import ASSUMPTIONS, keen_bot
from warassist.rules.advanced.order import RollOrder
from warassist.rules.advanced.promotions import PricePromotion, Promote
from warassist.rules.advanced.prompts.tools import gm_tools
from warassist.rules.advanced.retreats import FallBack
from warassist.rules.advanced.scene import scene
from warassist.rules.advanced.season import AdvancedSeason
from warassist.rules.advanced.spying import Spy
from warassist.rules.advanced.war import War

_DEMO_TURN = 4


class Advanced(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = AdvancedSeason()
    lists = content.CHARACTER_ABILITIES, content.PSYKER_ABILITIES, content.MISSIONS
    player_counts = range(2, 7)
    entrant_blanks = setup.ENTRANT_BLANKS
    house_rule_blanks = house_rules.BLANKS
    commands = (
        *(setup.Allot, setup.BeginMuster, muster.Enlist, muster.Deploy, muster.Ready),
        *(RollOrder, Spy, attacks.Attack, attacks.Hold),
        *(battles.Support, battles.OpenFire, battles.Summon, battles.SetMission),
        *(results.ReportResult, results.RuleUnplayed, results.RunawayHit, FallBack),
        *(movement.Move, movement.Teleport, movement.WarpJump, movement.UseBooster, squads.Merge, squads.Split),
        *(mending.Recover, mending.PaidRepair, shopping.Buy, shopping.BuySpies, wargear.Equip, wargear.Discard),
        *(Promote, flow.Done),
        *(corrections.SetOwner, corrections.AwardGP, corrections.AwardPoints, PricePromotion),
        *(unit_corrections.CorrectUnit, unit_corrections.CorrectModels),
        *(unit_corrections.CorrectDamage, unit_corrections.CorrectProfile),
    )
    bot_assumptions = ASSUMPTIONS
    demo_seed = 2
    demo_entrants = tuple(
        {"name": name, "faction": "An invented sample army"} for name in ("Red", "Blue", "Green", "Gold")
    )

    def begin(
        self, board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step
    ) -> War:
        return setup.begin(board, entrants, house_rules, step)

    def follow_through(self, war: War, step: Step) -> None:
        flow.follow_through(war, step)

    def players(self, war: War) -> list[str]:
        return list(war.players)

    def turn_order(self, war: War) -> list[str]:
        return [placing.name for placing in war.order]

    def prompts(self, war: War) -> list[Prompt]:
        return list(prompts.prompts(war))

    def gm_tools(self, war: War) -> list[Prompt]:
        return list(gm_tools(war))

    def standings(self, war: War) -> list[Standing]:
        return scoring.standings(war)

    def briefings(self, war: War) -> list[Briefing]:
        return [briefing(war, battle) for battle in war.battles if battle.awaits_game and not war.verdict]

    def scene(self, war: War, seat: str) -> Scene:
        return scene(war, seat)

    def faults(self, war: War) -> Iterator[str]:
        return faults(war)

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], whim: Whim) -> dict[str, Any]:
        return bot(prompts, scene, whim)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], whim: Whim) -> dict[str, Any]:
        return keen_bot(prompts, scene, whim)

    def is_demo_ready(self, war: War) -> bool:
        """Earlier battles have left their mark, and another is on the table."""
        blooded = sum(army.wins + army.ties for army in war.players.values()) > 1
        return war.round >= _DEMO_TURN and blooded and not war.retreat and any(each.awaits_game for each in war.battles)
