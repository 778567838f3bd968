"""The state of a Ladder campaign, and the plain questions that can be asked of it."""

import datetime
from enum import StrEnum

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model, Name
from warassist.mechanics.state import CampaignState
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.calculators.dates import Calendar, in_full
from warassist.rules.ladder.history import Chapter
from warassist.rules.ladder.house_rules import HouseRules
from warassist.rules.ladder.player import Player

PLAYERS_FOR_TWO_TOKENS = 4


class Token(Model):
    """The right to declare an attack."""

    since: datetime.date
    heir: str | None = None
    """Who is owed it: the last defender, or whoever the GM gave it to."""
    attacked_by: str | None = None
    """Who attacked the heir."""
    passed: list[str] = []
    """Those who have turned down a token since this one was last used, the latest last."""
    holder: str | None = None
    """The heir if they can use it, or else a stand-in. None while it is in a battle, or nobody can use it."""


class Spot(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    OUTFLANK = "outflank"


class Hideout(Model):
    unit: Name
    at: Spot

    def __str__(self) -> str:
        return f"{self.unit} {'outflanking' if self.at is Spot.OUTFLANK else f'at marker {self.at}'}"


class Hidden(Hideout):
    revealed: bool = False


class War(CampaignState):
    house_rules: HouseRules
    players: dict[str, Player]
    seeding: list[str]
    """Everyone who has not left, best first."""
    shared_out: bool = False
    """The hexes are still the tool's equal shares, so can be cut again if the players change before the opening."""
    calendar: Calendar | None = None
    """None until the ladder opens."""
    tokens: dict[int, Token] = {}
    games: dict[str, Game] = {}
    """By hex."""
    sealed_notes: dict[str, list[Hidden]] = {}
    """By hex. The only secret: each is its defender's."""
    remnants: dict[str, str] = {}
    """By hex, the former owner who may still join a battle for it."""
    history: dict[str, list[Chapter]] = {}
    """By hex, oldest first. One season's battles are few enough to keep here."""

    @property
    def season(self) -> Calendar:
        assert self.calendar, "the ladder has not opened"
        return self.calendar

    @property
    def holders(self) -> dict[str, int]:
        """Each player who may declare an attack, with the number of their token."""
        return {token.holder: number for number, token in self.tokens.items() if token.holder}

    @property
    def landed(self) -> set[str]:
        return set(self.owners.values())

    @property
    def chains(self) -> int:
        """How many tokens are in play."""
        return 2 if len(self.landed) >= PLAYERS_FOR_TWO_TOKENS else 1

    def frontier(self, player: str) -> list[str]:
        """Other players' hexes that touch one of theirs."""
        near = self.board.bordering(hex for hex, owner in self.owners.items() if owner == player)
        return [hex for hex in self.board if hex in near and self.owners.get(hex, player) != player]

    def games_of(self, player: str) -> list[Game]:
        """Return the player's unplayed battles: their own first, then any that their remnants have joined."""
        games = (game for game in self.games.values() if player in game.players)
        return sorted(games, key=lambda game: (game.remnant == player, game.hex))

    def game_of(self, player: str) -> Game | None:
        return next(iter(self.games_of(player)), None)

    def locked_out_of(self, player: str) -> list[str]:
        """Return the player's locked hexes, without one that they own, whose lock matters only once it is lost."""
        return sorted(hex for hex in self.players[player].locks if self.owners.get(hex) != player)

    def took_it_last_time(self, player: str, hex: str) -> bool:
        """Return whether the player's latest attack on `hex` captured it."""
        attacks = [chapter for chapter in self.history.get(hex, ()) if chapter.attacker == player]
        return bool(attacks) and attacks[-1].owner == player

    def invited(self, game: Game) -> str | None:
        """The former owner, if this is a battle that they may join."""
        former = self.remnants.get(game.hex)
        return None if former in (game.attacker, game.defender) else former

    def hand_over(self, hex: str, owner: str | None) -> None:
        self.shared_out = False
        if owner:
            self.owners[hex] = owner
        else:
            self.owners.pop(hex, None)

    def no_such_hex(self, hex: str) -> Refusal | None:
        return None if hex in self.board else Refusal(f"There is no hex called {hex} on this map.")

    def not_open(self) -> Refusal | None:
        return None if self.calendar else Refusal("The GM has not opened the ladder yet.", "ladder/starting-hexes")

    def no_game(self, hex: str) -> Refusal | None:
        return self.no_such_hex(hex) or (None if hex in self.games else Refusal(f"No battle is waiting at {hex}."))

    def busy(self, player: str) -> Refusal | None:
        if game := self.game_of(player):
            return Refusal(f"{player} has still to play the battle for {game.hex}.", "ladder/nominated")
        return None

    def out_of_season(self, day: datetime.date) -> Refusal | None:
        if day in self.season:
            return None
        span = f"{in_full(self.season.opened)} to {in_full(self.season.last_day)}"
        clause = "ladder/last-day" if day > self.season.last_day else "ladder/date-played"
        return Refusal(f"{in_full(day)} is outside the season, which runs from {span}.", clause)
