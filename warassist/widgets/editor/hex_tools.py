"""The tools that shape a map of hexes."""

from pydantic import Field

from warassist.board import Point
from warassist.board.entries import MAX_LINES
from warassist.board.grid import Grid
from warassist.board.map_file import MapFile
from warassist.engine.fields import Model
from warassist.engine.reading import validated
from warassist.mapmaking import hex_edits
from warassist.mapmaking.picture_edits import covering_picture
from warassist.widgets.editor.editor_state import EditorState, Tool
from warassist.widgets.editor.painting import BRUSHES
from warassist.widgets.parts.basics import Row, Segments, button, note, on_change, reveal
from warassist.widgets.parts.fields import Inputs, number


class _Size(Model):
    columns: int = Field(ge=1, le=MAX_LINES)
    rows: int = Field(ge=1, le=MAX_LINES)


class Land(Tool):
    shows_grid = True

    def __init__(self, editor: EditorState) -> None:
        self._brush = Segments(BRUSHES, label="Brush")
        super().__init__(editor, "Tap a hex to remove it, or tap the sea to add one.", self._brush)

    def tap(self, point: Point) -> None:
        change = hex_edits.with_hexes if self.editor.at(point) is None else hex_edits.without_hexes
        squares = hex_edits.under_brush(self.editor.map_file, point, self._brush.value)
        self.editor.draft.change(change(self.editor.map_file, squares))


class Size(Tool):
    shows_grid = True

    def __init__(self, editor: EditorState) -> None:
        self._size = Inputs([number("columns", "Columns", 1), number("rows", "Rows", 1)])
        self._top = Segments({"flat": "Flat", "pointy": "Pointed"}, label="Top of a hex")
        self._shifted = Segments({"even": "Even", "odd": "Odd"}, label="Lines shifted by half a hex")
        self._cover = button("Fit these columns to the picture", lambda: editor.edit(self._covering))
        self._lining_up = note("If the picture has hexes of its own, resize to match them, then line up under Picture.")
        self._shown: tuple[hex_edits.Square, Grid] | None = None
        left = button("On the left", lambda: editor.edit(hex_edits.shifted_by, 1, 0))
        above = button("Above", lambda: editor.edit(hex_edits.shifted_by, 0, 1))
        super().__init__(
            editor,
            "Set the size of the grid, and then take out the sea with Land.",
            self._size,
            Row(button("Resize", lambda: editor.edit(self._resized)), self._cover),
            self._lining_up,
            Row(self._top, self._shifted, look="wa-fields"),
            Row(note("Make room for more land:"), left, above),
        )
        on_change(self._turn, self._top, self._shifted)

    def refresh(self) -> None:
        map_file = self.editor.map_file
        reveal(self._cover, map_file.picture)
        reveal(self._lining_up, map_file.picture)
        size, grid = hex_edits.size(map_file), map_file.layout
        if (size, grid) != self._shown:
            self._shown = None
            for box, lines in zip(self._size.controls.values(), size, strict=True):
                box.value = str(lines)
            self._top.value, self._shifted.value = grid.top, grid.shifted
            self._shown = size, grid

    def _resized(self, map_file: MapFile) -> MapFile:
        size = validated(_Size, self._size.values())
        return hex_edits.resized(map_file, size.columns, size.rows)

    def _covering(self, map_file: MapFile) -> MapFile:
        return covering_picture(map_file, validated(_Size, {**self._size.values(), "rows": 1}).columns)

    def _turn(self) -> None:
        if self._shown:
            self.editor.edit(MapFile.but, grid=Grid(top=self._top.value, shifted=self._shifted.value))
