"""What a Ladder campaign keeps about each player."""

import datetime

from pydantic import Field

from warassist.engine.fields import Model, Words
from warassist.mechanics.state import Entrant, Participant
from warassist.rules.ladder.calculators.dates import first_of_month
from warassist.uploads.names import same_name

UNIQUE_DEFENCES = 3


class Challenger(Entrant):
    """A player as entered at set-up."""

    army: Words = ""
    seed: int | None = Field(None, ge=1, le=1_000)
    """Their place in the last campaign."""


class Death(Model):
    """The death of one of a player's unique characters."""

    name: str
    date: datetime.date

    @property
    def returns(self) -> datetime.date:
        """The day from which the character may play again."""
        return first_of_month(self.date, 1)


class Player(Participant):
    army: str = ""
    started_with: int = 0
    joined: datetime.date | None = None
    """Set for a player who came after the opening."""
    games: int = 0
    last_game: datetime.date | None = None
    last_ruling: datetime.date | None = None
    """When the GM last ruled a battle of theirs forfeited or drawn."""
    last_capture: datetime.date | None = None
    attempts: dict[str, int] = {}
    """How often they have challenged for each hex."""
    locks: dict[str, datetime.date] = {}
    """Each hex that they may not attack, with the day on which they last attacked it."""
    unique_defences: int = 0
    """In how many defences they have fielded unique characters."""
    deaths: list[Death] = []

    @property
    def idle_since(self) -> datetime.date | None:
        return self.last_game or self.joined

    @property
    def unique_defences_left(self) -> int:
        return max(0, UNIQUE_DEFENCES - self.unique_defences)

    @property
    def uniques(self) -> list[str]:
        """The names of the player's unique characters who have ever died. No others are recorded."""
        return list(dict.fromkeys(death.name for death in self.deaths))

    def spelling(self, typed: str) -> str:
        """Return a character's name as it was first recorded, or as typed if it is new."""
        return next((name for name in self.uniques if same_name(name, typed)), typed)

    def dead_on(self, day: datetime.date) -> list[Death]:
        """Return the deaths that keep a character out of play on `day`."""
        return [death for death in self.deaths if death.date <= day < death.returns]
