"""Writing an export whole or not at all, and never over a campaign."""

from pathlib import Path

from warassist.errors import BadInput
from warassist.store import atomic

_DATABASE = b"SQLite format 3\0"


def save(path: Path, content: bytes) -> None:
    try:
        target = path.resolve()
        if target.exists():
            _check_replaceable(target, path)
        with atomic.writing(target, overwrite=True) as draft:
            draft.write_bytes(content)
    except PermissionError as error:
        raise BadInput(f"Cannot write {path}: it is read-only, or open in another program.") from error
    except FileNotFoundError as error:
        raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.") from error
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error


def _check_replaceable(target: Path, typed: Path) -> None:
    if not target.is_file():
        raise BadInput(f"{typed} is a folder or a device, not a file. Pick another name.")
    with target.open("r+b") as file:
        if file.read(len(_DATABASE)) == _DATABASE:
            raise BadInput(f"{typed} is a campaign or another database, and is never overwritten. Pick another name.")
