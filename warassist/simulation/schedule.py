"""Fitting a campaign's games into evenings."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence


class Schedule:
    """Books each game on the first evening that it could be played, with as many tables as are needed.

    A player has one game an evening. A game comes after every game whose result was in when it was declared.
    """

    def __init__(self) -> None:
        self.evenings = 0
        self.games: Counter[str] = Counter()
        """By player."""
        self._busy: set[tuple[str, int]] = set()
        self._declared: dict[str, int] = {}

    def declare(self, places: Iterable[str]) -> None:
        """Note games as they become known. One that is known already keeps its date."""
        for place in places:
            self._declared.setdefault(place, self.evenings)

    def strike_out(self, place: str) -> None:
        self._declared.pop(place, None)

    def book(self, place: str, tables: Sequence[Collection[str]]) -> None:
        """Put a battle's games on the first free evenings. `tables` has the players of each game."""
        after = self._declared.pop(place, self.evenings)
        for players in tables:
            evening = after + 1
            while any((player, evening) in self._busy for player in players):
                evening += 1
            self._busy.update((player, evening) for player in players)
            self.games.update(players)
            self.evenings = max(self.evenings, evening)
