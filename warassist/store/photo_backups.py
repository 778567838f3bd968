"""Backing up each photo once, as a file in a folder beside the automatic backups, which leave its bytes out."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from warassist.errors import CampaignFileError
from warassist.store import atomic, file, formats, stories

FOLDER = "photos"


def keep(connection: sqlite3.Connection, backups: Path) -> None:
    """Write the photos that a folder of backups does not have yet."""
    for digest in stories.digests(connection) - {path.stem for path in (backups / FOLDER).glob("*.jpg")}:
        if jpeg := stories.jpeg_of(connection, digest):
            (backups / FOLDER).mkdir(exist_ok=True)
            with atomic.writing(_path(backups, digest), overwrite=True) as draft:
                draft.write_bytes(jpeg)


def forget(digest: str, backups: Iterable[Path]) -> None:
    """Delete a photo from these folders of backups."""
    for folder in backups:
        for path in (folder / FOLDER).glob("*.jpg"):
            if path.stem == digest:
                path.unlink(missing_ok=True)


def copy_without_photos(connection: sqlite3.Connection, draft: Path) -> None:
    """Fill a draft from `atomic.writing` table by table, without reading any photo. Call it outside a transaction."""
    schema = connection.execute("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    with closing(sqlite3.connect(draft.resolve())) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        copy.execute(f"PRAGMA application_id = {formats.APPLICATION_ID}")
        copy.execute(f"PRAGMA user_version = {formats.format_of(connection)}")
        for _, name, sql in schema:
            if not name.startswith("sqlite_"):
                copy.execute(sql)
    connection.execute("ATTACH ? AS draft", (str(draft.resolve()),))
    try:
        connection.executescript("PRAGMA draft.journal_mode = MEMORY; PRAGMA draft.synchronous = OFF; BEGIN")
        for name in (name for kind, name, _ in schema if kind == "table" and not name.startswith("sqlite_")):
            columns = "story, digest, width, height, NULL" if name == "photos" else "*"
            table = '"{}"'.format(name.replace('"', '""'))
            connection.execute(f"INSERT INTO draft.{table} SELECT {columns} FROM main.{table}")
        connection.execute("COMMIT")
    finally:
        connection.rollback()
        connection.execute("DETACH draft")


def put_back(connection: sqlite3.Connection, backups: Iterable[Path], campaign: Path) -> None:
    """Fill in the photos that a backup left out, from these folders of backups or else from the campaign's file."""
    for path in (path for folder in backups for path in (folder / FOLDER).glob("*.jpg")):
        if path.stem in stories.digests(connection, left_out=True):
            with suppress(OSError):
                stories.put_back(connection, path.read_bytes())
    for digest in stories.digests(connection, left_out=True):
        with suppress(CampaignFileError), closing(file.connect(campaign)) as current, file.explained(campaign.name):
            if jpeg := stories.jpeg_of(current, digest):
                stories.put_back(connection, jpeg)


def _path(backups: Path, digest: str) -> Path:
    return backups / FOLDER / f"{digest}.jpg"
