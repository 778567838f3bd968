"""The tools for the picture under a map, and for the map's own file."""

from functools import partial

import ipywidgets as w

from warassist.board import Point
from warassist.board.map_file import MapFile
from warassist.mapmaking.edits import retitled
from warassist.mapmaking.picture_edits import lined_up, with_picture, with_picture_nudged
from warassist.mapmaking.redrawing import redrawn
from warassist.store.paths import MAP_SUFFIX
from warassist.widgets.editor.editor_state import EditorState, Tool
from warassist.widgets.parts.basics import Column, Row, button, note, on_change, reveal, toggle
from warassist.widgets.parts.downloads import Downloads
from warassist.widgets.parts.uploads import upload_button

_NUDGE = 0.005
_NUDGES = {"←": (-_NUDGE, 0), "↑": (0, -_NUDGE), "↓": (0, _NUDGE), "→": (_NUDGE, 0)}
_SCALES = {"Smaller": 1 / 1.02, "Larger": 1.02}


class Underlay(Tool):
    def __init__(self, editor: EditorState) -> None:
        moves = [button(label, partial(self._nudge, by, 1)) for label, by in _NUDGES.items()]
        moves += (button(label, partial(self._nudge, (0, 0), scale)) for label, scale in _SCALES.items())
        lining_up = note(
            "If the picture has hexes of its own, give the grid as many columns and rows under Size. "
            "Then tap the middle of the picture's top left hex, and of its bottom right one."
        )
        reveal(lining_up, editor.map_file.has_hexes)
        remove = button("Remove the picture", lambda: editor.edit(MapFile.but, picture=None), "wa-link")
        self._adjustments = Column(Row(*moves), lining_up, Row(remove))
        upload = upload_button("wa-a-picture", lambda saved, name: editor.edit(with_picture, saved, name))
        hint = "A PNG, JPEG or WebP of up to 25 MB. It is scaled down, and kept inside the map."
        super().__init__(editor, hint, Row(upload), self._adjustments)

    def tap(self, point: Point) -> None:
        map_file, trail = self.editor.map_file, self.trail
        if map_file.has_hexes and map_file.picture:
            self.trail = () if trail else (point,)
            if trail:
                self.editor.draft.change(lined_up(map_file, trail[0], point))

    def refresh(self) -> None:
        reveal(self._adjustments, self.editor.map_file.picture)

    def _nudge(self, by: Point, scale: float) -> None:
        self.editor.edit(lambda map_file: redrawn(with_picture_nudged(map_file, by, scale)))


class File(Tool):
    def __init__(self, editor: EditorState) -> None:
        self._name = w.Text(description="Name of the map", continuous_update=False, _dom_classes=["wa-field"])
        self._invented = toggle("Label it as an invented sample")
        self._downloads = Downloads({"Download the map": self._file})
        self._shown: MapFile | None = None
        kept = note(f"It is kept as {editor.draft.path}, and any campaign on it has a copy of its own.")
        super().__init__(editor, "", self._name, Row(self._invented), self._downloads, kept)
        on_change(self._retitle, self._name, self._invented)

    def refresh(self) -> None:
        if (map_file := self.editor.map_file) is not self._shown:
            self._shown = None
            self._name.value, self._invented.value = map_file.name, map_file.invented
            self._downloads.forget()
            self._shown = map_file

    def _retitle(self) -> None:
        if self._shown:
            self.editor.edit(lambda map_file: retitled(map_file, self._name.value).but(invented=self._invented.value))

    def _file(self) -> tuple[str, bytes]:
        return f"{self.editor.map_file.name}{MAP_SUFFIX}", self.editor.map_file.text().encode()
