"""The Endurance campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.standings import Standing
from warassist.mechanics.ruleset import Rng, RuleSet
from warassist.rules.endurance import RULEBOOK, house_rules
from warassist.rules.endurance.battle import rulings
from warassist.rules.endurance.battle.fallbacks import FallBack
from warassist.rules.endurance.battle.losses import Resolve
from warassist.rules.endurance.battle.missions import MISSIONS, Assign
from warassist.rules.endurance.battle.reports import EnterReports, Report
from warassist.rules.endurance.bots import bot
from warassist.rules.endurance.bots.faults import faults
from warassist.rules.endurance.calculators.comparison import BANDS
from warassist.rules.endurance.setup import begin as setup
from warassist.rules.endurance.setup.deck import DECK
from warassist.rules.endurance.state import Phase, War
from warassist.rules.endurance.turn import cards, corrections, flow, orders
from warassist.rules.endurance.turn.clashes import GoAhead
from warassist.rules.endurance.turn.scoring import standings
from warassist.rules.endurance.turn.season import EnduranceSeason
from warassist.rules.endurance.view.briefing import briefing
from warassist.rules.endurance.view.gm_tools import gm_tools
from warassist.rules.endurance.view.prompts import prompts
from warassist.rules.endurance.view.scene import scene

_DEMO_WEEK = 5


class Endurance(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = EnduranceSeason()
    lists = DECK, BANDS, MISSIONS
    player_counts = range(2, 31)
    entrant_fields = setup.ENTRANT_FIELDS
    house_rule_fields = house_rules.FIELDS
    commands = (
        *(setup.Deploy, flow.RollInitiative, cards.PlayCard, GoAhead, cards.LetLapse, cards.OpenNote),
        *(orders.Move, orders.Hold, orders.GoFirst, orders.MissedOrders),
        *(Assign, Report, EnterReports, rulings.Extend, rulings.JudgeGame, rulings.RuleUnplayed, Resolve, FallBack),
        *(corrections.SetOwner, corrections.AdjustEL, corrections.PlaceUnit, corrections.AddUnit, corrections.Award),
    )
    bot_assumptions = bot.ASSUMPTIONS
    games_per_battle = 2
    demo_seed = 7
    demo_entrants = (
        {"name": "Blue", "side": "Imperium", "faction": "Space Marines"},
        {"name": "Teal", "side": "Imperium", "faction": "Imperial Guard"},
        {"name": "Red", "side": "Chaos", "faction": "Chaos Marines"},
        {"name": "Orange", "side": "Chaos", "faction": "Daemons"},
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
        return [player for placing in war.initiative for player in war.members(placing.name)]

    def prompts(self, war: War) -> list[Prompt]:
        return list(prompts(war))

    def gm_tools(self, war: War) -> list[Prompt]:
        return list(gm_tools(war))

    def standings(self, war: War) -> list[Standing]:
        return standings(war)

    def briefings(self, war: War) -> list[Briefing]:
        on_the_table = war.phase in (Phase.MOVES, Phase.BATTLES) and not war.verdict
        return [briefing(war, battle) for battle in war.battles if on_the_table]

    def scene(self, war: War, seat: str) -> Scene:
        return scene(war, seat)

    def faults(self, war: War) -> Iterator[str]:
        return faults(war)

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.bot(prompts, scene, rng)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.keen_bot(prompts, scene, rng)

    def has_secrets(self, war: War) -> bool:
        sealed = (each.game for battle in war.battles if not battle.opened for each in battle.combatants)
        return bool(war.orders or any(sealed) or any(side.hand for side in war.sides.values()))

    def is_demo_ready(self, war: War) -> bool:
        """Sunday of a week in the thick of it: two battles, with some reports in and some owed."""
        reports = sum(each.game is not None for battle in war.battles for each in battle.combatants)
        undecided = sum(not battle.result for battle in war.battles)
        holding = all(side.hand for side in war.sides.values())
        return war.round == _DEMO_WEEK and undecided > 1 and reports == 1 and holding
