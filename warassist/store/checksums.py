"""A checksum of all that each step wrote. SQLite notices damage to its structure, but not to what a row says."""

import sqlite3
import zlib
from collections.abc import Iterator

HEADER = 0
"""The checksum under this id covers the campaign's title, seed and map."""

_WRITTEN = (
    "SELECT * FROM steps WHERE id = ?",
    "SELECT * FROM snapshots WHERE step = ?",
    "SELECT * FROM lines WHERE step = ? ORDER BY position",
    "SELECT * FROM records WHERE step = ? ORDER BY rowid",
    "SELECT * FROM rolls WHERE step = ? ORDER BY id",
)
_LINE_LABELS = "SELECT * FROM line_labels WHERE step = ? ORDER BY position"


def has_line_labels(connection: sqlite3.Connection) -> bool:
    """Return whether the file has the table that format 3 added."""
    return bool(connection.execute("PRAGMA user_version").fetchone()[0] >= 3)


def store_checksum(connection: sqlite3.Connection, step: int) -> None:
    connection.execute("INSERT OR REPLACE INTO seals VALUES (?, ?)", (step, checksum(connection, step)))


def failed_checksums(connection: sqlite3.Connection) -> Iterator[int]:
    stored = dict(connection.execute("SELECT step, checksum FROM seals"))
    steps = {HEADER, *stored, *(step for (step,) in connection.execute("SELECT id FROM steps"))}
    return (step for step in sorted(steps) if stored.get(step) != checksum(connection, step))


def stored_checksum(connection: sqlite3.Connection, step: int) -> int:
    """Return the checksum that a step was sealed with, or 0 if there is no such step."""
    stored = connection.execute("SELECT checksum FROM seals WHERE step = ?", (step,)).fetchone()
    return int(stored[0]) if stored else 0


def checksum(connection: sqlite3.Connection, step: int) -> int:
    """Work out the checksum of a step from its rows as they now are."""
    if step == HEADER:
        rows = connection.execute("SELECT * FROM campaign").fetchall()
    else:
        queries = (*_WRITTEN, _LINE_LABELS) if has_line_labels(connection) else _WRITTEN
        rows = [row for query in queries for row in connection.execute(query, (step,))]
    values = (value if isinstance(value, bytes) else str(value).encode() for row in rows for value in row)
    return zlib.crc32(b"\0".join(values))
