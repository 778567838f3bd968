"""A battle, from its declaration until the loser has gone."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from warassist.engine.fields import Model, Name, PlayerName, Words
from warassist.engine.seats import GM, Audience
from warassist.mechanics.battles import Outcome


class Fate(StrEnum):
    DEAD = "dead"
    WOUNDED = "wounded"
    INCAPACITATED = "incapacitated"
    OFF_TABLE = "off-table"
    DAMAGED = "damaged"


class Harm(Model):
    """One line of the casualty sheet: what befell some models of one group, and whose doing it was."""

    player: PlayerName
    unit: Words
    group: int = Field(0, ge=0)
    """Counted as on the force sheet, where models that look alike are one group."""
    carrying: Words = ""
    """A card whose bearers this falls on first. Otherwise it falls on them last."""
    fate: Fate = Fate.DEAD
    count: int = Field(1, ge=1, le=1_000)
    wounds: int = Field(1, ge=1, le=500)
    """For the wounded, how many each lost."""
    location: Words = ""
    """The location that is damaged, for a vehicle."""
    by: Words = ""
    """The enemy unit that did it, if any."""
    model: int = Field(0, ge=0, le=1_000)
    """Lines of one group that give the same number here fall on the same model. With 0, a line falls on any."""

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if self.fate is Fate.DAMAGED and not self.location:
            raise ValueError(f"Say which location of {self.unit} is damaged")
        if self.model and self.count > 1:
            raise ValueError(f"A line for one numbered model of {self.unit} cannot be for {self.count} models")
        return self


class UsedCard(Model):
    player: PlayerName
    name: Name
    unit: Words = ""
    """Needed only where several in the battle carry the same card."""


class Result(Model):
    outcome: Outcome
    unopposed: bool = False
    """The attacker met no defenders. That takes the territory, but is not a win."""
    vp: tuple[int, int] | None = None
    """The attacker's VP and the defender's, if a game was played."""
    harms: tuple[Harm, ...] = ()
    cards: tuple[UsedCard, ...] = ()


class Runaway(Model):
    """A hit on a vehicle that left the table and survived, until it has been worked out."""

    player: str
    unit: str
    by: str


class Called(Model):
    """How a unit stood before it was called into a battle, so that the call can be taken back."""

    place: str | None
    origin: str | None
    moved: bool
    fought: bool
    has_ever_moved: bool


class Battle(Model):
    place: str
    attacker: str
    drawn_up: bool = False
    """The sides are known. A second battle for a territory is drawn up only once the first is settled."""
    defender: str | None = None
    mission: str = ""
    forces: dict[str, list[str]] = {}
    supporters: dict[str, list[str]] = {}
    guns: dict[str, list[str]] = {}
    """By player, the indirect-fire units that fire in from next door."""
    called: dict[str, dict[str, Called]] = {}
    """By player, then by label."""
    result: Result | None = None
    counted: bool = False
    """The casualties have been taken off."""
    runaways: list[Runaway] = []

    @property
    def players(self) -> tuple[str, ...]:
        return (self.attacker, self.defender) if self.defender else (self.attacker,)

    @property
    def audience(self) -> Audience:
        """The seats that see the models on the table."""
        return GM, *self.players

    @property
    def awaits_game(self) -> bool:
        return self.drawn_up and not self.result

    def opponent(self, player: str) -> str:
        return str(self.defender) if player == self.attacker else self.attacker

    def shooters(self, player: str) -> list[str]:
        return [*self.forces.get(player, ()), *self.guns.get(player, ())]


class Retreat(Model):
    player: str
    place: str
    units: list[str]
