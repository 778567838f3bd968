"""The nuke on the table: its countdown, blast and fallout."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction

from warassist.dice import Dice
from warassist.mechanics.targets import Target
from warassist.mechanics.volleys import Volley

FIRST_ROLL_TURN = 2
CHOICE_TURN = 4
FALLOUT = Dice.read("D2")


class Band(StrEnum):
    """A unit exactly on a boundary is in the nearer band."""

    INNER = "inner"
    MIDDLE = "middle"
    OUTER = "outer"

    @property
    def label(self) -> str:
        return {Band.INNER: 'Within 12"', Band.MIDDLE: 'To 24"', Band.OUTER: "Beyond"}[self]

    @property
    def damage(self) -> Dice:
        return _BLAST[self]


_BLAST = {Band.INNER: Dice.read("4D6"), Band.MIDDLE: Dice.read("2D6"), Band.OUTER: Dice.read("D6")}


class Trigger(StrEnum):
    ROLL = "roll"
    DETONATE = "detonate"
    CALL_OFF = "call-off"


def detonates_on(turn: int) -> int:
    return {2: 6, 3: 5}.get(turn, 4)


def chance_gone_off_by(turn: int, start: int = FIRST_ROLL_TURN) -> Fraction:
    """Return the chance that the nuke has gone off by `turn`, if it is rolled for on every turn from `start`."""
    quiet = Fraction(1)
    for each in range(max(start, FIRST_ROLL_TURN), turn + 1):
        quiet *= Fraction(detonates_on(each) - 1, 6)
    return 1 - quiet


def blast(targets: Sequence[Target], bands: Mapping[str, Band]) -> Volley:
    """Return the damage that each unit faces from the blast. One with no band given is beyond 24"."""
    return Volley([(unit, bands.get(unit.name, Band.OUTER).damage) for unit in targets if not unit.exempt])


def fallout(targets: Sequence[Target]) -> Volley:
    return Volley([(unit, FALLOUT) for unit in targets if not unit.exempt])
