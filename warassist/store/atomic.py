"""Writing a file whole or not at all, however the process ends."""

import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT = ".warassist-{}.part"
_ABANDONED_AFTER_SECONDS = 15 * 60


@contextmanager
def writing(path: Path, *, overwrite: bool) -> Iterator[Path]:
    """Yield an empty file to fill, and then give it the name `path`.

    Raises `FileExistsError` if the name is taken and `overwrite` is false.
    """
    if not overwrite and os.path.lexists(path):
        raise FileExistsError(path)
    _delete_abandoned_drafts(path.parent)
    draft = path.with_name(_DRAFT.format(secrets.token_hex(8)))
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("r+b") as written:
            _sync(written.fileno())
        if overwrite:
            draft.replace(path)
        else:
            _rename_unless_taken(draft, path)
        _sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    """Replace a file, so that a reader finds either all of the old text or all of the new."""
    with writing(path, overwrite=True) as draft:
        draft.write_text(text, encoding="utf-8")


def _rename_unless_taken(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)
    except (OSError, NotImplementedError):
        # A memory stick's file system has no hard links.
        if os.path.lexists(path):
            raise FileExistsError(path) from None
        draft.rename(path)


def _sync(handle: int) -> None:
    """Flush a file to the disk. On macOS, `fsync` reaches only the drive's cache."""
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # Not every file system can do it.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _delete_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(_DRAFT.format("*")):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
