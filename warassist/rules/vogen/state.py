"""The state of a Vogen campaign."""

from enum import StrEnum
from typing import Any

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model
from warassist.mechanics.sides import SidedPlayer, SidedState
from warassist.rules.vogen.battle.state import Game
from warassist.rules.vogen.calculators.victory_points import territory_vp
from warassist.rules.vogen.house_rules import HouseRules, Perks
from warassist.rules.vogen.setup.city import marked
from warassist.rules.vogen.setup.locations import Mark
from warassist.uploads.names import same_name


class Phase(StrEnum):
    SET_UP = "set-up"
    PINS = "pins"
    REVEALED = "revealed"
    GAMES = "games"


class Player(SidedPlayer):
    banked: float = 0.0
    """Their VP at the last count, or the sum of all counts where VP are added up."""


class Order(Model):
    place: str | None
    """None for a pass. Until the reveal, only the player's side may learn it."""
    known_to_gm: bool = False
    peeked: bool = False
    """The GM has asked to see it. One that they only typed in stays off their screen, which others may glance at."""


class Opening(Model):
    """Who held what at the reveal. Briefings are read from this, so no result can change one."""

    owners: dict[str, str]
    perks: Perks


class PalaceLoss(Model):
    """The further pins that a player must give up for losing the Palace."""

    player: str
    place: str
    pins: int
    """How many pins have yet to come off."""


def _move_awards(saved: dict[str, Any]) -> None:
    """Version 1 kept the GM's awards on each player."""
    saved["awards"] = {name: vp for name, player in saved["players"].items() if (vp := player.pop("awarded", 0))}


class War(SidedState):
    """A Vogen campaign. `round` counts the reveals, so the orders being sealed are for the turn after it."""

    migrations = {2: _move_awards}

    house_rules: HouseRules
    players: dict[str, Player]
    sides: tuple[str, str]
    phase: Phase = Phase.SET_UP
    shortlist: list[str] = []
    gm_plays: str | None = None
    gm_locked: bool = False
    """The GM has learnt another player's order this turn, so their own must stand."""
    orders: dict[str, Order] = {}
    opening: Opening | None = None
    games: list[Game] = []
    """This turn's games, settled or not."""
    palace_losses: list[PalaceLoss] = []
    last_opening: Opening | None = None
    """The opening of the last turn to be closed."""

    @property
    def turn(self) -> int:
        return self.round if self.opening else self.round + 1

    @property
    def awaited(self) -> list[str]:
        """The players whose order is not in."""
        return [name for name in self.in_play if name not in self.orders]

    @property
    def control(self) -> dict[str, str]:
        """Who held each place at the start of the turn."""
        return self.opening.owners if self.opening else self.owners

    @property
    def open_battles(self) -> list[Game]:
        return [game for game in self.games if not game.outcome]

    def value(self, place: str) -> float:
        return territory_vp(self.board[place].value, house_rules=self.house_rules)

    def sharers(self, player: str) -> tuple[str, ...]:
        """Return the players whose perks count as this player's: the whole side if perks are shared."""
        perks = self.opening.perks if self.opening else self.house_rules.perks
        return self.allies(player) if perks is Perks.SHARED else (player,)

    def perk(self, player: str, mark: Mark) -> list[str]:
        """Return the places with this mark whose rule works for the player this turn."""
        return [place for place in marked(self.board, mark) if self.control.get(place) in self.sharers(player)]

    def open_battle(self, place: str) -> Game | None:
        """Return the open game with this id. A second game's id is no place's name, so letter case is ignored here."""
        return next((game for game in self.open_battles if same_name(game.id, place)), None)

    def being_fought_over(self, place: str) -> Refusal | None:
        if any(game.place == place for game in self.open_battles):
            return Refusal(f"{place} is being fought over. Settle its game first.", "vogen/unplayed")
        return None
