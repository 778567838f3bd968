"""The map as the editor shows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from markupsafe import Markup

from warassist.board import Board, Place, Point, hex_edits
from warassist.board.chart import Chart
from warassist.board.plane import Box, box_about, box_round, middle_of, size_of
from warassist.reports import chart_picture
from warassist.reports.land_picture import MARGIN, ground_layer
from warassist.reports.pages import draw
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.parts.canvas import Canvas, Picture

_PATCH_SIDE = 40
"""In board units, which makes about 600 hexes."""
_OVERHANG = 3
"""Room round a patch for the names along its edge."""


class _Layer(Picture):
    def __init__(self, pane: str) -> None:
        super().__init__(pane, ((0, 0), (1, 1)))
        self._subject: object = None

    def paint(self, markup: Markup, frame: Box) -> None:
        self.show(draw("map.picture", frame, markup), frame)

    def shows(self, *subject: object) -> bool:
        """Whether it was last drawn from just this. If not, the caller is to draw it so."""
        before, self._subject = self._subject, subject
        return before == subject


class _Patch:
    """The ground and the lettering of one part of the map."""

    def __init__(self, easel: Easel) -> None:
        self._easel = easel
        self.layers = self._ground, self._printed = _Layer("lit"), _Layer("pieces")

    def show(self, places: Sequence[Place]) -> None:
        whole = self._easel.board
        if self._ground.shows(places, bool(whole and whole.underlay)):
            return
        if not (whole and places):
            for layer in self.layers:
                layer.show("")
            return
        frame = _with_margin(box_round(corner for place in places for corner in place.outline), _OVERHANG)
        # Hexes are drawn with no regard to their neighbours, some of which are in other patches.
        apart = [replace(place, neighbours=()) for place in places] if whole.has_hexes else places
        part = Board("", apart, invented=False, text="", underlay=whole.underlay)
        self._ground.paint(ground_layer(part), frame)
        self._printed.paint(chart_picture.printed_layer(part, self._easel.wanted), frame)


class Sketch(Canvas):
    """In layers and patches, so that a change draws and sends only those that it touches.

    Each kind of layer takes whichever of the canvas's panes lies at the right depth.
    """

    def __init__(self, easel: Easel, tapped: Callable[[Point], object]) -> None:
        self._easel = easel
        self._view = self._cloth = self._wanted_view()
        self._drawn: Chart | None = None
        self._patches: dict[object, _Patch] = {}
        self._underlay, self._sea, self._owners, self._doubts, self._marks = layers = [
            _Layer(pane) for pane in ("land", "fills", "arrows", "names", "picked")
        ]
        super().__init__(self._view, layers, tapped)

    def show(self, tool: Tool) -> None:
        easel = self._easel
        if easel.chart is not self._drawn:
            self._drawn = easel.chart
            self._show_map()
        lens, places = easel.draft.lens, easel.places
        marks = [
            chart_picture.grid_layer(easel.chart, easel.board) if tool.shows_grid else "",
            chart_picture.links_layer(easel.board) if tool.shows_links and easel.board else "",
            chart_picture.sites_layer(easel.chart, lens) if tool.shows_sites else "",
            "" if tool.picked is None else draw("editor.ringed", [places[tool.picked].outline], "#ffffff"),
            draw("editor.trail", tool.trail),
        ]
        self._marks.paint(Markup().join(marks), box_round([*self._cloth, *tool.trail]))

    def ring(self, places: Sequence[str]) -> None:
        """Those that the check has doubts about."""
        board = self._easel.board
        rings = [board[place].outline for place in places if place in board] if board else []
        self._doubts.paint(draw("editor.ringed", rings, "#ff8a5c"), self._cloth)

    def _show_map(self) -> None:
        easel, board = self._easel, self._easel.board
        if (view := self._wanted_view()) != self._view:
            self._view = view
            self.reframe(view)
        self._cloth = box_round([*view, *(_with_margin(board.bounds) if board else ())])
        picture, places = easel.chart.picture, easel.places
        if not self._underlay.shows(picture):
            underlay = picture.underlay(easel.draft.lens) if picture else None
            self._underlay.show(draw("editor.stretched", underlay), underlay.bounds if underlay else view)
        if not self._sea.shows([place.outline for place in places], picture):
            self._sea.paint(chart_picture.bed_layer(board) if board else Markup(), self._cloth)
        if not self._owners.shows([(place.outline, place.owner) for place in places if place.owner]):
            self._owners.paint(chart_picture.owners_layer(board) if board else Markup(), self._cloth)
        self._show_patches()

    def _show_patches(self) -> None:
        """Territories are few enough to make one patch."""
        parts: dict[object, list[Place]] = {key: [] for key in self._patches}
        for place in self._easel.places:
            x, y = place.centre
            parts.setdefault(place.cell and (x // _PATCH_SIDE, y // _PATCH_SIDE), []).append(place)
        new = {key: _Patch(self._easel) for key in parts if key not in self._patches}
        self._patches |= new
        for key, places in parts.items():
            self._patches[key].show(places)
        for patch in new.values():
            for layer in patch.layers:
                self.add(layer)

    def _wanted_view(self) -> Box:
        draft = self._easel.draft
        chart = draft.chart
        if not chart.has_hexes:
            return _with_margin(box_round(map(draft.lens.to_board, draft.paper)))
        columns, rows = hex_edits.size(chart)
        grid = hex_edits.grid_box(chart.layout, max(columns, 5) + 1, max(rows, 5) + 1)
        return _with_margin(box_round([*grid, *(chart.picture.box if chart.picture else ())]))


def _with_margin(box: Box, margin: float = MARGIN) -> Box:
    width, height = size_of(box)
    return box_about(middle_of(box), width + 2 * margin, height + 2 * margin)
