"""Telling one campaign from another, and one copy of a campaign from another, whatever their files are called.

A campaign's identity is the checksums of its header and its first step, which holds a random token. Neither ever
changes, so the identity is the same in every copy and in every format.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, Self

from warassist.errors import CampaignFileError
from warassist.store import checksums, file, formats

FIRST_ROW = 1


class Position(NamedTuple):
    """How far a copy of a campaign has been played."""

    row: int
    step: int
    checksums: str

    @classmethod
    def of(cls, connection: sqlite3.Connection) -> Self:
        row, step = connection.execute("SELECT id, head FROM steps ORDER BY id DESC LIMIT 1").fetchone()
        return cls(row, step, _checksums(connection, row, step))

    def is_in(self, connection: sqlite3.Connection) -> bool:
        """Return whether a copy has passed through this position."""
        return _checksums(connection, self.row, self.step) == self.checksums


def identity_of(connection: sqlite3.Connection) -> str:
    """Return the identity of an open campaign, as 16 hexadecimal digits."""
    return _checksums(connection, checksums.HEADER, FIRST_ROW)


def identity_in(path: Path, *, afresh: bool = False) -> str | None:
    """Return the identity that a file has stored, or works out to `afresh`. None if it cannot be read."""
    with suppress(CampaignFileError), closing(file.connect(path)) as connection, file.explained(path.name):
        return _checksums(connection, checksums.HEADER, FIRST_ROW, afresh=afresh)
    return None


def identities_in(path: Path) -> list[str]:
    """Return both readings of a file's identity. Damage to one leaves the other to recognise it by."""
    return [identity for afresh in (False, True) if (identity := identity_in(path, afresh=afresh))]


def _checksums(connection: sqlite3.Connection, *rows: int, afresh: bool = False) -> str:
    read = checksums.checksum if afresh or formats.format_of(connection) == 1 else checksums.stored_checksum
    return "".join(f"{read(connection, row):08x}" for row in rows)
