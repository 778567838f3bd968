"""A map that is being edited. Like a campaign, it is saved at every step."""

from collections import deque
from pathlib import Path
from typing import Self

from warassist.board.map_file import WIDTH, MapFile, errors_about
from warassist.board.plane import SPAN, Box, Transform, box_about, middle_of, size_of
from warassist.errors import BadInput
from warassist.mapmaking.importing import MAX_BYTES, read_map_file
from warassist.mapmaking.territory_edits import at_working_scale
from warassist.store import atomic
from warassist.store.paths import MAP_SUFFIX, unused_path

UNDOS = 200


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._past: deque[MapFile] = deque(maxlen=UNDOS)
        self._future: deque[MapFile] = deque()
        self._load()
        self._area = self._initial_area()
        self.lens = (
            Transform() if self.map_file.has_hexes else Transform.fitting(self._area, max(WIDTH, self.map_file.width))
        )
        """The file-to-board transform is fixed on opening, so that the map does not shift under the GM's finger."""

    @classmethod
    def of(cls, map_file: MapFile, folder: Path) -> Self:
        """Save a map as a new file in `folder`, and return its draft."""
        save_map(map_file, path := unused_path(folder, map_file.name, MAP_SUFFIX))
        return cls(path)

    @property
    def area(self) -> Box:
        """The area that the editor shows for a map of territories, in the file's coordinates."""
        return self.map_file.picture.box if self.map_file.picture else self._area

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, map_file: MapFile) -> None:
        if map_file != (before := self.map_file):
            self._save(map_file)
            self._past.append(before)
            self._future.clear()

    def undo(self) -> None:
        self._restore_last(self._past, keep_in=self._future)

    def redo(self) -> None:
        self._restore_last(self._future, keep_in=self._past)

    def _restore_last(self, versions: deque[MapFile], keep_in: deque[MapFile]) -> None:
        if versions:
            before = self.map_file
            self._save(versions[-1])
            versions.pop()
            keep_in.append(before)

    def catch_up(self) -> bool:
        """Take in what another window has saved, as a change that can be undone. Return whether there was any."""
        if self._on_disk() in (self._saved, None):
            return False
        # Noted before reading, so that a file which cannot be read still counts as edited and is never discarded.
        self._past.append(self.map_file)
        self._load()
        return True

    def save_if_missing(self) -> None:
        """Write the file again if it has gone, as when another window closed the map while it was still unedited."""
        if self._on_disk() is None:
            self._save(self.map_file)

    def _load(self) -> None:
        self.map_file, self._saved = at_working_scale(read_map_file(self.path).map_file), self._on_disk()

    def _save(self, map_file: MapFile) -> None:
        if self.catch_up():
            raise BadInput("This map was changed in another window. Here it is as it now stands; try that again.")
        if map_file.territories:
            with errors_about("That change"):
                map_file.places(map_file.lens)
        save_map(map_file, self.path)
        self.map_file, self._saved = map_file, self._on_disk()

    def _on_disk(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except OSError:
            return None

    def _initial_area(self) -> Box:
        extent = self.map_file.extent or ((0, 0), (SPAN, 0.7 * SPAN))
        if self.map_file.picture:
            return extent
        width, height = size_of(extent)
        return box_about(middle_of(extent), max(width, SPAN), max(height, 0.7 * SPAN))


def save_map(map_file: MapFile, path: Path) -> None:
    """Write a map's file. An old file is replaced only once the new one is whole."""
    if len(saved := map_file.text().encode()) > MAX_BYTES:
        raise BadInput(f"That would take the map past its limit of {MAX_BYTES // 1_000_000} MB.")
    try:
        with atomic.writing(path, overwrite=True) as draft:
            draft.write_bytes(saved)
    except OSError as error:
        raise BadInput(f"Cannot save the map in {path.parent}: {error.strerror}.") from error
