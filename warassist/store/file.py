"""Opening and creating the SQLite file, and saying in one line what is wrong with one."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from warassist.errors import CampaignFileError

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"WAsT")
LOCK_TIMEOUT_SECONDS = 15

_SQLITE_MAGIC = b"SQLite format 3\0"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only, so the step was not saved",
    sqlite3.SQLITE_FULL: "is on a full disk, so the step was not saved",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened, or its folder cannot be written to",
    sqlite3.SQLITE_IOERR: "could not be read or written",
}


def damaged(name: str) -> CampaignFileError:
    return CampaignFileError(f"{name} is damaged. It has been left as it is; open a copy from before the damage.")


def too_new(name: str) -> CampaignFileError:
    return CampaignFileError(f"{name} was saved by a newer warassist. Upgrade to open it; it has been left as it is.")


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turn a failure to read or write into a `CampaignFileError`."""
    try:
        yield
    except sqlite3.ProgrammingError as error:
        raise CampaignFileError(f"{name} cannot be used: {error}") from error
    except sqlite3.Error as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        raise (CampaignFileError(f"{name} {cause}.") if cause else damaged(name)) from error
    except (zlib.error, ValueError, TypeError, LookupError) as error:
        raise damaged(name) from error


def connect_new() -> sqlite3.Connection:
    """An empty journal, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    connection.executescript((files(__package__) / "schema.sql").read_text(encoding="utf-8"))
    connection.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};")
    return connection


def connect(path: Path) -> sqlite3.Connection:
    _check_header(path)
    # The default rollback journal, not WAL: between steps the one file is then the whole campaign,
    # so a copy of it is a backup even while the server runs.
    with explained(path.name):
        connection = sqlite3.connect(
            f"{path.resolve().as_uri()}?mode=rw",
            uri=True,
            timeout=LOCK_TIMEOUT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise damaged(path.name)
        except BaseException:
            connection.close()
            raise
    return connection


def write_new(connection: sqlite3.Connection, path: Path) -> None:
    """Copy a journal to a file that does not exist yet."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError as error:
        raise CampaignFileError(f"{path} exists already, and is never overwritten. Pick another name.") from error
    except OSError as error:
        raise CampaignFileError(f"Cannot create {path}: {error.strerror}.") from error
    try:
        with explained(path.name), closing(sqlite3.connect(path.resolve())) as copy:
            connection.backup(copy)
    except BaseException:
        path.unlink()
        raise


def _check_header(path: Path) -> None:
    """Read as plain bytes, because SQLite may write to a file just in opening it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError as error:
        raise CampaignFileError(f"There is no campaign file at {path}.") from error
    except OSError as error:
        raise CampaignFileError(f"Cannot read {path}: {error.strerror}.") from error
    if not header.startswith(_SQLITE_MAGIC) or int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise CampaignFileError(f"{path.name} is not a warassist campaign{'' if header else ': it is empty'}.")
    if int.from_bytes(header[60:64]) > FORMAT:
        raise too_new(path.name)
