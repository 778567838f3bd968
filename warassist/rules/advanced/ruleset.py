"""The Advanced campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.standings import Standing
from warassist.mechanics.ruleset import Rng, RuleSet
from warassist.rules.advanced import RULEBOOK, house_rules
from warassist.rules.advanced.battle import forces, results
from warassist.rules.advanced.battle.retreats import FallBack
from warassist.rules.advanced.bots.bot import bot
from warassist.rules.advanced.bots.faults import faults
from warassist.rules.advanced.bots.keen_bot import ASSUMPTIONS, keen_bot
from warassist.rules.advanced.setup import begin as setup
from warassist.rules.advanced.setup import content, muster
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
from warassist.rules.advanced.view.prompts.tools import gm_tools
from warassist.rules.advanced.view.scene import scene

_DEMO_TURN = 4


class Advanced(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = AdvancedSeason()
    lists = content.CHARACTER_ABILITIES, content.PSYKER_ABILITIES, content.MISSIONS
    player_counts = range(2, 7)
    entrant_fields = setup.ENTRANT_FIELDS
    house_rule_fields = house_rules.FIELDS
    commands = (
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

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot(prompts, scene, rng)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return keen_bot(prompts, scene, rng)

    def is_demo_ready(self, war: War) -> bool:
        """Earlier battles have left their mark, and another is on the table."""
        blooded = sum(army.wins + army.ties for army in war.players.values()) > 1
        return war.round >= _DEMO_TURN and blooded and not war.retreat and any(each.awaits_game for each in war.battles)
