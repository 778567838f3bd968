"""What the journal holds, as records."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from warassist.engine.briefings import Briefing
from warassist.engine.log import Line, Record
from warassist.engine.rolls import Kept, Roll
from warassist.engine.seats import GM, may_see
from warassist.engine.standings import Standing


@dataclass(frozen=True)
class Header:
    """What is fixed when a campaign is created."""

    title: str
    rules: str
    seed: str
    map: str


@dataclass(frozen=True)
class Snapshot:
    """The campaign after one step, with the standings and briefings as they were issued."""

    version: int
    state: dict[str, Any]
    round: int
    standings: tuple[Standing, ...]
    briefings: tuple[Briefing, ...]
    steps_seen: dict[str, int]
    """How many steps each seat has been able to see."""
    reveals: bool = False


@dataclass(frozen=True)
class Waiting:
    """A command that is waiting for real dice."""

    seat: str
    command: dict[str, Any]
    override: str | None
    rolls: tuple[Roll, ...]
    so_far: tuple[Line, ...]
    fresh: tuple[str, ...]
    """The keys that were first rolled for this step."""
    by_hand: bool
    actors: tuple[str, ...] | None = None
    """The seats that can do nothing else meanwhile. None holds up everyone."""
    typed: tuple[tuple[Roll, Kept], ...] = ()
    """The real dice that it has had so far, and that can still be corrected."""

    def holds_up(self, seats: Iterable[str]) -> bool:
        return self.actors is None or any(seat in self.actors for seat in seats)

    def is_secret_from(self, seat: str) -> bool:
        """Return whether `seat` must not know of this wait, since even needing some dice gives a secret away."""
        return not any(may_see(each, roll.audience) for roll in self.rolls for each in (seat, GM))


@dataclass(frozen=True)
class Table:
    """Who rolls real dice, and the commands that are waiting for some. An undo leaves who rolls what as it is."""

    real_dice: tuple[str, ...] = ()
    waits: tuple[Waiting, ...] = ()
    """Oldest first."""

    def without(self, waiting: Waiting | None) -> Self:
        return replace(self, waits=tuple(each for each in self.waits if each != waiting))

    def wait_that_used(self, key: str) -> Waiting | None:
        """Return the waiting step for which the real dice under `key` were typed, if there is one."""
        return next((each for each in self.waits if any(roll.key == key for roll, _ in each.typed)), None)


@dataclass(frozen=True)
class Head:
    """The id of the newest row, and that of the step which is current as of it."""

    row: int
    play: int
    table: Table


@dataclass(frozen=True)
class SavedStep:
    """A command that changed the state, as the journal holds it."""

    id: int
    round: int
    at: datetime
    seat: str
    command: dict[str, Any] | None
    """None for the step that created the campaign."""
    override: str | None


@dataclass(frozen=True)
class Entry:
    """The log lines of one row."""

    at: datetime
    lines: tuple[Line, ...]
    undone: bool = False


@dataclass(frozen=True)
class Row:
    """Anything appended to the journal: a step if it has a `snapshot`, an undo if it `undoes` a row, or else neither.

    A redo is a row that undoes an undo.
    """

    seat: str
    table: Table
    lines: Sequence[Line] = ()
    command: dict[str, Any] | None = None
    override: str | None = None
    token: str | None = None
    snapshot: Snapshot | None = None
    undoes: int | None = None
    records: Iterable[Record] = ()
    rolls: Iterable[tuple[Roll, Kept]] = ()
