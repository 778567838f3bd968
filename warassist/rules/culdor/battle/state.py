"""A battle, from its declaration until its result is applied."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from warassist.engine.fields import Model, Name, PlayerName
from warassist.mechanics.battles import Outcome, Scores
from warassist.rules.culdor.calculators.experience import MAX_BATTLE_ROUNDS, Deed
from warassist.rules.culdor.pieces import BX, Facility

Rounds = Annotated[tuple[Deed, ...], Field(max_length=MAX_BATTLE_ROUNDS)]


class Deeds(Model):
    """What one fielded character did."""

    player: PlayerName
    name: Name
    rounds: Rounds = ()
    survived: bool = True


class Result(Model):
    outcome: Outcome
    played: bool = True
    deeds: tuple[Deeds, ...] = ()
    scores: Scores = None, None


class Idle(StrEnum):
    """Why a BX gives nothing."""

    CUT_OFF = "cut-off"
    NO_POWER = "no-power"

    @property
    def reason(self) -> str:
        return "it is not connected to the HQ" if self is Idle.CUT_OFF else "it has no Power Relay to run it"

    @property
    def clause(self) -> str:
        return "culdor/connection" if self is Idle.CUT_OFF else "culdor/power"


class Outpost(Model):
    """A Base Expansion (BX) that a player holds, and whether it is working."""

    hex: str
    kind: BX
    idle: Idle | None
    building: BX | None = None
    codex: str | None = None
    pact: str | None = None

    def __str__(self) -> str:
        return f"{self.kind.label} at {self.hex}"


class Assets(Model):
    """The facilities, BX, nuke and story rewards that one player has."""

    facilities: dict[Facility, str]
    lost: dict[Facility, str]
    ring_hexes: int
    outposts: list[Outpost]
    nuke: bool
    mercenaries: list[str] = []
    rewards: list[str] = []

    def active(self, kind: BX) -> list[Outpost]:
        return [outpost for outpost in self.outposts if outpost.kind is kind and not outpost.idle]


class Battle(Model):
    place: str = Field(alias="hex")
    attacker: str
    defender: str | None
    """None for the NPCs of a story hex."""
    countered: bool = False
    size: int
    mission: str = ""
    npc_player: str = ""
    lord_of_war: bool | None = None
    """Whether the defender of an Armory fields one, once they have said."""
    lord_of_war_implied: bool = False
    """They have said so only by firing the Sustained Bombardment at the table."""
    nukes_overridden: dict[str, str] = {}
    """For a player whom the GM let place a nuke that was not ready, the `Nuke` that they had."""
    frozen: dict[str, Assets] = {}
    """In a batched battle, what each player held when it was declared."""
    declarations: dict[str, str] = {}
    revealed: bool = False
    swaps: dict[str, str] = {}
    result: Result | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return (self.attacker, self.defender) if self.defender else (self.attacker,)

    def opponent(self, player: str) -> str | None:
        return self.defender if player == self.attacker else self.attacker
