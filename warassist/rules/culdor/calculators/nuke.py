"""The nuke on the table: its countdown, blast and fallout."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from fractions import Fraction

from warassist.dice import Dice
from warassist.engine.commands import Refusal
from warassist.engine.fields import Model
from warassist.engine.rolls import DiceSource, Roll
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


class Countdown(Model):
    """A nuke whose marker is on the table."""

    turn: int = FIRST_ROLL_TURN
    """The turn of the next roll; once it has gone off, that of the next damage."""
    detonated_on: int | None = None
    called_off: bool = False
    history: list[str] = []

    @property
    def ticking(self) -> bool:
        return not self.called_off and self.detonated_on is None

    @property
    def blasted(self) -> bool:
        """Whether the blast has been rolled, so that only fallout is left."""
        return self.detonated_on is not None and self.turn > self.detonated_on

    @property
    def next_damage(self) -> str:
        return "Fallout" if self.blasted else "Nuclear blast"

    def may(self, trigger: Trigger) -> Refusal | None:
        if trigger is not Trigger.ROLL and self.turn < CHOICE_TURN:
            return Refusal(f"Before turn {CHOICE_TURN} the nuke must be rolled for.", "culdor/nuke-countdown")
        return None

    def tick(self, trigger: Trigger, dice: DiceSource, roll: Roll) -> None:
        """Play this turn of the countdown."""
        turn, needs = self.turn, detonates_on(self.turn)
        if trigger is Trigger.CALL_OFF:
            self.called_off, news = True, "the nuke is called off"
        elif trigger is Trigger.DETONATE:
            self.detonated_on, news = turn, "the nuke is detonated"
        elif (face := dice.roll(roll)) >= needs:
            self.detonated_on, news = turn, f"a {face}, needing {needs}+. The nuke goes off"
        else:
            self.turn, news = turn + 1, f"a {face}, needing {needs}+. Nothing yet"
        self.history.append(f"Turn {turn}: {news}.")

    def damage(self, targets: Sequence[Target], bands: Mapping[str, Band]) -> Volley:
        """Return the blast or, once that has been rolled, one battle round's fallout."""
        return fallout(targets) if self.blasted else blast(targets, bands)
