"""Players of a house rule set arriving, at the start or later, and leaving."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from warassist.api.house.book import HouseBook
from warassist.api.house.scoring import declare
from warassist.api.house.state import Player, Settler, War
from warassist.board import Board
from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.mechanics.season import Season


class HouseSeason(Season[War]):
    entrant = Settler

    def __init__(self, book: HouseBook) -> None:
        self._book, self.clause, self.ending_clause = book, book.season, book.ending

    def begin(self, board: Board, entrants: Sequence[Mapping[str, Any]], step: Step) -> War:
        war = War(board=board, players={}, owners={})
        settlers = [validated(Settler, entrant, f"{entrant['name']}: ") for entrant in entrants]
        for settler in sorted(settlers, key=lambda settler: not settler.home):
            if refusal := self.cannot_join(war, settler, None):
                raise BadInput(f"{settler.name}: {refusal.text}")
            self.join(war, settler, None, step)
        war.players = {settler.name: war.players[settler.name] for settler in settlers}
        return war

    def cannot_join(self, war: War, settler: Settler, place: str | None) -> Refusal | None:
        if not (wish := place or settler.home):
            return Refusal("No free place is left to start from.", self.clause) if not _free(war) else None
        if not (home := war.board.find(wish)):
            return Refusal(f"There is no {war.board.noun} {wish} on this map.")
        return Refusal(f"{home} is {war.owners[home]}'s already.", self.clause) if home in war.owners else None

    def join(self, war: War, settler: Settler, place: str | None, step: Step) -> None:
        home = war.board.find(place or settler.home) or _roomiest(war)
        war.players[settler.name] = Player(name=settler.name, colour=settler.colour, home=home)
        war.owners[home] = settler.name
        step.say(f"{settler.name} starts at {home}.", self.clause)

    def leave(self, war: War, player: str, step: Step) -> None:
        war.players[player].out = True
        war.queue = [name for name in war.queue if name != player]
        war.owners = {place: owner for place, owner in war.owners.items() if owner != player}
        war.battles = {place: sides for place, sides in war.battles.items() if player not in sides}
        if sum(not each.out for each in war.players.values()) == 1:
            declare(war, self._book, step, by_rule=True)

    def end(self, war: War, step: Step) -> None:
        declare(war, self._book, step, by_rule=False)


def _free(war: War) -> list[str]:
    return [place for place in war.board if place not in war.owners]


def _roomiest(war: War) -> str:
    def room(place: str) -> float:
        return min(math.dist(war.board[place].centre, war.board[held].centre) for held in war.owners)

    return max(_free(war), key=room) if war.owners else war.board.corners()[0]
