"""The state of a campaign under a house rule set."""

from warassist.engine.fields import Words
from warassist.engine.state import Entrant, State


class Settler(Entrant):
    home: Words = ""
    """Left out, it is the free place that is farthest from everyone."""


class Player(Settler):
    wins: int = 0
    out: bool = False


class War(State):
    players: dict[str, Player]
    owners: dict[str, str]
    queue: list[str] = []
    """Those who have yet to move this round."""
    battles: dict[str, tuple[str, str]] = {}
    """The attacker and the defender, by place."""

    def holdings(self, player: str) -> list[str]:
        return [place for place in self.board if self.owners.get(place) == player]
