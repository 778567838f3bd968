"""Reading and adding rows. No rule runs here."""

import json
import sqlite3
import threading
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
from warassist.store import file, formats, packing, seals
from warassist.store.backups import Backups
from warassist.store.rows import Charter, Entry, Head, Play, Row, Snapshot, Table

_SNAPSHOT = TypeAdapter(Snapshot)
_STANDINGS = TypeAdapter(tuple[Standing, ...])
_TABLE = TypeAdapter(Table)
_ROLL = TypeAdapter(Roll)
_KEPT = TypeAdapter(Kept)


def undone(column: str) -> str:
    """SQL for whether the step in a column has been taken back, and not brought back since."""
    return f"""EXISTS (
        SELECT 1 FROM steps AS undo WHERE undo.undoes = {column}
        AND NOT EXISTS (SELECT 1 FROM steps AS redo WHERE redo.undoes = undo.id))"""


class Journal:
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

    def scratch(self, seed: str) -> Self:
        """A copy in memory. The tool rolls all its dice, from `seed`, and forgets those kept for later."""
        copy = self.copy()
        copy.rows("UPDATE campaign SET seed = ?", seed)
        copy.rows(f"DELETE FROM rolls WHERE {undone('rolls.step')} OR step NOT IN (SELECT step FROM snapshots)")
        copy.rows("UPDATE steps SET dice = '{}' WHERE id = (SELECT max(id) FROM steps)")
        return type(self)(copy._connection, "The scratch copy")

    def back_up(self) -> Path | None:
        """Now, whether or not one is due. A campaign in memory has no backups."""
        if not self.backups:
            return None
        row = self.head().row
        with self._lock:
            return self.backups.make(self._connection, row).path

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, writing: bool = False, rehearsal: bool = False) -> Iterator[None]:
        """All reads within see one moment. When `writing`, others wait; a `rehearsal` is never committed."""
        with self._lock:
            self.rows("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self.rows("ROLLBACK" if rehearsal else "COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()
            if writing and not rehearsal and self.backups:
                self.backups.keep_up(self._connection, self.head().row)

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
            self.head()

    def replace_with(self, other: "Journal") -> None:
        """In one transaction, which every connection to the file then sees."""
        with self.connection() as connection:
            other._connection.backup(connection)

    def head(self) -> Head:
        with file.explained(self.name):
            row, play, saved = self._one("SELECT id, head, dice FROM steps ORDER BY id DESC LIMIT 1")
            table = json.loads(saved)
            # Format 1 let only one step wait at a time.
            if waiting := table.get("waiting"):
                table["waits"] = [waiting]
            return Head(row, play, _TABLE.validate_python(table))

    def snapshot(self, play: int) -> Snapshot:
        with file.explained(self.name):
            body = self._body(play)
            base = packing.base_of(body)
            return _SNAPSHOT.validate_json(packing.unpack(body, self._body(base) if base else None))

    def parent(self, play: int) -> int | None:
        parent: int | None = self._one("SELECT parent FROM snapshots WHERE step = ?", play)[0]
        return parent

    def plays(self) -> list[Play]:
        """Those that stand, oldest first."""
        query = f"""
            SELECT id, round, at, seat, command, override FROM snapshots JOIN steps ON step = id
            WHERE NOT {undone("steps.id")} ORDER BY id
        """
        with file.explained(self.name):
            return [
                Play(id, round, datetime.fromisoformat(at), seat, command and json.loads(command), override)
                for id, round, at, seat, command, override in self.rows(query)
            ]

    def stands(self, play: int) -> bool:
        return bool(self.rows(f"SELECT 1 FROM snapshots WHERE step = ? AND NOT {undone('snapshots.step')}", play))

    def seen_by(self, seat: str) -> set[int]:
        """The rows that have a line for this seat."""
        query = """
            SELECT DISTINCT step FROM lines
            WHERE audience IS NULL OR EXISTS (SELECT 1 FROM json_each(audience) WHERE value = ?)
        """
        return {step for (step,) in self.rows(query, seat)}

    def has_token(self, token: str) -> bool:
        return bool(self.rows("SELECT 1 FROM steps WHERE token = ?", token))

    def kept(self, key: str) -> Kept:
        with file.explained(self.name):
            rows = self.rows("SELECT kept FROM rolls WHERE key = ? ORDER BY id DESC LIMIT 1", key)
            return _KEPT.validate_json(rows[0][0]) if rows else Kept()

    def rolls(self, step: int) -> dict[str, Kept]:
        """The faces that a step had, by key."""
        with file.explained(self.name):
            rows = self.rows("SELECT key, kept FROM rolls WHERE step = ?", step)
            return {key: _KEPT.validate_json(kept) for key, kept in rows}

    def loose_rolls(self, since: int = 0) -> list[tuple[Roll, Kept]]:
        """Dice that were rolled, in a row after `since`, for a step that does not stand. They await its return."""
        query = f"""
            SELECT roll, kept FROM rolls
            WHERE step > ? AND ({undone("rolls.step")} OR step NOT IN (SELECT step FROM snapshots))
              AND id = (SELECT max(id) FROM rolls AS later WHERE later.key = rolls.key)
            ORDER BY step DESC, id DESC
        """
        with file.explained(self.name):
            rolls = [(_ROLL.validate_json(roll), _KEPT.validate_json(kept)) for roll, kept in self.rows(query, since)]
        return [(roll, kept) for roll, kept in rolls if kept.faces]

    def lines(self, step: int) -> tuple[Line, ...]:
        query = "SELECT text, clause, tone, audience FROM lines WHERE step = ? ORDER BY position"
        with file.explained(self.name):
            return tuple(
                Line(text, clause, Tone(tone), audience and tuple(json.loads(audience)))
                for text, clause, tone, audience in self.rows(query, step)
            )

    def entries(self, since: int = 0) -> Iterator[Entry]:
        """Newest first, read a page at a time as they are asked for, back to the row after `since`."""
        query = f"SELECT id, at, {undone('steps.id')} FROM steps WHERE id > ? AND id < ? ORDER BY id DESC LIMIT 50"
        before = self.head().row + 1
        while page := self.rows(query, since, before):
            for step, at, is_undone in page:
                with file.explained(self.name):
                    when = datetime.fromisoformat(at)
                yield Entry(when, self.lines(step), bool(is_undone))
            before = page[-1][0]

    def records(self, kind: str) -> list[dict[str, Any]]:
        query = f"SELECT facts FROM records WHERE kind = ? AND NOT {undone('records.step')} ORDER BY rowid"
        with file.explained(self.name):
            return [json.loads(facts) for (facts,) in self.rows(query, kind)]

    def standings_by_round(self) -> dict[int, tuple[Standing, ...]]:
        """As each round ended, or as they are now for the round in hand."""
        query = f"""
            SELECT round, standings FROM snapshots WHERE round < ? AND NOT {undone("snapshots.step")}
            ORDER BY round DESC, step DESC LIMIT 1
        """
        rounds, before = {}, float("inf")
        with file.explained(self.name):
            while rows := self.rows(query, before):
                before, standings = rows[0]
                rounds[rows[0][0]] = _STANDINGS.validate_json(packing.unpack(standings))
        return dict(reversed(rounds.items()))

    def add(self, row: Row, *, after: int = 0) -> None:
        """Call within a writing transaction. The row's id is above all others, and above `after`."""
        self._upgrade()
        last, current = next(iter(self.rows("SELECT id, head FROM steps ORDER BY id DESC LIMIT 1")), (0, None))
        step = max(last, after) + 1
        if row.snapshot:
            kind, head = "play", step
            standings = packing.pack(_STANDINGS.dump_json(row.snapshot.standings))
            with file.explained(self.name):
                body = packing.pack(_SNAPSHOT.dump_json(row.snapshot), self._base_for(step, current))
            self._insert("snapshots", step, current, row.snapshot.round, standings, body)
        elif row.undoes:
            (redone,) = self._one("SELECT undoes FROM steps WHERE id = ?", row.undoes)
            kind, head = "undo", redone or self.parent(row.undoes)
        else:
            kind, head = "note", current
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
        with self.connection() as connection:
            seals.seal(connection, step)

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

    def _base_for(self, step: int, parent: int | None) -> tuple[int, bytes] | None:
        base = parent and (packing.base_of(self._body(parent)) or parent)
        return (base, self._body(base)) if base and step - base < packing.STEPS_PER_BASE else None

    def _body(self, play: int) -> bytes:
        body: bytes = self._one("SELECT body FROM snapshots WHERE step = ?", play)[0]
        return body

    def _insert(self, table: str, *values: object) -> None:
        self.rows(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", *values)

    def _one(self, query: str, *values: object) -> tuple[Any, ...]:
        if not (rows := self.rows(query, *values)):
            raise file.damaged(self.name)
        return rows[0]
