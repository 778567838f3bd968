"""The state of a campaign under a house rule set."""

from typing import NamedTuple

from warassist.api.house.book import HouseBook
from warassist.engine.fields import Words
from warassist.mechanics.state import CampaignState, Entrant, Participant


class Settler(Entrant):
    home: Words = ""
    """Left out, it is the free place that is farthest from everyone."""


class Player(Settler, Participant):
    wins: int = 0


class Battle(NamedTuple):
    place: str
    players: tuple[str, str]


class War(CampaignState):
    players: dict[str, Player]
    queue: list[str] = []
    """Those who have yet to move this round."""
    battles: dict[str, tuple[str, str]] = {}
    """The attacker and the defender, by place."""

    @property
    def book(self) -> HouseBook:
        """The club's clauses, each with its function."""
        assert isinstance(self.rules.rulebook, HouseBook)
        return self.rules.rulebook

    @property
    def open_battles(self) -> list[Battle]:
        return [Battle(place, players) for place, players in self.battles.items()]
