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
    """A step that lacks dice."""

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
        """The very need for some dice, such as those to heal, gives something away."""
        return not any(may_see(each, roll.audience) for roll in self.rolls for each in (seat, GM))


@dataclass(frozen=True)
class Table:
    """The dice on the table. An undo leaves who rolls what as it is."""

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
    """The newest row, and the play that is current as of it."""

    row: int
    play: int
    table: Table


@dataclass(frozen=True)
class SavedStep:
    """A step that changed the state."""

    id: int
    round: int
    at: datetime
    seat: str
    command: dict[str, Any] | None
    """None for the founding."""
    override: str | None


@dataclass(frozen=True)
class Entry:
    """One row's worth of the log."""

    at: datetime
    lines: tuple[Line, ...]
    undone: bool = False


@dataclass(frozen=True)
class Row:
    """One more step. With a `snapshot` it is a play, with `undoes` an undo, and with neither a note.

    To undo an undo is to redo its play.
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
