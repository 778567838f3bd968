"""The file's format, and the way up from each older one. An older file is read as it is until it is written to."""

import sqlite3
from importlib.resources import files

from warassist.engine.log import LineKind
from warassist.store import stories
from warassist.store.checksums import HEADER, store_checksum

FORMAT = 3
APPLICATION_ID = int.from_bytes(b"WAsT")


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def lay_out(connection: sqlite3.Connection) -> None:
    """Create format 1's tables. A new campaign is upgraded from there as an old one is, so the two cannot differ."""
    connection.executescript((files(__package__) / "schema.sql").read_text(encoding="utf-8"))
    connection.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1;")


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a file up to today's format. Call it within a writing transaction."""
    for migrate in _MIGRATIONS[format_of(connection) - 1 :]:
        migrate(connection)
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _to_format_2(connection: sqlite3.Connection) -> None:
    connection.execute("CREATE TABLE seals (step INTEGER PRIMARY KEY, checksum INTEGER NOT NULL)")
    connection.execute("CREATE INDEX records_step ON records (step)")
    connection.execute("CREATE INDEX snapshots_parent ON snapshots (parent)")
    for (row,) in [(HEADER,), *connection.execute("SELECT id FROM steps")]:
        store_checksum(connection, row)


def _to_format_3(connection: sqlite3.Connection) -> None:
    """Add tables, and not columns to `lines`, so that no old row changes and every checksum stays true."""
    connection.execute("""
        CREATE TABLE line_labels (
            step INTEGER NOT NULL, position INTEGER NOT NULL,
            kind TEXT NOT NULL, places TEXT NOT NULL, players TEXT NOT NULL,
            PRIMARY KEY (step, position)
        ) WITHOUT ROWID
    """)
    for table in stories.TABLES:
        connection.execute(table)


def kind_of_old_line(text: str) -> LineKind:
    """Return the kind of a line from before format 3, which stored only its wording."""
    return LineKind.OVERRIDE if text.startswith("The GM overrides") else LineKind.EVENT


_MIGRATIONS = _to_format_2, _to_format_3
