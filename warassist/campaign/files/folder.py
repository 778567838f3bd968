"""The folder of campaigns and maps that the start page lists and adds to."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from warassist.errors import BadInput
from warassist.mapmaking.importing import read_map_file
from warassist.store import atomic
from warassist.store.paths import MAP_SUFFIX, SUFFIX, file_stem, unused_path


class Editing(NamedTuple):
    """A screen of the start page that the GM has open: a rule set's set-up form, or the calculators."""

    name: str
    """The file of the map that is open in the editor. It is empty if none is."""
    rules: str


@dataclass(frozen=True)
class CampaignFolder:
    folder: Path
    bookmark: Path
    """A file that names the campaign being served. All the server's pages share it."""

    def current(self) -> str:
        """Return the name of the campaign being served. It is empty if there is none, or the bookmark has gone."""
        with suppress(FileNotFoundError):
            return self.bookmark.read_text(encoding="utf-8")
        return ""

    def make_current(self, name: str) -> None:
        if name != self.current():
            atomic.write_text(self.bookmark, name)

    def editing(self) -> Editing | None:
        """Return the set-up form and the map that the GM has open, so that a reload returns to them."""
        saved = self._editing.exists() and json.loads(self._editing.read_text(encoding="utf-8"))
        return Editing(*saved) if saved else None

    def set_editing(self, editing: Editing | None) -> None:
        atomic.write_text(self._editing, json.dumps(editing))

    def remove_bookmark(self) -> None:
        """Forget what is open."""
        for path in self.bookmark, self._editing:
            path.unlink(missing_ok=True)

    def names(self) -> list[str]:
        """Return the names of the campaign files, most recently played first."""
        current = self.current()
        return _newest_first(path for path in self.folder.iterdir() if path.suffix == SUFFIX or path.name == current)

    def maps(self) -> list[str]:
        """Return the names of the map files, most recently changed first."""
        return _newest_first(self.folder.glob(f"*{MAP_SUFFIX}"))

    def map_titles(self) -> dict[str, str]:
        """Return each map's title by its file's name. A shared or unreadable title gives way to the file's name."""
        titles = {}
        for name in self.maps():
            titles[name] = ""
            with suppress(BadInput):
                titles[name] = read_map_file(self.folder / name).map_file.name
        own = unshared(titles)
        return {name: own.get(name) or name for name in titles}

    def has(self, title: str) -> bool:
        """Return whether the folder has a campaign file that is named after this title."""
        return (self.folder / f"{file_stem(title)}{SUFFIX}").exists()

    def unused_path(self, title: str) -> Path:
        return unused_path(self.folder, title, SUFFIX)

    def set_up_draft(self, rules: str) -> Path:
        """Return where the unsent set-up form of a rule set is kept."""
        return self.folder / f".warassist-new-{file_stem(rules)}.json"

    @property
    def rules_drafts(self) -> Path:
        """Where the GM's drafts of the club's own rules are kept."""
        return self.folder / ".warassist-our-rules.json"

    @property
    def table_file(self) -> Path:
        """Where the table of the Calculators page is kept."""
        return self.folder / ".warassist-table.json"

    @property
    def _editing(self) -> Path:
        return self.bookmark.with_suffix(".editing")


def unshared(titles: Mapping[str, str]) -> dict[str, str]:
    """Return those of `titles`, by file name, that no other file has too."""
    uses = Counter(titles.values())
    return {name: title for name, title in titles.items() if uses[title] == 1}


def _newest_first(paths: Iterable[Path]) -> list[str]:
    """Return the files' names, less the `._` companions that macOS writes on memory sticks and shared drives."""
    files = (path for path in paths if path.is_file() and not path.name.startswith("._"))
    return [path.name for path in sorted(files, key=lambda path: -path.stat().st_mtime)]
