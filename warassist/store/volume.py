"""A campaign's database as a whole: opening, copying and locking it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import Any, Self

from warassist.store import file, formats
from warassist.store.backups import Backups
from warassist.store.rows import Charter


class Volume:
    def __init__(self, connection: sqlite3.Connection, name: str, backups: Backups | None = None) -> None:
        self.name, self.backups = name, backups
        self._connection = connection
        self._lock = threading.RLock()
        with file.explained(name):
            self.charter = Charter(*self._one("SELECT title, rules, seed, map FROM campaign"))

    @classmethod
    def in_memory(cls, charter: Charter) -> Self:
        connection = file.in_memory()
        formats.lay_out(connection)
        connection.execute("INSERT INTO campaign VALUES (?, ?, ?, ?)", astuple(charter))
        formats.upgrade(connection)
        return cls(connection, "The campaign")

    @classmethod
    def open(cls, path: Path) -> Self:
        connection = file.connect(path)
        try:
            return cls(connection, path.name, Backups(path.absolute()))
        except BaseException:
            connection.close()
            raise

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        """For the rest of the store."""
        with self._lock, file.explained(self.name):
            yield self._connection

    def save_as(self, path: Path) -> None:
        with self._lock:
            file.write_new(self._connection, path)

    def copy(self) -> Self:
        """In memory, and whole even if another process is writing."""
        copy = file.in_memory()
        with self.connection() as connection:
            connection.backup(copy)
        return type(self)(copy, self.name)

    def as_bytes(self) -> bytes:
        with self.transaction(), self.connection() as connection:
            return connection.serialize()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, writing: bool = False, rehearsal: bool = False) -> Iterator[None]:
        """All reads within see one moment. When `writing`, others wait; a `rehearsal` is never committed."""
        backups = self.backups if writing and not rehearsal else None
        with self._lock:
            self.rows("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                newest = self._newest_row() if backups else 0
                self.rows("ROLLBACK" if rehearsal else "COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()
            if backups:
                backups.keep_up(self._connection, newest)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep every other reader and writer out, across transactions."""
        self.rows("PRAGMA locking_mode = EXCLUSIVE")
        try:
            self.rows("BEGIN EXCLUSIVE")
            self.rows("COMMIT")
            yield
        finally:
            self.rows("PRAGMA locking_mode = NORMAL")
            # The lock goes with the next read.
            self._newest_row()

    def replace_with(self, other: "Volume") -> None:
        """In one transaction, which every connection to the file then sees."""
        with self.connection() as connection:
            other._connection.backup(connection)

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self.connection() as connection:
            return connection.execute(query, values).fetchall()

    def _upgrade(self) -> None:
        with self.connection() as connection:
            file.check_kind(connection, self.name)
            if (was := formats.format_of(connection)) < formats.FORMAT:
                if self.backups:
                    self.backups.keep_format(was)
                formats.upgrade(connection)

    def _insert(self, table: str, *values: object) -> None:
        self.rows(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", *values)

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if not (rows := self.rows(query, *values)):
            raise file.damaged(self.name)
        return rows[0]

    def _newest_row(self) -> int:
        return int(self._one("SELECT id FROM steps ORDER BY id DESC LIMIT 1")[0])
