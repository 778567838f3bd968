"""The commands of a house rule set. Each logs its own line, and has club rules carry it out."""

from warassist.api.house.book import Topic
from warassist.api.house.frame import ATTACK, unlogged
from warassist.api.house.position import Position
from warassist.api.house.state import War
from warassist.engine.commands import PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step
from warassist.errors import BadInput
from warassist.mechanics.battles import GameScore, Outcome, PlayedOutcome, ReportResult, log_scores
from warassist.rules.club import state as club
from warassist.rules.club.battle import names, results
from warassist.rules.club.battle.state import Battle
from warassist.rules.club.turn import orders


def said(clause: str, words: object) -> str | None:
    """Return what a club's function returned, or raise `BadInput` unless that is a sentence or nothing."""
    if words and not isinstance(words, str):
        raise BadInput(f"The clause “{clause}” must return a sentence or None, not {words!r}.")
    return str(words) if words else None


class Pass(PlayerCommand[War]):
    verb = "pass"

    def obstacle(self, war: War) -> Refusal | None:
        if not war.to_move:
            return Refusal("Everyone has moved, and the round waits for its battles.", war.rulebook.battle)
        return None if war.to_move == self.player else Refusal(f"It is {war.to_move}'s turn.", war.rulebook.turn)

    def apply(self, war: War, step: Step) -> None:
        step.say(f"{self.player} passes.", war.rulebook.turn)
        with unlogged(step):
            orders.Pass(player=self.player).apply(war, step)


class Attack(Pass):
    verb = "attack"
    place: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_place(self.place):
            return refusal
        if war.owners.get(self.place) == self.player:
            return Refusal(f"{self.place} is {self.player}'s already.", war.rulebook.turn)
        if war.open_battle(self.place):
            return Refusal(f"{self.place} is being fought over already.", war.rulebook.battle)
        return super().obstacle(war)

    def objection(self, war: War) -> Refusal | None:
        for clause, written in war.rulebook.on(Topic.ATTACKS).items():
            if reason := said(written.title, written.function(Position(war), self.player, self.place)):
                return Refusal(reason, clause)
        return None

    def apply(self, war: War, step: Step) -> None:
        if defender := war.owners.get(self.place):
            step.announce(f"{self.player} attacks {defender} at {self.place}.", war.rulebook.battle)
        else:
            step.announce(f"{self.player} takes {self.place}.", war.rulebook.turn)
        with unlogged(step):
            orders.GiveOrder(player=self.player, name=ATTACK, place=self.place).apply(war, step)


class Result(ReportResult[War, Battle]):
    winner: PlayedOutcome
    attacker_score: GameScore = None
    defender_score: GameScore = None

    def report_subject(self) -> str:
        return self.place

    def apply(self, war: War, step: Step) -> None:
        battle = self.battle(war)
        _announce(war, step, battle, self.winner)
        scores = log_scores(step, battle.players, self.winner, (self.attacker_score, self.defender_score))
        results.settle(war, step, battle, names.Result(self.winner.winner(0, 1), played=True), scores)


class RuleUnplayed(results.RuleUnplayed):
    def settle(self, war: club.War, step: Step, battle: Battle, outcome: Outcome) -> None:
        _announce(war, step, battle, outcome)
        with unlogged(step):
            super().settle(war, step, battle, outcome)


def _announce(war: club.War, step: Step, battle: Battle, outcome: Outcome) -> None:
    assert isinstance(war, War)
    attacker, defender = battle.players
    if winner := outcome.winner(attacker, defender):
        text = f"{winner} beats {outcome.loser(attacker, defender)} at {battle.place}."
    elif outcome is Outcome.DRAW:
        text = f"{attacker} and {defender} draw at {battle.place}."
    else:
        text = f"The battle at {battle.place} is void."
    step.announce(text, war.rulebook.battle)
