"""Free healing and repair, in the reinforcements phase."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from warassist.dice import ByFace, Chance, Dice, roll_together
from warassist.engine.fields import Model
from warassist.engine.rolls import DiceSource, Roll
from warassist.engine.words import counted

ALWAYS_FAILS = 6
CAPITAL_MODIFIER = -1
REPAIR_AFTER_MOVING = 4


class Activity(StrEnum):
    """What a model or vehicle did this turn. Firing counts as fighting."""

    RESTED = "rested"
    MOVED = "moved"
    FOUGHT = "fought"


class Casualty(Model):
    name: str = Field(min_length=1)
    vehicle: bool = False
    toughness: int = Field(4, ge=1, le=30)
    lost: int = Field(1, ge=1, le=1_000)
    """Wounds lost, or locations damaged."""
    activity: Activity = Activity.RESTED
    in_capital: bool = False

    @property
    def clause(self) -> str:
        return "advanced/repair" if self.vehicle else "advanced/healing-roll"

    @property
    def unit(self) -> str:
        return "location" if self.vehicle else "wound"


def recovery(casualty: Casualty) -> Chance:
    """Return the roll for how many of a casualty's wounds are healed, or locations repaired."""
    if casualty.activity is Activity.FOUGHT:
        return Dice()
    if casualty.vehicle and casualty.activity is Activity.RESTED:
        return Dice(bonus=1)
    if casualty.vehicle:
        return ByFace(tuple(int(face >= REPAIR_AFTER_MOVING) for face in range(1, 7)))
    return ByFace(tuple(_healed(casualty, face) for face in range(1, 7)))


def _healed(casualty: Casualty, face: int) -> int:
    roll = face + CAPITAL_MODIFIER * casualty.in_capital
    if roll >= min(casualty.toughness, ALWAYS_FAILS):
        return 0
    return min(casualty.lost, 2 if roll == 0 else 1)


def needs(casualty: Casualty) -> str:
    if casualty.activity is Activity.FOUGHT:
        return "fought, so no roll"
    if casualty.vehicle:
        return (
            f"moved, so needs {REPAIR_AFTER_MOVING}+"
            if casualty.activity is Activity.MOVED
            else "stood still, so automatic"
        )
    return f"D6{' − 1' * casualty.in_capital} under {min(casualty.toughness, ALWAYS_FAILS)}"


@dataclass(frozen=True)
class Recovered:
    casualty: Casualty
    amount: int
    working: str

    def __str__(self) -> str:
        verb = "repairs" if self.casualty.vehicle else "heals"
        gain = counted(self.amount, self.casualty.unit) if self.amount else "nothing"
        return f"{self.casualty.name} {verb} {gain} ({self.working})."


def recover(casualties: Sequence[Casualty], dice: DiceSource, roll: Roll) -> list[Recovered]:
    """Roll healing and repair for all the casualties together, and return what each recovers."""
    chances = [recovery(casualty) for casualty in casualties]
    results = roll_together(chances, dice.handfuls(roll, [casualty.name for casualty in casualties]))
    return [
        Recovered(casualty, result.total, needs(casualty) + f"; {result.working}" * isinstance(chance, ByFace))
        for casualty, chance, result in zip(casualties, chances, results, strict=True)
    ]
