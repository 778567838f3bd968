"""The state of a Vogen campaign, and the plain questions that can be asked of it."""

from enum import StrEnum

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model
from warassist.engine.words import listed
from warassist.mechanics.sides import SidedEntrant
from warassist.mechanics.state import CampaignState, Participant
from warassist.rules.vogen.battle.state import Game
from warassist.rules.vogen.house_rules import HouseRules, Perks
from warassist.rules.vogen.setup.city import marked
from warassist.rules.vogen.setup.locations import Mark
from warassist.uploads.names import same_name


class Phase(StrEnum):
    SET_UP = "set-up"
    PINS = "pins"
    REVEALED = "revealed"
    GAMES = "games"


class Player(SidedEntrant, Participant):
    banked: float = 0.0
    """Their VP at the last count, or the sum of all counts where VP are added up."""
    awarded: float = 0.0


class Order(Model):
    place: str | None
    """None for a pass. Until the reveal, only the player's side may learn it."""
    known_to_gm: bool = False
    peeked: bool = False
    """The GM has asked to see it. One that they only typed in stays off their screen, which others may glance at."""


class Opening(Model):
    """How things stood at the reveal. Briefings are read from this, so no result can change one."""

    owners: dict[str, str]
    perks: Perks


class PalaceLoss(Model):
    player: str
    place: str
    pins: int
    """How many have yet to come off."""


class War(CampaignState):
    """`round` counts the reveals, so the orders being sealed are for the turn after it."""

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
    """This turn's, settled or not."""
    palace_losses: list[PalaceLoss] = []
    last_opening: Opening | None = None
    """That of the last turn to be closed."""

    @property
    def turn(self) -> int:
        return self.round if self.opening else self.round + 1

    @property
    def teams(self) -> dict[str, list[str]]:
        """By side, those who are still in."""
        return {side: [name for name in self.members(side) if not self.players[name].out] for side in self.sides}

    @property
    def awaited(self) -> list[str]:
        """Those whose order is not in."""
        return [name for name in self.in_play if name not in self.orders]

    @property
    def control(self) -> dict[str, str]:
        """Who held each place at the start of the turn."""
        return self.opening.owners if self.opening else self.owners

    @property
    def open_games(self) -> list[Game]:
        return [game for game in self.games if not game.outcome]

    def members(self, side: str) -> list[str]:
        return [name for name, player in self.players.items() if player.side == side]

    def team(self, player: str) -> list[str]:
        """Their whole side, themselves included."""
        return self.members(self.players[player].side)

    def enemies(self, player: str) -> list[str]:
        return [name for name in self.in_play if self.players[name].side != self.players[player].side]

    def sharers(self, player: str) -> list[str]:
        """Those whose perks count as this player's."""
        perks = self.opening.perks if self.opening else self.house_rules.perks
        return self.team(player) if perks is Perks.SHARED else [player]

    def holdings(self, player: str) -> list[str]:
        return sorted(place for place, owner in self.owners.items() if owner == player)

    def perk(self, player: str, mark: Mark) -> list[str]:
        """The places with this mark that work for the player this turn."""
        return [place for place in marked(self.board, mark) if self.control.get(place) in self.sharers(player)]

    def game(self, typed: str) -> Game | None:
        """An open game, by its id in any letter case."""
        place = self.board.find(typed)
        named = (game for game in self.games if same_name(game.id, place or typed))
        return next((game for game in named if not game.outcome), None)

    def find_player(self, typed: str) -> str | None:
        return next((name for name in self.players if same_name(name, typed)), None)

    def no_such_place(self, place: str) -> Refusal | None:
        return None if place in self.board else Refusal(f"There is no {self.board.noun} called {place} on this map.")

    def no_such_player(self, typed: str) -> Refusal | None:
        if self.find_player(typed):
            return None
        return Refusal(f"There is no player called {typed}. The players are {listed(self.players)}.")

    def not_playing(self, typed: str) -> Refusal | None:
        name = self.find_player(typed)
        if name and self.players[name].out:
            return Refusal(f"{name} is out of the campaign.", "vogen/elimination")
        return self.no_such_player(typed)

    def being_fought_over(self, place: str) -> Refusal | None:
        if any(game.place == place for game in self.open_games):
            return Refusal(f"{place} is being fought over. Settle its game first.", "vogen/unplayed")
        return None
