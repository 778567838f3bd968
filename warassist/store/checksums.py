"""A checksum of all that each journal row wrote. SQLite notices damage to its structure, but not to its values."""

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


def store_checksum(connection: sqlite3.Connection, row: int) -> None:
    connection.execute("INSERT OR REPLACE INTO seals VALUES (?, ?)", (row, checksum(connection, row)))


def failed_checksums(connection: sqlite3.Connection) -> Iterator[int]:
    """Yield the id of each row whose stored checksum is missing or wrong."""
    stored = dict(connection.execute("SELECT step, checksum FROM seals"))
    rows = {HEADER, *stored, *(row for (row,) in connection.execute("SELECT id FROM steps"))}
    return (row for row in sorted(rows) if stored.get(row) != checksum(connection, row))


def stored_checksum(connection: sqlite3.Connection, row: int) -> int:
    """Return the checksum that was stored with a row, or 0 if there is no such row."""
    stored = connection.execute("SELECT checksum FROM seals WHERE step = ?", (row,)).fetchone()
    return int(stored[0]) if stored else 0


def checksum(connection: sqlite3.Connection, row: int) -> int:
    """Work out a row's checksum from what the file now holds."""
    if row == HEADER:
        written = connection.execute("SELECT * FROM campaign").fetchall()
    else:
        queries = (*_WRITTEN, _LINE_LABELS) if has_line_labels(connection) else _WRITTEN
        written = [each for query in queries for each in connection.execute(query, (row,))]
    values = (value if isinstance(value, bytes) else str(value).encode() for each in written for value in each)
    return zlib.crc32(b"\0".join(values))
