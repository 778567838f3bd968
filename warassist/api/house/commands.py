"""The commands of a house rule set: attack, pass, and report a result."""

from warassist.api.house.book import Topic
from warassist.api.house.position import Position
from warassist.api.house.state import Battle, War
from warassist.engine.commands import PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step
from warassist.errors import BadInput
from warassist.mechanics.battles import GameScore, PlayedOutcome, ReportResult, log_scores, record_battle


def said(clause: str, words: object) -> str | None:
    """Return what a club's function returned, or raise `BadInput` unless that is a sentence or nothing."""
    if words and not isinstance(words, str):
        raise BadInput(f"The clause “{clause}” must return a sentence or None, not {words!r}.")
    return str(words) if words else None


class Pass(PlayerCommand[War]):
    verb = "pass"

    def obstacle(self, war: War) -> Refusal | None:
        if not war.queue:
            return Refusal("Everyone has moved, and the round waits for its battles.", war.book.battle)
        return None if war.queue[0] == self.player else Refusal(f"It is {war.queue[0]}'s turn.", war.book.turn)

    def apply(self, war: War, step: Step) -> None:
        step.say(f"{war.queue.pop(0)} passes.", war.book.turn)


class Attack(Pass):
    verb = "attack"
    place: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_place(self.place):
            return refusal
        if war.owners.get(self.place) == self.player:
            return Refusal(f"{self.place} is {self.player}'s already.", war.book.turn)
        if self.place in war.battles:
            return Refusal(f"{self.place} is being fought over already.", war.book.battle)
        return super().obstacle(war)

    def objection(self, war: War) -> Refusal | None:
        for clause, written in war.book.on(Topic.ATTACKS).items():
            if reason := said(written.title, written.function(Position(war), self.player, self.place)):
                return Refusal(reason, clause)
        return None

    def apply(self, war: War, step: Step) -> None:
        war.queue.pop(0)
        if defender := war.owners.get(self.place):
            war.battles[self.place] = self.player, defender
            step.announce(f"{self.player} attacks {defender} at {self.place}.", war.book.battle)
        else:
            war.owners[self.place] = self.player
            step.announce(f"{self.player} takes {self.place}.", war.book.turn)


class Result(ReportResult[War, Battle]):
    winner: PlayedOutcome
    attacker_score: GameScore = None
    defender_score: GameScore = None

    def report_subject(self) -> str:
        return self.place

    def apply(self, war: War, step: Step) -> None:
        sides = war.battles.pop(self.place)
        if winner := self.winner.winner(*sides):
            war.players[winner].wins += 1
            war.owners[self.place] = winner
            step.announce(f"{winner} beats {self.winner.loser(*sides)} at {self.place}.", war.book.battle)
        else:
            step.announce(f"{sides[0]} and {sides[1]} draw at {self.place}.", war.book.battle)
        scores = log_scores(step, sides, self.winner, (self.attacker_score, self.defender_score))
        record_battle(step, war.round, self.place, sides, None, self.winner, played=True, **scores)
