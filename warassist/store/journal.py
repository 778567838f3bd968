"""Reading and adding rows. No rule runs here."""

import json
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from pydantic import TypeAdapter

from warassist.engine.log import Line, Tone
from warassist.engine.rolls import Kept, Roll
from warassist.engine.standings import Standing
from warassist.store import file
from warassist.store.rows import Charter, Entry, Head, Play, Row, Snapshot, Table

_SNAPSHOT = TypeAdapter(Snapshot)
_STANDINGS = TypeAdapter(tuple[Standing, ...])
_TABLE = TypeAdapter(Table)
_ROLL = TypeAdapter(Roll)
_KEPT = TypeAdapter(Kept)

_UNDONE = "(SELECT undoes FROM steps WHERE undoes IS NOT NULL)"


class Journal:
    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self.name = name
        self._connection = connection
        self._lock = threading.RLock()
        with file.explained(name):
            self.charter = Charter(*self._one("SELECT title, rules, seed, map FROM campaign"))

    @classmethod
    def in_memory(cls, charter: Charter) -> Self:
        connection = file.connect_new()
        connection.execute("INSERT INTO campaign VALUES (?, ?, ?, ?)", astuple(charter))
        return cls(connection, "The campaign")

    @classmethod
    def open(cls, path: Path) -> Self:
        connection = file.connect(path)
        try:
            return cls(connection, path.name)
        except BaseException:
            connection.close()
            raise

    def save_as(self, path: Path) -> None:
        file.write_new(self._connection, path)

    def scratch(self, seed: str) -> Self:
        """A copy in memory. The tool rolls all its dice, from `seed`, and forgets those kept for later."""
        copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        with self._lock, file.explained(self.name):
            self._connection.backup(copy)
        copy.execute("UPDATE campaign SET seed = ?", [seed])
        copy.execute(f"DELETE FROM rolls WHERE step IN {_UNDONE} OR step NOT IN (SELECT step FROM snapshots)")
        copy.execute("UPDATE steps SET dice = '{}' WHERE id = (SELECT max(id) FROM steps)")
        return type(self)(copy, "The scratch copy")

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, writing: bool = False, rehearsal: bool = False) -> Iterator[None]:
        """All reads within see one moment. When `writing`, others wait; a `rehearsal` is never committed."""
        with self._lock:
            self._all("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self._all("ROLLBACK" if rehearsal else "COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()

    def head(self) -> Head:
        with file.explained(self.name):
            row, play, table = self._one("SELECT id, head, dice FROM steps ORDER BY id DESC LIMIT 1")
            return Head(row, play, _TABLE.validate_json(table))

    def snapshot(self, play: int) -> Snapshot:
        with file.explained(self.name):
            (body,) = self._one("SELECT body FROM snapshots WHERE step = ?", play)
            return _SNAPSHOT.validate_json(zlib.decompress(body))

    def parent(self, play: int) -> int | None:
        parent: int | None = self._one("SELECT parent FROM snapshots WHERE step = ?", play)[0]
        return parent

    def plays(self) -> list[Play]:
        """Those that stand, oldest first."""
        query = f"SELECT id, round, at, seat FROM steps JOIN snapshots ON step=id WHERE id NOT IN {_UNDONE} ORDER BY 1"
        with file.explained(self.name):
            return [Play(id, round, datetime.fromisoformat(at), seat) for id, round, at, seat in self._all(query)]

    def has_token(self, token: str) -> bool:
        return bool(self._all("SELECT 1 FROM steps WHERE token = ?", token))

    def kept(self, key: str) -> Kept:
        with file.explained(self.name):
            rows = self._all("SELECT kept FROM rolls WHERE key = ? ORDER BY id DESC LIMIT 1", key)
            return _KEPT.validate_json(rows[0][0]) if rows else Kept()

    def loose_rolls(self) -> list[tuple[Roll, Kept]]:
        """Dice that were rolled for a step since undone or cancelled, and are kept for its return."""
        query = f"""
            SELECT roll, kept FROM rolls
            WHERE (step IN {_UNDONE} OR step IN (SELECT id FROM steps WHERE kind = 'note'))
              AND id = (SELECT max(id) FROM rolls AS later WHERE later.key = rolls.key)
            ORDER BY id DESC
        """
        with file.explained(self.name):
            rolls = [(_ROLL.validate_json(roll), _KEPT.validate_json(kept)) for roll, kept in self._all(query)]
        return [(roll, kept) for roll, kept in rolls if kept.faces]

    def lines(self, step: int) -> tuple[Line, ...]:
        query = "SELECT text, clause, tone, audience FROM lines WHERE step = ? ORDER BY position"
        with file.explained(self.name):
            return tuple(
                Line(text, clause, Tone(tone), audience and tuple(json.loads(audience)))
                for text, clause, tone, audience in self._all(query, step)
            )

    def entries(self) -> Iterator[Entry]:
        """Newest first, read a page at a time as they are asked for."""
        query = f"SELECT id, at, id IN {_UNDONE} FROM steps WHERE id < ? ORDER BY id DESC LIMIT 50"
        before = self.head().row + 1
        while page := self._all(query, before):
            for step, at, undone in page:
                with file.explained(self.name):
                    when = datetime.fromisoformat(at)
                yield Entry(when, self.lines(step), bool(undone))
            before = page[-1][0]

    def records(self, kind: str) -> list[dict[str, Any]]:
        query = f"SELECT facts FROM records WHERE kind = ? AND step NOT IN {_UNDONE} ORDER BY rowid"
        with file.explained(self.name):
            return [json.loads(facts) for (facts,) in self._all(query, kind)]

    def standings_by_round(self) -> dict[int, tuple[Standing, ...]]:
        """As each round ended, or as they are now for the round in hand."""
        last_of_each = f"SELECT max(step) FROM snapshots WHERE step NOT IN {_UNDONE} GROUP BY round"
        rows = self._all(f"SELECT round, standings FROM snapshots WHERE step IN ({last_of_each}) ORDER BY round")
        with file.explained(self.name):
            return {round: _STANDINGS.validate_json(standings) for round, standings in rows}

    def add(self, row: Row) -> None:
        """Call within a writing transaction."""
        last, current = next(iter(self._all("SELECT id, head FROM steps ORDER BY id DESC LIMIT 1")), (0, None))
        step = last + 1
        if row.snapshot:
            kind, head = "play", step
            standings = _STANDINGS.dump_json(row.snapshot.standings).decode()
            body = zlib.compress(_SNAPSHOT.dump_json(row.snapshot), level=1)
            self._insert("snapshots", step, current, row.snapshot.round, standings, body)
        else:
            kind, head = ("undo", self.parent(row.undoes)) if row.undoes else ("note", current)
        at, table = datetime.now(UTC).isoformat(timespec="seconds"), _TABLE.dump_json(row.table).decode()
        command = row.command and json.dumps(row.command)
        self._insert("steps", step, kind, head, row.undoes, at, row.seat, command, row.override, row.token, table)
        for position, line in enumerate(row.lines):
            audience = None if line.audience is None else json.dumps(line.audience)
            self._insert("lines", step, position, line.text, line.clause, line.tone.value, audience)
        for record in row.records:
            self._insert("records", step, record.kind, json.dumps(record.facts))
        for roll, kept in row.rolls:
            self._insert("rolls", None, step, roll.key, _ROLL.dump_json(roll).decode(), _KEPT.dump_json(kept).decode())

    def _insert(self, table: str, *values: object) -> None:
        self._all(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", *values)

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if not (rows := self._all(query, *values)):
            raise file.damaged(self.name)
        return rows[0]

    def _all(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._lock, file.explained(self.name):
            return self._connection.execute(query, values).fetchall()
