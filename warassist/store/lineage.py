"""The plays as a tree. Each follows its parent; an undo and a different step start another line."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from warassist.store import file
from warassist.store.journal import Journal


@dataclass(frozen=True)
class Branch:
    """A line of history that has been left."""

    plays: tuple[int, ...]
    """Oldest first, from where it parts from the line that stands."""
    last_played: datetime


def ancestry(journal: Journal, play: int) -> list[int]:
    """From the founding to this play."""
    query = """
        WITH RECURSIVE line(step) AS (
            SELECT step FROM snapshots WHERE step = ?
            UNION SELECT parent FROM snapshots JOIN line USING (step) WHERE parent IS NOT NULL)
        SELECT step FROM line ORDER BY step
    """
    return [step for (step,) in journal.rows(query, play)]


def last_undone_after(journal: Journal, play: int) -> int | None:
    """What a redo from this play would bring back."""
    query = """
        SELECT step FROM snapshots JOIN steps ON undoes = step WHERE parent = ? ORDER BY steps.id DESC LIMIT 1
    """
    return next((step for (step,) in journal.rows(query, play)), None)


def undone_after(journal: Journal, play: int) -> list[int]:
    """What one redo after another would bring back."""
    plays = []
    while following := last_undone_after(journal, play):
        plays.append(play := following)
    return plays


def way_to(journal: Journal, start: int, end: int) -> tuple[list[int], list[int]]:
    """The plays to undo and then those to redo, each in order, to get from one play to another."""
    here, there = ancestry(journal, start), ancestry(journal, end)
    shared = len(set(here) & set(there))
    return here[shared:][::-1], there[shared:]


def undo_of(journal: Journal, play: int) -> int:
    """The row that took a play back, which a redo takes back in its turn."""
    return int(journal.rows("SELECT max(id) FROM steps WHERE undoes = ?", play)[0][0])


def branches(journal: Journal, head: int) -> Iterator[Branch]:
    """Most recently left first."""
    parents = dict(journal.rows("SELECT step, parent FROM snapshots"))
    standing = set(ancestry(journal, head))
    tips = parents.keys() - parents.values() - standing
    for tip in sorted(tips, key=lambda tip: undo_of(journal, tip), reverse=True):
        plays = [tip]
        while (parent := parents[plays[-1]]) not in standing:
            plays.append(parent)
        with file.explained(journal.name):
            at = datetime.fromisoformat(journal.rows("SELECT at FROM steps WHERE id = ?", tip)[0][0])
        yield Branch(tuple(reversed(plays)), at)
