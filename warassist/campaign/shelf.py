"""The folder of campaigns that the start page lists and adds to."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

SUFFIX = ".warassist"


@dataclass(frozen=True)
class Shelf:
    folder: Path
    bookmark: Path
    """A scratch file that names the campaign being served. All the server's pages share it."""

    def current(self) -> str:
        return self.bookmark.read_text(encoding="utf-8")

    def make_current(self, name: str) -> None:
        if name != self.current():
            self.bookmark.write_text(name, encoding="utf-8")

    def names(self) -> list[str]:
        """Most recently played first."""
        current = self.current()
        paths = [path for path in self.folder.iterdir() if path.suffix == SUFFIX or path.name == current]
        return [path.name for path in sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime)]

    def unused_path(self, title: str) -> Path:
        stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:40] or "campaign"
        paths = (self.folder / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
        return next(path for path in paths if not path.exists())
