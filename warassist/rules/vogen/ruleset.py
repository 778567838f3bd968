"""The Vogen campaign, as the engine sees it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.commands import Command
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.scene import Scene
from warassist.engine.standings import Standing
from warassist.mechanics.ruleset import Rng, RuleSet
from warassist.mechanics.sides import SIDE_FIELD
from warassist.rules.vogen import RULEBOOK, house_rules
from warassist.rules.vogen.battle import preparation, results
from warassist.rules.vogen.battle.missions import MISSIONS
from warassist.rules.vogen.battle.palace import GiveUp
from warassist.rules.vogen.battle.spaceport import DeepStrike
from warassist.rules.vogen.bots import bot
from warassist.rules.vogen.bots.faults import faults
from warassist.rules.vogen.setup import begin as setup
from warassist.rules.vogen.setup.locations import Mark
from warassist.rules.vogen.state import Phase, War
from warassist.rules.vogen.turn import corrections, flow, pins, scoring, typed_orders
from warassist.rules.vogen.turn.reveal import Reveal
from warassist.rules.vogen.turn.season import VogenSeason
from warassist.rules.vogen.view import prompts
from warassist.rules.vogen.view.briefing import briefing
from warassist.rules.vogen.view.scene import scene

_DEMO_TURN = 9


class Vogen(RuleSet[War]):
    rulebook = RULEBOOK
    state = War
    season = VogenSeason()
    lists = (MISSIONS,)
    player_counts = range(2, 21)
    entrant_fields = (SIDE_FIELD,)
    house_rule_fields = house_rules.FIELDS
    commands = (
        *(setup.Shortlist, setup.ChangeSide, setup.Deal),
        *(pins.Pin, pins.Pass, typed_orders.TypeIn, typed_orders.Late, typed_orders.Peek, typed_orders.Look, Reveal),
        *(preparation.RollMissions, preparation.Agree, preparation.StandIn, DeepStrike),
        *(results.ReportResult, results.RuleUnplayed, GiveUp),
        *(corrections.SetOwner, corrections.AwardVP, corrections.SetMission, corrections.GMPlays),
    )
    bot_assumptions = bot.ASSUMPTIONS
    demo_seed = 18
    demo_entrants = tuple(
        {"name": name, "side": side}
        for name, side in (("Red", "Chaos"), ("Purple", "Chaos"), ("Blue", "Tau"), ("Gold", "Tau"))
    )

    def begin(
        self, board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step
    ) -> War:
        return setup.begin(board, entrants, house_rules, step)

    def follow_through(self, war: War, step: Step) -> None:
        flow.follow_through(war, step)

    def players(self, war: War) -> list[str]:
        return list(war.players)

    def prompts(self, war: War) -> list[Prompt]:
        return list(prompts.prompts(war))

    def gm_tools(self, war: War) -> list[Prompt]:
        return list(prompts.gm_tools(war))

    def standings(self, war: War) -> list[Standing]:
        return scoring.standings(war)

    def briefings(self, war: War) -> list[Briefing]:
        return [briefing(war, game) for game in war.open_games if game.mission and not war.verdict]

    def scene(self, war: War, seat: str) -> Scene:
        return scene(war, seat)

    def faults(self, war: War) -> Iterator[str]:
        return faults(war)

    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.bot(prompts, scene, rng)

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        return bot.keen_bot(prompts, scene, rng)

    def has_secrets(self, war: War) -> bool:
        return bool(war.orders) and not war.opening

    def look_at_secrets(self, war: War, player: str, *, by_link: bool) -> Command[War] | None:
        look = typed_orders.Look(at=player, by_link=by_link)
        return look if look.binds_the_gm(war) else None

    def is_demo_ready(self, war: War) -> bool:
        """The city is filling up. The Palace is under attack, and a game of another kind is on the next table."""
        kinds = {game.encounter for game in war.open_games}
        siege = any(war.board[game.place].mark == Mark.PALACE and game.place in war.owners for game in war.open_games)
        return war.round >= _DEMO_TURN and war.phase is Phase.GAMES and siege and len(kinds) > 1
