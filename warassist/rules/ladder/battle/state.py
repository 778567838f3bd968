"""A battle that has been declared and not yet played. All that is here is public."""

import datetime
from enum import StrEnum

from warassist.engine.fields import Model
from warassist.engine.rolls import roll_key
from warassist.engine.words import listed
from warassist.rules.ladder.calculators.dates import Calendar
from warassist.rules.ladder.calculators.defences import Defence
from warassist.rules.ladder.calculators.night import Night

NIGHT = "night"
"""The kind of the table's entry for night fighting."""
_ROLES = "attacker", "defender", "remnant"


class Posture(StrEnum):
    MOBILE = "mobile"
    STATIC = "static"


class Seal(StrEnum):
    """Whether the note of hidden units has been written, and whether any of it has been opened."""

    UNWRITTEN = "unwritten"
    SEALED = "sealed"
    OPENED = "opened"


class FirstPlace(StrEnum):
    """Which side or sides came first, in a battle that a remnant can make three-sided."""

    ATTACKER = "attacker"
    DEFENDER = "defender"
    REMNANT = "remnant"
    DRAW = "draw"
    ATTACKER_DEFENDER = "attacker-defender"
    ATTACKER_REMNANT = "attacker-remnant"
    DEFENDER_REMNANT = "defender-remnant"

    def has_first(self, role: str) -> bool:
        return self is FirstPlace.DRAW or role in self.split("-")


TWO_WAY = FirstPlace.ATTACKER, FirstPlace.DRAW, FirstPlace.DEFENDER


class Game(Model):
    """A battle for one hex."""

    hex: str
    attacker: str
    defender: str
    attempt: int
    """Counts this attacker's challenges for this hex."""
    token: int | None
    """Which token it took, from 1. None if the GM allowed it without one."""
    declared: datetime.date
    date: datetime.date | None = None
    """The day agreed for it."""
    points: int | None = None
    """The size agreed, in place of the month's."""
    mission: str = ""
    night: Night = Night.NONE
    night_roll: int | None = None
    posture: Posture | None = None
    """Once the defender has chosen, both sides' options are fixed."""
    defence: Defence | None = None
    seal: Seal = Seal.UNWRITTEN
    bombarding: list[str] = []
    """The players who took a bombardment. Its rolls are entries on the table."""
    remnant: str | None = None
    """The former owner, once they have joined."""
    remnant_is_ally: bool = False
    remnant_declined: bool = False

    @property
    def place(self) -> str:
        return self.hex

    @property
    def players(self) -> tuple[str, ...]:
        return self.attacker, self.defender, *filter(None, [self.remnant])

    @property
    def is_three_way(self) -> bool:
        return self.remnant is not None and not self.remnant_is_ally

    @property
    def outcomes(self) -> tuple[FirstPlace, ...]:
        return tuple(FirstPlace) if self.is_three_way else TWO_WAY

    @property
    def is_dark(self) -> bool:
        return bool(self.night.needs and self.night_roll and self.night_roll >= self.night.needs)

    @property
    def has_tower(self) -> bool:
        return self.defence is Defence.COMMUNICATIONS_TOWER

    @property
    def rivals(self) -> tuple[str, ...]:
        """The players who can win the battle. An allied remnant cannot."""
        return self.players if self.is_three_way else (self.attacker, self.defender)

    def held_in_reserve(self, player: str) -> dict[str, str]:
        """Return each kind of unit that a player's options hold in reserve, with the option that does so."""
        held = {}
        if player == self.defender and self.posture is Posture.MOBILE:
            held["Heavy Support"] = "mobile defence"
        if player == self.defender and self.defence:
            held["Elites"] = "constructed defences"
        if player in self.bombarding:
            held["Fast Attack"] = "aerial bombardment"
        return held

    def result_in_words(self, outcome: FirstPlace) -> str:
        """Return a result as in `Red won`, `Red and Green tied` or `A draw`."""
        if outcome is FirstPlace.DRAW:
            return "All three tied" if self.is_three_way else "A draw"
        first = [name for name, role in zip(self.players, _ROLES, strict=False) if outcome.has_first(role)]
        return f"{listed(first)} {'won' if len(first) == 1 else 'tied'}"

    def key(self, purpose: str) -> str:
        """Return a roll key. It holds no date and no other battle, so amending an old result leaves the dice alone."""
        return roll_key(self.attempt, purpose, f"{self.attacker} at {self.hex}")

    def day(self, calendar: Calendar) -> datetime.date:
        """Return the day on which the game is expected to be played."""
        return self.date or calendar.current

    def size(self, calendar: Calendar, day: datetime.date) -> int:
        return self.points or calendar.points(day)
