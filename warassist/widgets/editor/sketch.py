"""The map as the editor shows it."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from warassist.board import Point, hex_edits
from warassist.board.chart import Chart
from warassist.board.plane import Box, box_about, box_round, middle_of, size_of
from warassist.reports import chart_picture
from warassist.reports.land_picture import MARGIN, ground_layer
from warassist.reports.pages import draw
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.parts.canvas import Canvas, Picture


class Sketch(Canvas):
    """In layers, so that a change sends only the one that it touches, and the picture is sent once."""

    def __init__(self, easel: Easel, tapped: Callable[[Point], object]) -> None:
        self._easel = easel
        self._view = self._cloth = self._wanted_view()
        self._drawn: Chart | None = None
        self._underlay, self._ground, self._printed, self._doubts, self._marks = layers = [
            Picture(pane, self._view) for pane in ("land", "fills", "pieces", "names", "picked")
        ]
        super().__init__(self._view, layers, tapped)

    def show(self, tool: Tool) -> None:
        easel = self._easel
        if easel.chart is not self._drawn:
            self._drawn = easel.chart
            self._show_map()
        lens, places = easel.draft.lens, easel.places
        marks = [
            chart_picture.grid_layer(easel.chart) if tool.shows_grid else "",
            chart_picture.links_layer(easel.board) if tool.shows_links and easel.board else "",
            chart_picture.sites_layer(easel.chart, lens) if tool.shows_sites else "",
            "" if tool.picked is None else draw("editor.ringed", [places[tool.picked].outline], "#ffffff"),
            draw("editor.trail", tool.trail),
        ]
        self._paint(self._marks, Markup().join(marks), box_round([*self._cloth, *tool.trail]))

    def ring(self, places: Sequence[str]) -> None:
        """Those that the check has doubts about."""
        board = self._easel.board
        rings = [board[place].outline for place in places if place in board] if board else []
        self._paint(self._doubts, draw("editor.ringed", rings, "#ff8a5c"), self._cloth)

    def _show_map(self) -> None:
        easel, board = self._easel, self._easel.board
        if (view := self._wanted_view()) != self._view:
            self._view = view
            self.reframe(view)
        self._cloth = box_round([*view, *(_with_margin(board.bounds) if board else ())])
        underlay = easel.chart.picture.underlay(easel.draft.lens) if easel.chart.picture else None
        self._underlay.show(draw("editor.stretched", underlay), underlay.bounds if underlay else view)
        self._paint(self._ground, ground_layer(board) if board else Markup(), self._cloth)
        self._paint(self._printed, chart_picture.printed_layer(board, easel.wanted) if board else Markup(), self._cloth)

    def _wanted_view(self) -> Box:
        draft = self._easel.draft
        chart = draft.chart
        if not chart.has_hexes:
            return _with_margin(box_round(map(draft.lens.to_board, draft.paper)))
        columns, rows = hex_edits.size(chart)
        grid = hex_edits.grid_box(chart.layout, max(columns, 5) + 1, max(rows, 5) + 1)
        return _with_margin(box_round([*grid, *(chart.picture.box if chart.picture else ())]))

    @staticmethod
    def _paint(layer: Picture, markup: Markup, frame: Box) -> None:
        layer.show(draw("map.picture", frame, markup), frame)


def _with_margin(box: Box) -> Box:
    width, height = size_of(box)
    return box_about(middle_of(box), width + 2 * MARGIN, height + 2 * MARGIN)
