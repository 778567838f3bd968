"""Experience, and what it costs to turn it into a promotion."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from warassist.engine.fields import Model, Words
from warassist.engine.words import counted
from warassist.errors import BadInput

XP_PER_WOUND = 5


class Victim(Model):
    """Enemy models of one kind that a unit has hurt. `wounds` is the total dealt, fatal ones included."""

    name: Words = ""
    cost: int = Field(0, ge=0, le=1_000_000)
    killed: int = Field(0, ge=0, le=1_000)
    wounds: int | None = Field(None, ge=0, le=10_000)
    """If it is not given, one wound is counted for each kill."""
    vehicle: bool = False


@dataclass(frozen=True)
class XpAward:
    xp: int
    working: str


def award(victim: Victim) -> XpAward:
    wounds = victim.killed if victim.wounds is None else victim.wounds
    half = -(-victim.cost // 2)
    parts = [(victim.killed * half, f"{counted(victim.killed, 'kill')} × {half} (half of {victim.cost})")]
    if not victim.vehicle:
        parts.append((wounds * XP_PER_WOUND, f"{counted(wounds, 'wound')} × {XP_PER_WOUND}"))
    return XpAward(sum(xp for xp, _ in parts), " + ".join(text for xp, text in parts if xp) or "nothing")


class Veteran(StrEnum):
    """The kinds of unit that the rules price promotions for."""

    MARINES = "marines"
    CHAOS_MARINES = "chaos-marines"
    OTHER_CHAOS = "other-chaos"
    GRETCHIN = "gretchin"
    OTHER_SQUAD = "other-squad"
    GUARD = "guard"
    VEHICLE = "vehicle"
    CHARACTER = "character"
    PSYKER = "psyker"
    PSYKER_LEVEL = "psyker-level"

    @property
    def label(self) -> str:
        return _PROMOTIONS[self][0]

    @property
    def gain(self) -> str:
        return _PROMOTIONS[self][2]

    @property
    def price(self) -> int | None:
        """The price of promoting each model, or None where the GM sets it."""
        return _PROMOTIONS[self][1]

    @property
    def gm_sets_effect(self) -> bool:
        return self.price is None or self is Veteran.GRETCHIN

    @property
    def is_character(self) -> bool:
        return self in (Veteran.CHARACTER, Veteran.PSYKER, Veteran.PSYKER_LEVEL)


# Label, price for each model (None where the GM sets it), and what is gained.
_PROMOTIONS: dict[Veteran, tuple[str, int | None, str]] = {
    Veteran.MARINES: ("Space Marine squad", 5, "their list's veterans"),
    Veteran.CHAOS_MARINES: ("Chaos Space Marine squad", 10, "their list's veterans"),
    Veteran.OTHER_CHAOS: ("Other Chaos squad", 3, "+1 S, I and Ld"),
    Veteran.GRETCHIN: ("Gretchin or Snotlings", 2, "super Gretchin or Snotlings, as the GM sets"),
    Veteran.OTHER_SQUAD: ("Any other squad", 5, "+1 WS, BS, I and Ld"),
    Veteran.GUARD: ("Imperial Guard squad", None, "a veteran ability from their list"),
    Veteran.VEHICLE: ("Vehicle", None, "whatever the GM sets"),
    Veteran.CHARACTER: ("Character", 10, "a character ability"),
    Veteran.PSYKER: ("Psyker, for an ability", 15, "a psyker ability"),
    Veteran.PSYKER_LEVEL: ("Psyker, for a level", 35, "a psychic level"),
}
GM_PRICED = tuple(kind for kind in Veteran if kind.price is None)
SQUADS = tuple(kind for kind in Veteran if not kind.is_character and kind is not Veteran.VEHICLE)


class Promotion(Model):
    kind: Veteran = Veteran.OTHER_SQUAD
    models: int = Field(1, ge=1, le=1_000)
    price: int | None = Field(None, ge=0, le=10_000)
    """The price for each model, where the rules leave it to the GM."""

    @property
    def each(self) -> int:
        price = self.kind.price
        if price is None and (price := self.price) is None:
            raise BadInput(f"The rules give no price for promoting this ({self.kind.label}), so the GM must enter one.")
        return price

    @property
    def paying(self) -> int:
        return 1 if self.kind.is_character or self.kind is Veteran.VEHICLE else self.models

    @property
    def cost(self) -> int:
        return self.paying * self.each

    @property
    def working(self) -> str:
        return f"{counted(self.paying, 'model')} × {self.each}"


@dataclass(frozen=True)
class Progress:
    xp: int
    needed: int | None
    """The XP that promotion needs, or None once a squad has had its one promotion."""

    @property
    def eligible(self) -> bool:
        return self.needed is not None and self.xp >= self.needed


def progress(xp: int, victims: Sequence[Victim], *, cost: int, kind: Veteran, promotions: int = 0) -> Progress:
    """Return a unit's XP and what it needs for promotion, from its total `cost` and the `promotions` it has had."""
    total = xp + sum(award(victim).xp for victim in victims)
    return Progress(total, cost * (promotions + 1) if kind.is_character or not promotions else None)
