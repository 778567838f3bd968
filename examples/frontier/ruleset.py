"""Frontier's state, commands and list of parts."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from examples.frontier import RULEBOOK
from warassist.engine.commands import PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt, button, form, pick_place
from warassist.engine.standings import Standing
from warassist.mechanics import battles, corrections, house_rules, land, scores, season
from warassist.mechanics.ruleset import RuleSet, SharedClauses
from warassist.mechanics.scenes import plain_scene
from warassist.mechanics.setup import Setup
from warassist.mechanics.simple_battles import SimpleBattle
from warassist.mechanics.turn_order import Contender
from warassist.mechanics.turn_queue import TurnQueueState

TURN, BATTLE, WINNING, GM = "frontier/turn", "frontier/battle", "frontier/winning", "frontier/gm"
GAME_SIZE, VP_PER_PLACE = 1000, 2


class HouseRules(house_rules.HouseRules):
    rounds: Annotated[int, house_rules.HouseRule("Rounds")] = Field(6, ge=1, le=100)


class War(TurnQueueState):
    house_rules: HouseRules
    battles: list[SimpleBattle] = []

    @property
    def open_battles(self) -> list[SimpleBattle]:
        return self.battles

    def contested(self, place: str) -> Refusal | None:
        return Refusal(f"{place} is being fought over.", BATTLE) if self.open_battle(place) else None


class Pass(PlayerCommand[War]):
    verb = "pass"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_turn(self.player, TURN)

    def apply(self, war: War, step: Step) -> None:
        war.moved.append(self.player)
        step.say(f"{self.player} passes.", TURN)


class Attack(PlayerCommand[War]):
    verb = "attack"
    place: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if war.owners.get(self.place) == self.player:
            return Refusal(f"{self.place} is {self.player}'s already.", TURN)
        return war.out_of_turn(self.player, TURN) or war.no_such_place(self.place) or war.contested(self.place)

    def objection(self, war: War) -> Refusal | None:
        if war.holdings(self.player) and self.place not in land.frontier(war, self.player):
            return Refusal(f"{self.place} does not border {self.player}'s land.", TURN)
        return None

    def apply(self, war: War, step: Step) -> None:
        war.moved.append(self.player)
        if holder := war.owners.get(self.place):
            war.battles.append(SimpleBattle(place=self.place, attacker=self.player, defender=holder, round=war.round))
            step.announce(f"{self.player} attacks {holder} at {self.place}.", BATTLE)
        else:
            war.set_owner(self.place, self.player)
            step.announce(f"{self.player} takes {self.place}.", TURN)


def settle(war: War, step: Step, battle: SimpleBattle, outcome: battles.Outcome, *, played: bool) -> None:
    war.battles.remove(battle)
    battles.record_battle(step, war.round, battle.place, battle.players, GAME_SIZE, outcome, played=played)
    war.set_owner(battle.place, outcome.winner(*battle.players) or battle.defender)
    step.announce(f"{war.owners[battle.place]} holds {battle.place} after the battle.", BATTLE)


class Result(battles.ReportResult[War, SimpleBattle]):
    winner: battles.PlayedOutcome

    def apply(self, war: War, step: Step) -> None:
        settle(war, step, self.battle(war), self.winner, played=True)


class Unplayed(battles.RuleUnplayed[War, SimpleBattle]):
    def settle(self, war: War, step: Step, battle: SimpleBattle, outcome: battles.Outcome) -> None:
        settle(war, step, battle, outcome, played=False)


class SetOwner(corrections.SetOwner[War]):
    def obstacle(self, war: War) -> Refusal | None:
        return super().obstacle(war) or war.contested(self.place)


class Season(season.Season[War]):
    def leave(self, war: War, player: str, step: Step) -> None:
        war.battles = [battle for battle in war.battles if player not in battle.players]
        super().leave(war, player, step)


def set_up(setup: Setup, step: Step) -> War:
    war = War(**setup.basics(), players={})
    season.join_entrants(war, setup, step)
    follow_through(war, step)
    return war


def follow_through(war: War, step: Step) -> None:
    """Once every move and result is in, begin the next round or end the campaign."""
    if war.verdict or war.to_move or war.battles:
        return
    if war.round >= war.house_rules.rounds:
        scores.declare_the_leaders(war, step, WINNING)
    else:
        war.start_round([Contender(name) for name in war.in_play], step.dice)
        step.say(f"Round {war.round}: {', then '.join(war.in_order)}.", TURN)


def standings(war: War) -> list[Standing]:
    held = {name: scores.each("Land", len(war.holdings(name)), VP_PER_PLACE) for name in war.players}
    return scores.ranked(scores.standing(war, name, [score]) for name, score in held.items())


def prompts(war: War) -> Iterator[Prompt]:
    if player := war.to_move:
        targets = [place for place in war.board if not Attack(player=player, place=place).check(war)]
        attack = form("Attack", Attack, pick_place("place", "Target", targets), player=player)
        actions = attack, button("Pass", Pass(player=player), war)
        yield Prompt(f"turn/{war.round}/{player}", (player,), "attack, or pass", actions)
    yield from (battle.prompt(Result, Unplayed) for battle in war.battles)


RULES: RuleSet[War, None] = RuleSet(
    rulebook=RULEBOOK,
    clauses=SharedClauses(corrections=GM, season=GM, unplayed=GM, ending=WINNING),
    state=War,
    player_counts=range(2, 9),
    set_up=set_up,
    season=Season(),
    commands=(Attack, Pass, Result, Unplayed, SetOwner, corrections.Award),
    follow_through=follow_through,
    turn_order=War.rolled_order,
    prompts=prompts,
    gm_tools=lambda war: [corrections.tool_group("Corrections", [SetOwner.form(war), corrections.Award.form(war)])],
    standings=standings,
    briefings=lambda war: [battle.briefing(GAME_SIZE) for battle in war.battles],
    scene=plain_scene,
    has_secrets=lambda war: False,
)
