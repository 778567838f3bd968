"""The map as the editor shows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from markupsafe import Markup

from warassist.board import Board, Place, Point
from warassist.board.map_file import MapFile
from warassist.board.plane import Box, box_about, box_round, middle_of, size_of
from warassist.mapmaking import hex_edits
from warassist.render import map_file_picture
from warassist.render.land_picture import MARGIN, ground_layer
from warassist.render.pages import draw
from warassist.widgets.editor.editor_state import EditorState, Tool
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

    def __init__(self, editor_state: EditorState) -> None:
        self._editor_state = editor_state
        self.layers = self._ground, self._printed = _Layer("lit"), _Layer("pieces")

    def show(self, places: Sequence[Place]) -> None:
        whole = self._editor_state.board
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
        self._printed.paint(map_file_picture.printed_layer(part, self._editor_state.wanted), frame)


class EditorMap(Canvas):
    """In layers and patches, so that a change draws and sends only those that it touches.

    Each kind of layer takes whichever of the canvas's panes lies at the right depth.
    """

    def __init__(self, editor_state: EditorState, tapped: Callable[[Point], object]) -> None:
        self._editor_state = editor_state
        self._view = self._cloth = self._wanted_view()
        self._drawn: MapFile | None = None
        self._patches: dict[object, _Patch] = {}
        self._underlay, self._sea, self._owners, self._doubts, self._marks = layers = [
            _Layer(pane) for pane in ("land", "fills", "arrows", "names", "picked")
        ]
        super().__init__(self._view, layers, tapped)

    def show(self, tool: Tool) -> None:
        editor_state = self._editor_state
        if editor_state.map_file is not self._drawn:
            self._drawn = editor_state.map_file
            self._show_map()
        lens, places = editor_state.draft.lens, editor_state.places
        marks = [
            map_file_picture.grid_layer(editor_state.map_file, editor_state.board) if tool.shows_grid else "",
            map_file_picture.links_layer(editor_state.board) if tool.shows_links and editor_state.board else "",
            map_file_picture.sites_layer(editor_state.map_file, lens) if tool.shows_sites else "",
            "" if tool.picked is None else draw("editor.ringed", [places[tool.picked].outline], "#ffffff"),
            draw("editor.trail", tool.trail),
        ]
        self._marks.paint(Markup().join(marks), box_round([*self._cloth, *tool.trail]))

    def ring(self, places: Sequence[str]) -> None:
        """Those that the check has doubts about."""
        board = self._editor_state.board
        rings = [board[place].outline for place in places if place in board] if board else []
        self._doubts.paint(draw("editor.ringed", rings, "#ff8a5c"), self._cloth)

    def _show_map(self) -> None:
        editor_state, board = self._editor_state, self._editor_state.board
        if (view := self._wanted_view()) != self._view:
            self._view = view
            self.reframe(view)
        self._cloth = box_round([*view, *(_with_margin(board.bounds) if board else ())])
        picture, places = editor_state.map_file.picture, editor_state.places
        if not self._underlay.shows(picture):
            underlay = picture.underlay(editor_state.draft.lens) if picture else None
            self._underlay.show(draw("editor.stretched", underlay), underlay.bounds if underlay else view)
        if not self._sea.shows([place.outline for place in places], picture):
            self._sea.paint(map_file_picture.bed_layer(board) if board else Markup(), self._cloth)
        if not self._owners.shows([(place.outline, place.owner) for place in places if place.owner]):
            self._owners.paint(map_file_picture.owners_layer(board) if board else Markup(), self._cloth)
        self._show_patches()

    def _show_patches(self) -> None:
        """Territories are few enough to make one patch."""
        parts: dict[object, list[Place]] = {key: [] for key in self._patches}
        for place in self._editor_state.places:
            x, y = place.centre
            parts.setdefault(place.cell and (x // _PATCH_SIDE, y // _PATCH_SIDE), []).append(place)
        new = {key: _Patch(self._editor_state) for key in parts if key not in self._patches}
        self._patches |= new
        for key, places in parts.items():
            self._patches[key].show(places)
        for patch in new.values():
            for layer in patch.layers:
                self.add(layer)

    def _wanted_view(self) -> Box:
        draft = self._editor_state.draft
        map_file = draft.map_file
        if not map_file.has_hexes:
            return _with_margin(box_round(map(draft.lens.to_board, draft.paper)))
        columns, rows = hex_edits.size(map_file)
        grid = hex_edits.grid_box(map_file.layout, max(columns, 5) + 1, max(rows, 5) + 1)
        return _with_margin(box_round([*grid, *(map_file.picture.box if map_file.picture else ())]))


def _with_margin(box: Box, margin: float = MARGIN) -> Box:
    width, height = size_of(box)
    return box_about(middle_of(box), width + 2 * margin, height + 2 * margin)
