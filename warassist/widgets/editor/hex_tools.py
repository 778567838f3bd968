"""The tools that shape a map of hexes."""

from pydantic import Field

from warassist.board import Point, hex_edits
from warassist.board.chart import Chart
from warassist.board.entries import MAX_LINES
from warassist.board.grid import Grid
from warassist.engine.fields import Model
from warassist.engine.reading import validated
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.editor.painting import BRUSHES
from warassist.widgets.parts.basics import Row, Segments, button, note, on_change, reveal
from warassist.widgets.parts.fields import Fields, number


class _Size(Model):
    columns: int = Field(ge=1, le=MAX_LINES)
    rows: int = Field(ge=1, le=MAX_LINES)


class Land(Tool):
    shows_grid = True

    def __init__(self, easel: Easel) -> None:
        self._brush = Segments(BRUSHES, label="Brush")
        super().__init__(easel, "Tap a hex to remove it, or tap the sea to add one.", self._brush)

    def tap(self, point: Point) -> None:
        change = hex_edits.with_hexes if self.easel.at(point) is None else hex_edits.without_hexes
        self.easel.draft.change(change(self.easel.chart, hex_edits.brushed(self.easel.chart, point, self._brush.value)))


class Size(Tool):
    shows_grid = True

    def __init__(self, easel: Easel) -> None:
        self._size = Fields([number("columns", "Columns", 1), number("rows", "Rows", 1)])
        self._top = Segments({"flat": "Flat", "pointy": "Pointed"}, label="Top of a hex")
        self._shifted = Segments({"even": "Even", "odd": "Odd"}, label="Lines shifted by half a hex")
        self._cover = button("Fit these columns to the picture", lambda: easel.edit(self._covering))
        self._lining_up = note("If the picture has hexes of its own, resize to match them, then line up under Picture.")
        self._shown: tuple[hex_edits.Square, Grid] | None = None
        left = button("On the left", lambda: easel.edit(lambda chart: hex_edits.moved_over(chart, 1, 0)))
        above = button("Above", lambda: easel.edit(lambda chart: hex_edits.moved_over(chart, 0, 1)))
        super().__init__(
            easel,
            "Set the size of the grid, and then take out the sea with Land.",
            self._size,
            Row(button("Resize", lambda: easel.edit(self._resized)), self._cover),
            self._lining_up,
            Row(self._top, self._shifted, look="wa-fields"),
            Row(note("Make room for more land:"), left, above),
        )
        on_change(self._turn, self._top, self._shifted)

    def refresh(self) -> None:
        chart = self.easel.chart
        reveal(self._cover, chart.picture)
        reveal(self._lining_up, chart.picture)
        size, grid = hex_edits.size(chart), chart.layout
        if (size, grid) != self._shown:
            self._shown = None
            for box, lines in zip(self._size.controls.values(), size, strict=True):
                box.value = str(lines)
            self._top.value, self._shifted.value = grid.top, grid.shifted
            self._shown = size, grid

    def _resized(self, chart: Chart) -> Chart:
        size = validated(_Size, self._size.values())
        return hex_edits.resized(chart, size.columns, size.rows)

    def _covering(self, chart: Chart) -> Chart:
        return hex_edits.covering_picture(chart, validated(_Size, {**self._size.values(), "rows": 1}).columns)

    def _turn(self) -> None:
        if self._shown:
            self.easel.edit(lambda chart: chart.but(grid=Grid(top=self._top.value, shifted=self._shifted.value)))
