"""Automatic copies of a campaign file, in a folder beside it."""

import logging
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from warassist.errors import CampaignFileError
from warassist.store import file

FOLDER = "warassist-backups"
ROWS_APART = 50
TIME_APART = timedelta(minutes=15)
NEWEST_KEPT = 10
DAYS_KEPT = 20
"""Of the days on which the campaign was played, however long ago."""

_STAMP = "%Y-%m-%d-%H%M%S"
_AUTOMATIC = re.compile(r"([\d-]{17})-row-(\d+)\.warassist")
_REPLACED = re.compile(r"([\d-]{17})-before-restoring-(\d+)\.warassist")
_UNFINISHED = ".part"

_log = logging.getLogger(__name__)


@dataclass(frozen=True, order=True)
class Backup:
    at: datetime
    row: int
    path: Path


@dataclass(frozen=True)
class Backups:
    campaign: Path

    @property
    def folder(self) -> Path:
        return self.campaign.parent / FOLDER / self.campaign.name

    def listed(self) -> list[Backup]:
        """The automatic ones, newest first."""
        return self._named(_AUTOMATIC)

    def replaced(self) -> list[Backup]:
        """What each restore took the place of, newest first."""
        return self._named(_REPLACED)

    def keep_up(self, connection: sqlite3.Connection, row: int) -> None:
        """Make one if it is due. The step is saved already, so a failure here is no reason to fail it."""
        last = next(iter(self.listed()), None)
        if last and 0 <= row - last.row < ROWS_APART and (row == last.row or _now() - last.at < TIME_APART):
            return
        try:
            self.make(connection, row)
        except CampaignFileError as error:
            _log.warning("No backup was made. %s", error)

    def make(self, connection: sqlite3.Connection, row: int) -> Backup:
        at = _now().replace(microsecond=0)
        path = self.folder / f"{at:{_STAMP}}-row-{row}.warassist"
        self._write(connection, path)
        self._rotate()
        return Backup(at, row, path)

    def keep_replaced(self, connection: sqlite3.Connection, row: int) -> Path:
        """Before a restore. It is never rotated away."""
        self._write(connection, path := self.folder / f"{_now():{_STAMP}}-before-restoring-{row}.warassist")
        return path

    def keep_damaged(self, connection: sqlite3.Connection) -> Path:
        """Page for page, damage and all."""
        with self._writing():
            file.write_new(connection, path := self._path_for_damaged())
        return path

    def keep_format(self, format: int) -> None:
        """Before an upgrade: a copy that the older release can still open. It is never rotated away."""
        if not (path := self.folder / f"format-{format}.warassist").exists():
            with closing(file.connect(self.campaign)) as connection:
                self._write(connection, path)

    def set_aside(self) -> Path:
        """Move a campaign that cannot be opened out of the way, with the rollback journal that belongs to it."""
        path = self._path_for_damaged()
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self.campaign.rename(path)
            with suppress(FileNotFoundError):
                Path(f"{self.campaign}-journal").rename(f"{path}-journal")
        except OSError as error:
            advice = "If warassist has it open, stop that and try again."
            raise CampaignFileError(f"Cannot move {self.campaign.name} aside: {error.strerror}. {advice}") from error
        return path

    def _named(self, pattern: re.Pattern[str]) -> list[Backup]:
        backups = []
        for path in self.folder.glob("*.warassist"):
            if name := pattern.fullmatch(path.name):
                with suppress(ValueError):
                    backups.append(Backup(datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC), int(name[2]), path))
        return sorted(backups, reverse=True)

    def _path_for_damaged(self) -> Path:
        return self.folder / f"{_now():{_STAMP}}-damaged-{secrets.token_hex(2)}"

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise CampaignFileError(f"Cannot write a backup in {self.folder}: {error.strerror}.") from error

    def _write(self, connection: sqlite3.Connection, path: Path) -> None:
        """It gets its name only once it is whole and sound, so that a bad copy never displaces a good one."""
        unfinished = path.with_name(secrets.token_hex(8) + _UNFINISHED)
        try:
            with self._writing():
                file.write_new(connection, unfinished)
                with closing(file.connect(unfinished)) as copy, file.explained(self.campaign.name):
                    if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise file.damaged(self.campaign.name)
                unfinished.replace(path)
        finally:
            with suppress(OSError):
                unfinished.unlink()

    def _rotate(self) -> None:
        backups = self.listed()
        last_of_each_day = {backup.at.date(): backup for backup in reversed(backups)}
        kept = {*backups[:NEWEST_KEPT], *sorted(last_of_each_day.values())[-DAYS_KEPT:]}
        for backup in set(backups) - kept:
            with suppress(OSError):
                backup.path.unlink()
        for abandoned in self.folder.glob(f"*{_UNFINISHED}*"):
            with suppress(OSError):
                if _now() - datetime.fromtimestamp(abandoned.stat().st_mtime, UTC) > TIME_APART:
                    abandoned.unlink()


def _now() -> datetime:
    return datetime.now(UTC)
