"""The state of a Ladder campaign, and the plain questions that can be asked of it."""

import datetime
from enum import StrEnum

from warassist.engine.commands import Refusal
from warassist.engine.fields import Model, Name
from warassist.mechanics import land
from warassist.mechanics.state import CampaignState
from warassist.mechanics.table.state import Entry
from warassist.rules.ladder.battle.state import NIGHT, Game
from warassist.rules.ladder.calculators.dates import Calendar, full_date
from warassist.rules.ladder.calculators.season import tokens_in_play
from warassist.rules.ladder.history import HexEvent
from warassist.rules.ladder.house_rules import HouseRules
from warassist.rules.ladder.migrations import to_version_2
from warassist.rules.ladder.player import Player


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
    """Where a concealed unit is: at a numbered marker, or outflanking."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    OUTFLANK = "outflank"

    @classmethod
    def on_offer(cls, rules: HouseRules) -> list["Spot"]:
        return [*list(cls)[: rules.markers], cls.OUTFLANK]


class Hideout(Model):
    """One line of a sealed note, as the defender writes it."""

    unit: Name
    at: Spot

    def __str__(self) -> str:
        return f"{self.unit} {'outflanking' if self.at is Spot.OUTFLANK else f'at marker {self.at}'}"


class Hidden(Hideout):
    """One line of a sealed note, as the campaign keeps it."""

    revealed: bool = False


class War(CampaignState):
    migrations = {2: to_version_2}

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
    history: dict[str, list[HexEvent]] = {}
    """By hex, oldest first. One season's battles are few enough to keep here."""

    @property
    def season(self) -> Calendar:
        """The calendar, for code that runs only once the ladder has opened."""
        assert self.calendar, "the ladder has not opened"
        return self.calendar

    @property
    def open_battles(self) -> list[Game]:
        return [game for _, game in sorted(self.games.items())]

    @property
    def holders(self) -> dict[str, int]:
        """Each player who may declare an attack, with the number of their token."""
        return {token.holder: number for number, token in self.tokens.items() if token.holder}

    @property
    def landholders(self) -> set[str]:
        return set(self.owners.values())

    @property
    def tokens_in_play(self) -> int:
        """How many tokens are in play."""
        return tokens_in_play(len(self.landholders), house_rules=self.house_rules)

    def enemy_frontier(self, player: str) -> list[str]:
        """Return the hexes of other players that border this player's, in the map's order."""
        return [hex for hex in land.frontier(self, player) if hex in self.owners]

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
        attacks = [event for event in self.history.get(hex, ()) if event.attacker == player]
        return bool(attacks) and attacks[-1].owner == player

    def invited(self, game: Game) -> str | None:
        """Return the hex's former owner, if they may join this battle with a remnant."""
        former = self.remnants.get(game.hex)
        return None if former in (game.attacker, game.defender) else former

    def night_at_the_table(self, game: Game) -> Entry | None:
        """Return the roll for night, if it was made at the table since the defender had entered no choice."""
        return next(iter(self.table_at(game.hex).entries_of(game.attacker, NIGHT)), None)

    def set_owner(self, place: str, owner: str | None) -> None:
        self.shared_out = False
        super().set_owner(place, owner)

    def not_open(self) -> Refusal | None:
        return None if self.calendar else Refusal("The GM has not opened the ladder yet.", "ladder/starting-hexes")

    def busy(self, player: str) -> Refusal | None:
        """Refuse a player who has a battle still to play."""
        if game := self.game_of(player):
            return Refusal(f"{player} has still to play the battle for {game.hex}.", "ladder/nominated")
        return None

    def out_of_season(self, day: datetime.date) -> Refusal | None:
        if day in self.season:
            return None
        span = f"{full_date(self.season.opened)} to {full_date(self.season.last_day)}"
        clause = "ladder/last-day" if day > self.season.last_day else "ladder/date-played"
        return Refusal(f"{full_date(day)} is outside the season, which runs from {span}.", clause)
