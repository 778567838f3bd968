"""A battle on the map, and the games that decide it."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from warassist.engine.fields import Model, Words
from warassist.mechanics.state import AttachedList
from warassist.rules.endurance.house_rules import GameSize

VP = Annotated[int, Field(ge=0, le=1_000_000)]


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


class Band(StrEnum):
    DRAW = "draw"
    MINOR = "minor"
    MAJOR = "major"
    VOID = "void"


class Game(Model):
    """What one player reports of their game. `mission` and `size` are given only if they were not as assigned."""

    vp: VP
    opponent_vp: VP
    head_to_head: bool = False
    """The opponent was the other player in this battle."""
    opponent: Words = ""
    fallback: Words = ""
    second_fallback: Words = ""
    mission: Words = ""
    size: GameSize | None = None
    army: AttachedList | None = None
    opponent_army: AttachedList | None = None

    @property
    def fallbacks(self) -> list[str]:
        return [place for place in (self.fallback, self.second_fallback) if place]


class Combatant(Model):
    unit: str
    player: str
    game: Game | None = None
    """Sealed until the battle is `opened`."""
    deviation: str = ""
    """How the game differed from what was assigned, until the GM accepts that."""
    extension: str = ""
    """The GM's word on when a late report is due."""


class Result(Model):
    band: Band
    loser: Role | None = None
    played: bool = True
    working: tuple[str, ...] = ()


class Battle(Model):
    path: tuple[str, ...]
    """The attacker's, from where it began the week to the battle."""
    attacker: Combatant
    defender: Combatant
    mission: str = ""
    size: int | None = None
    """None until the GM has assigned the game."""
    opened: bool = False
    result: Result | None = None

    def __getitem__(self, role: Role) -> Combatant:
        return self.attacker if role is Role.ATTACKER else self.defender

    @property
    def place(self) -> str:
        return self.path[-1]

    @property
    def approach(self) -> str:
        """The place from which the attacker stepped into the battle."""
        return self.path[-2]

    @property
    def combatants(self) -> tuple[Combatant, Combatant]:
        return self.attacker, self.defender

    @property
    def players(self) -> tuple[str, str]:
        return self.attacker.player, self.defender.player

    @property
    def label(self) -> str:
        return f"{self.place}, {self.attacker.unit} v {self.defender.unit}"

    @property
    def result_in_words(self) -> str:
        """The result as part of a sentence, for a battle that has one."""
        if self.result and self.result.loser:
            loser = self.result.loser
            how = "" if self.result.played else " by forfeit"
            return f"{self[loser.other].unit} wins{how}, a {self.result.band} loss for {self[loser].unit}"
        sides = f"{self.attacker.unit} and {self.defender.unit}"
        return f"{sides} draw" if self.result and self.result.band is Band.DRAW else f"the battle of {sides} is void"

    def role_of(self, player: str) -> Role | None:
        return next((role for role in Role if self[role].player == player), None)


class Fallback(Model):
    """A unit that has yet to leave a battle."""

    place: str
    role: Role
    penalised: bool = False
    """It has paid for having nowhere to go."""
