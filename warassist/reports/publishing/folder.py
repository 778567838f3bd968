"""Writing pages into a folder that may also hold other people's files.

Each page ends with a signature: whose campaign it shows, and a hash of its name and text. A file is replaced or
deleted only if its signature holds, so a copy or an edit of a page is as safe as any other file.
"""

import errno
import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from warassist import clock
from warassist.errors import BadInput, WarassistError
from warassist.store import atomic
from warassist.store.file import Stamp

INDEX = "index.html"

_NO_TIME = '<time class="written"></time>'
_TIME = re.compile(r'<time class="written" .*?</time>')
_SIGNATURE = re.compile(r"<!-- warassist (\w+) (\w+) -->\n\Z")
_PAGE_NAME = re.compile(r"(index|rules|replay|(player|battle)[a-z0-9-]*)\.html")
_FULL = errno.ENOSPC, errno.EDQUOT


class CannotPublish(WarassistError):
    """The folder cannot take the pages as things stand."""


class Page(NamedTuple):
    """A page that is yet to be drawn. An empty `<time class="written">` in it is filled in when it is written."""

    draw: Callable[[], str]
    facts: object = None
    """All that it depends on, if that is known. It is not drawn again while they stay equal."""


class _Signature(NamedTuple):
    owner: str
    digest: str


@dataclass
class Changes:
    """The names of the files that one update wrote and removed."""

    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def prepare(folder: Path, campaign_file: Path) -> None:
    """Make the folder if need be. Raises `BadInput` if publishing it would give the campaign's file away."""
    with _explained(folder):
        if any(path.is_relative_to(folder.resolve()) for path in _places_of(campaign_file)):
            raise BadInput(f"{folder} holds the campaign's own file, with its secrets. Pick a folder for the pages.")
        if not folder.parent.is_dir():
            raise BadInput(f"Cannot make {folder}: there is no folder {folder.parent}.")
        if os.path.lexists(folder) and not folder.is_dir():
            raise BadInput(f"{folder} is not a folder. Pick another name.")
        folder.mkdir(exist_ok=True)


class PagesFolder:
    """The folder that holds one campaign's pages. It is never made again once it has gone, since its drive may have."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read: dict[str, tuple[Stamp | None, _Signature | None]] = {}
        self._drawn: dict[str, tuple[object, str]] = {}
        """The facts and the hash of each page as it was last drawn."""

    def update(self, pages: Mapping[str, Page], owner: str) -> Changes:
        """Write the pages that have changed, in order, then remove those of `owner` that no longer belong.

        Raises `CannotPublish`, before it writes anything, if a file that is not one of `owner`'s pages is in the way.
        """
        changes = Changes()
        with _explained(self.path):
            present = [path.name for path in self.path.iterdir() if _PAGE_NAME.fullmatch(path.name)]
            for name in pages:
                self._digest_on_disk(name, owner)
            changes.written = [name for name, page in pages.items() if self._put(name, page, owner)]
            for name in sorted(set(present) - set(pages)):
                if (signature := self._signature(name)) and signature.owner == owner:
                    (self.path / name).unlink(missing_ok=True)
                    changes.removed.append(name)
        self._read = {name: self._read[name] for name in pages}
        self._drawn = {name: self._drawn[name] for name in pages}
        return changes

    def _put(self, name: str, page: Page, owner: str) -> bool:
        """Write a page unless the folder has it already, and return whether it did."""
        if page.facts is not None and self._drawn.get(name) == (page.facts, self._digest_on_disk(name, owner)):
            return False
        # Markup would escape the time that is put into it.
        text = str(page.draw())
        digest, old = _digest(name, text), self._digest_on_disk(name, owner)
        if digest != old:
            self._write(name, text, _Signature(owner, digest), overwrite=old is not None)
        self._drawn[name] = page.facts, digest
        return digest != old

    def _digest_on_disk(self, name: str, owner: str) -> str | None:
        """Return the hash of the page with this name, or None if the name is free."""
        if not os.path.lexists(self.path / name):
            return None
        if not (signature := self._signature(name)):
            problem = "was not written by warassist, or has been changed since, so it is left alone"
        elif signature.owner != owner:
            problem = "is a page of another campaign"
        else:
            return signature.digest
        raise CannotPublish(f"{self.path / name} {problem}. Move it away, or pick another folder.")

    def _signature(self, name: str) -> _Signature | None:
        """Return a file's signature if it holds. A file is read again only once it has changed."""
        path = self.path / name
        stamp = Stamp.of(path)
        if path.is_symlink() or not path.is_file():
            return None
        if name not in self._read or self._read[name][0] != stamp:
            text, signature = path.read_bytes().decode(errors="replace"), None
            if found := _SIGNATURE.search(text):
                signed = _TIME.sub(_NO_TIME, text[: found.start()])
                signature = _Signature(*found.groups()) if found[2] == _digest(name, signed) else None
            self._read[name] = stamp, signature
        return self._read[name][1]

    def _write(self, name: str, text: str, signature: _Signature, *, overwrite: bool) -> None:
        now = clock.now().astimezone()
        time = f'<time class="written" datetime="{now.isoformat(timespec="seconds")}">{in_words(now)}</time>'
        with atomic.writing(self.path / name, overwrite=overwrite) as draft:
            draft.write_bytes(f"{text.replace(_NO_TIME, time)}<!-- warassist {' '.join(signature)} -->\n".encode())
        self._read[name] = Stamp.of(self.path / name), signature


def in_words(moment: datetime) -> str:
    """Return a time as "3 May 2026 at 19:05 BST"."""
    return f"{moment.day} {moment:%B %Y at %H:%M %Z}"


def _digest(name: str, text: str) -> str:
    return hashlib.sha256(f"{name}\n{text}".encode()).hexdigest()[:32]


def _places_of(file: Path) -> tuple[Path, Path]:
    """Return where a file is named and where it is kept, which differ for a symbolic link."""
    return file.absolute().parent.resolve(), file.resolve()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise CannotPublish(f"The folder {folder} has gone. If it is on a drive, connect that again.") from error
    except PermissionError as error:
        raise CannotPublish(f"Cannot write in {folder}: it is read-only, or a page is open elsewhere.") from error
    except OSError as error:
        cause = "its disk is full. Make some room there" if error.errno in _FULL else error.strerror or error
        raise CannotPublish(f"Cannot write in {folder}: {cause}.") from error
