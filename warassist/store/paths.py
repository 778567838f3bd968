"""Naming the files of campaigns and maps."""

import re
from itertools import count
from pathlib import Path

SUFFIX = ".warassist"
MAP_SUFFIX = ".map.json"

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    paths = (folder / f"{file_stem(title)}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def file_stem(title: str) -> str:
    """Return a title as a name that every system allows. Windows reserves its devices' names, whatever the suffix."""
    stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:40] or "campaign"
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem
