"""What a Ladder campaign keeps about each player."""

import datetime

from pydantic import Field

from warassist.engine.fields import Model, Words
from warassist.mechanics.state import Entrant, Participant
from warassist.rules.ladder.calculators.dates import first_of_month
from warassist.rules.ladder.calculators.season import unique_defences_left
from warassist.rules.ladder.house_rules import HouseRules
from warassist.uploads.names import same_name


class Challenger(Entrant):
    """A player as entered at set-up."""

    army: Words = ""
    seed: int | None = Field(None, ge=1, le=1_000)
    """Their place in the last campaign."""


class Death(Model):
    """The death of one of a player's unique characters."""

    name: str
    date: datetime.date
    months: int = Field(1, exclude_if=lambda months: months == 1)
    """The house rule `months_dead`, as it was when the death was recorded."""

    @property
    def returns(self) -> datetime.date:
        """The day from which the character may play again."""
        return first_of_month(self.date, self.months)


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
    def uniques(self) -> list[str]:
        """The names of the player's unique characters who have ever died. No others are recorded."""
        return list(dict.fromkeys(death.name for death in self.deaths))

    def unique_defences_left(self, rules: HouseRules) -> int:
        return unique_defences_left(self.unique_defences, house_rules=rules)

    def unique_defences_used(self, rules: HouseRules) -> str:
        """Return how many are used, as in `1 of 3`."""
        return f"{self.unique_defences} of {rules.unique_defences}"

    def spelling(self, typed: str) -> str:
        """Return a character's name as it was first recorded, or as typed if it is new."""
        return next((name for name in self.uniques if same_name(name, typed)), typed)

    def dead_on(self, day: datetime.date) -> list[Death]:
        """Return the deaths that keep a character out of play on `day`."""
        return [death for death in self.deaths if death.date <= day < death.returns]
