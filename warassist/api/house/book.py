"""A house rule set's rulebook: the clauses of the frame, and those that the club wrote, each with its function."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from warassist.engine.clauses import Clause, Origin, Rulebook, TableTalk
from warassist.engine.words import counted, halves


class Topic(StrEnum):
    ATTACKS = "Attacks"
    BATTLES = "Battles"
    SCORING = "Scoring"


@dataclass(frozen=True)
class Written:
    topic: Topic
    title: str
    text: str
    function: Callable[..., Any]


def slug(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title.casefold()).strip("-")


_TURN = (
    "In each round every player attacks one place, or passes. A place that nobody holds is taken at once. "
    "The first move goes round the table, one seat each round."
)
_BATTLE = (
    "An attack on a rival's place is settled on the tabletop, and only a win takes the place. The round ends once "
    "every result is in. A player who is then left with no land is out."
)
_SEASON = (
    "Each player starts with one place, their home. A newcomer moves from the next round on. A player who leaves "
    "gives up their land, and their battles are off."
)
_GM = "The GM can set an owner, award VP, and rule that a battle which was not played is forfeit, drawn or void."


class HouseBook(Rulebook):
    def __init__(self, title: str, written: Sequence[Written], rounds: int, target: float | None) -> None:
        super().__init__(f"house-{slug(title)}", title, "A house rule set.")
        self.rounds, self.target = rounds, target
        keys = "turn", "battle", "ending", "season", "gm"
        self.turn, self.battle, self.ending, self.season, self.gm = ids = [f"{self.name}/{key}" for key in keys]
        sooner = f", or sooner if someone ends a round on {halves(target)} VP" if target else ""
        ending = f"The most VP wins after {counted(rounds, 'round')}{sooner}. So does the last player with any land."
        titles = "A turn", "A battle", "Winning", "Players", "The GM's corrections"
        frame = zip(ids, titles, (_TURN, _BATTLE, ending, _SEASON, _GM), strict=True)
        self._written = {f"{self.name}/{each.topic.lower()}-{slug(each.title)}": each for each in written}
        self.clauses = {id: Clause(id, "The campaign", title, text, Origin.HOUSE) for id, title, text in frame}
        for id, each in self._written.items():
            scores = (each.title,) if each.topic is Topic.SCORING else ()
            self.clauses[id] = Clause(id, each.topic, each.title, each.text, Origin.HOUSE, scores=scores)
        own = (self.clauses[id] for id in (self.ending, *self._written))
        self.wording = {f"{each.topic}: {each.title}": each.text for each in own}
        """The text of each clause that the club has a say in, by its topic and title."""
        self.talk = TableTalk(commands={"attack": "attack, take, capture, invade, enter", "result": "report on"})

    def on(self, topic: Topic) -> dict[str, Written]:
        """Return the club's clauses on one topic, by id."""
        return {id: each for id, each in self._written.items() if each.topic is topic}
