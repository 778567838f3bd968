"""What the clauses of a house rule set may ask of the campaign."""

from typing import TYPE_CHECKING, Any

from warassist.board import Place
from warassist.engine.words import listed
from warassist.errors import BadInput

if TYPE_CHECKING:
    from warassist.api.house.state import Player, War


class Position:
    """The campaign as it stands, handed to each clause of a `HouseRuleSet`. It can be read, but not changed."""

    def __init__(self, war: Any) -> None:
        self._war: War = war

    @property
    def round(self) -> int:
        """The number of the round in play."""
        return self._war.round

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names."""
        return tuple(self._war.players)

    def holdings(self, player: str) -> list[str]:
        """The places that a player holds."""
        return self._war.holdings(self._player(player).name)

    def home(self, player: str) -> str:
        """Where a player started, whoever holds it now."""
        return self._player(player).home

    def wins(self, player: str) -> int:
        """How many battles a player has won."""
        return self._player(player).wins

    def owner(self, place: str) -> str | None:
        """Who holds a place, or `None` if it is free."""
        return self._war.owners.get(self._place(place).id)

    def neighbours(self, place: str) -> tuple[str, ...]:
        """The places that border a place."""
        return self._place(place).neighbours

    def terrain(self, place: str) -> str:
        """As the map names it, such as "forest" or "city"."""
        return self._place(place).terrain

    def _player(self, name: str) -> "Player":
        if name not in self._war.players:
            raise BadInput(f"There is no player called {name!r}. The players are {listed(self.players)}.")
        return self._war.players[name]

    def _place(self, name: str) -> Place:
        board = self._war.board
        if not (place := board.find(name)):
            raise BadInput(f"There is no {board.noun} {name!r} on this map.")
        return board[place]
