"""The tables of stories and photos. They are the only ones from which anything is ever deleted."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

TABLES = (
    """CREATE TABLE stories (
        step INTEGER PRIMARY KEY, battle TEXT NOT NULL, label TEXT NOT NULL, author TEXT NOT NULL, text TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    # `jpeg` is last, so that the other columns are read without it. It is NULL in an automatic backup.
    """CREATE TABLE photos (
        story INTEGER NOT NULL, digest TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, jpeg BLOB
    )""",
)


@dataclass(frozen=True)
class Photo:
    """A photo without its bytes, which are read only when it is shown."""

    digest: str
    """The SHA-256 of the JPEG, in hexadecimal. It is fit to be a file's name."""
    width: int
    height: int


@dataclass(frozen=True)
class NewPhoto:
    """A photo that is ready to be saved."""

    photo: Photo
    jpeg: bytes

    @classmethod
    def of(cls, jpeg: bytes, size: tuple[int, int]) -> Self:
        return cls(Photo(digest_of(jpeg), *size), jpeg)


@dataclass(frozen=True)
class Story:
    """What one seat has written about a battle. It is public, and has text, photos or both."""

    id: int
    """The journal's row that announced it. Rows count secret steps too, so this is never shown."""
    battle: str
    label: str
    """The battle in words, for when it no longer stands."""
    author: str
    text: str
    photos: tuple[Photo, ...] = ()


def digest_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()


def read(connection: sqlite3.Connection) -> list[Story]:
    """Return every story, oldest first."""
    if not _has_tables(connection):
        return []
    photos: dict[int, list[Photo]] = {}
    query = "SELECT story, digest, width, height FROM photos WHERE typeof(jpeg) != 'null' ORDER BY rowid"
    for story, *facts in connection.execute(query).fetchall():
        photos.setdefault(story, []).append(Photo(*facts))
    rows = connection.execute("SELECT step, battle, label, author, text FROM stories ORDER BY step").fetchall()
    stories = (Story(id, battle, label, by, text, tuple(photos.get(id, ()))) for id, battle, label, by, text in rows)
    return [story for story in stories if story.text or story.photos]


def jpeg_of(connection: sqlite3.Connection, digest: str) -> bytes | None:
    """Return a photo's bytes, or None if they are missing or damaged."""
    query = "SELECT jpeg FROM photos WHERE digest = ? AND typeof(jpeg) = 'blob'"
    rows = connection.execute(query, (digest,)).fetchall() if _has_tables(connection) else []
    return next((jpeg for (jpeg,) in rows if digest_of(jpeg) == digest), None)


def digests(connection: sqlite3.Connection, *, left_out: bool = False) -> set[str]:
    """Return the digests of the photos whose bytes are in the file, or of those whose bytes were `left_out`."""
    query = "SELECT digest FROM photos WHERE (typeof(jpeg) = 'null') = ?"
    return {digest for (digest,) in connection.execute(query, (left_out,))} if _has_tables(connection) else set()


def photo_bytes(connection: sqlite3.Connection) -> int:
    """Return the size of all the photos together."""
    return int(connection.execute("SELECT total(length(jpeg)) FROM photos").fetchone()[0])


def add(connection: sqlite3.Connection, story: Story, photos: Sequence[NewPhoto]) -> None:
    values = story.id, story.battle, story.label, story.author, story.text
    connection.execute("INSERT INTO stories VALUES (?, ?, ?, ?, ?, 0)", values)
    rows = ((story.id, each.photo.digest, each.photo.width, each.photo.height, each.jpeg) for each in photos)
    connection.executemany("INSERT INTO photos VALUES (?, ?, ?, ?, ?)", rows)
    _store_checksum(connection, story.id)


def remove(connection: sqlite3.Connection, story: int) -> None:
    connection.execute("DELETE FROM photos WHERE story = ?", (story,))
    connection.execute("DELETE FROM stories WHERE step = ?", (story,))


def remove_photo(connection: sqlite3.Connection, story: int, digest: str) -> None:
    connection.execute("DELETE FROM photos WHERE story = ? AND digest = ?", (story, digest))
    _store_checksum(connection, story)


def put_back(connection: sqlite3.Connection, jpeg: bytes) -> None:
    """Fill in a photo that a backup left out."""
    connection.execute("UPDATE photos SET jpeg = ? WHERE digest = ?", (jpeg, digest_of(jpeg)))


def damaged(connection: sqlite3.Connection) -> Iterator[int]:
    """Yield the id of each story whose text or photos are not as they were saved."""
    if _has_tables(connection):
        stored = dict(connection.execute("SELECT step, checksum FROM stories"))
        yield from (story for story, checksum in stored.items() if checksum != _checksum(connection, story))
        for story, digest, jpeg in connection.execute("SELECT story, digest, jpeg FROM photos"):
            if story not in stored or (jpeg is not None and digest_of(jpeg) != digest):
                yield story


def _has_tables(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'stories'").fetchall())


def _store_checksum(connection: sqlite3.Connection, story: int) -> None:
    connection.execute("UPDATE stories SET checksum = ? WHERE step = ?", (_checksum(connection, story), story))


def _checksum(connection: sqlite3.Connection, story: int) -> int:
    queries = (
        "SELECT step, battle, label, author, text FROM stories WHERE step = ?",
        "SELECT digest, width, height FROM photos WHERE story = ? ORDER BY rowid",
    )
    values = (value for query in queries for row in connection.execute(query, (story,)) for value in row)
    return zlib.crc32("\0".join(map(str, values)).encode())
