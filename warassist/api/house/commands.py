"""The steps of a house rule set: attack, pass, and report a result."""

from typing import ClassVar, Literal

from warassist.api.house.book import HouseBook, Topic
from warassist.api.house.position import Position
from warassist.api.house.state import War
from warassist.engine.commands import Command, PlayerCommand, Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step
from warassist.errors import BadInput


def said(clause: str, words: object) -> str | None:
    """What a club's function returned, which must be a sentence or nothing."""
    if words and not isinstance(words, str):
        raise BadInput(f"The clause “{clause}” must return a sentence or None, not {words!r}.")
    return str(words) if words else None


class Pass(PlayerCommand[War]):
    verb = "pass"
    book: ClassVar[HouseBook]

    def obstacle(self, war: War) -> Refusal | None:
        if not war.queue:
            return Refusal("Everyone has moved, and the round waits for its battles.", self.book.battle)
        return None if war.queue[0] == self.player else Refusal(f"It is {war.queue[0]}'s turn.", self.book.turn)

    def apply(self, war: War, step: Step) -> None:
        step.say(f"{war.queue.pop(0)} passes.", self.book.turn)


class Attack(Pass):
    verb = "attack"
    place: PlaceName

    def obstacle(self, war: War) -> Refusal | None:
        if self.place not in war.board:
            return Refusal(f"There is no {war.board.noun} {self.place} on this map.")
        if war.owners.get(self.place) == self.player:
            return Refusal(f"{self.place} is {self.player}'s already.", self.book.turn)
        if self.place in war.battles:
            return Refusal(f"{self.place} is being fought over already.", self.book.battle)
        return super().obstacle(war)

    def objection(self, war: War) -> Refusal | None:
        for clause, written in self.book.on(Topic.ATTACKS).items():
            if reason := said(written.title, written.function(Position(war), self.player, self.place)):
                return Refusal(reason, clause)
        return None

    def apply(self, war: War, step: Step) -> None:
        war.queue.pop(0)
        if defender := war.owners.get(self.place):
            war.battles[self.place] = self.player, defender
            step.announce(f"{self.player} attacks {defender} at {self.place}.", self.book.battle)
        else:
            war.owners[self.place] = self.player
            step.announce(f"{self.player} takes {self.place}.", self.book.turn)


class Result(Command[War]):
    verb = "result"
    book: ClassVar[HouseBook]
    place: PlaceName
    winner: Literal["attacker", "defender", "draw"]

    def seats(self, war: War) -> tuple[str, ...]:
        return war.battles.get(self.place, ())

    def matter(self) -> str:
        return self.place

    def obstacle(self, war: War) -> Refusal | None:
        return None if self.place in war.battles else Refusal(f"There is no battle at {self.place}.", self.book.battle)

    def apply(self, war: War, step: Step) -> None:
        sides = war.battles.pop(self.place)
        step.record_battle(war.round, self.place, sides, None, self.winner, played=True)
        if self.winner == "draw":
            step.announce(f"{sides[0]} and {sides[1]} draw at {self.place}.", self.book.battle)
            return
        winner, loser = sides if self.winner == "attacker" else reversed(sides)
        war.players[winner].wins += 1
        war.owners[self.place] = winner
        step.announce(f"{winner} beats {loser} at {self.place}.", self.book.battle)
