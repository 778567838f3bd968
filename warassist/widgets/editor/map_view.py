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
"""A patch's side in board units, which holds about 600 hexes."""
_OVERHANG = 3
"""Room round a patch for the names along its edge."""


class _Layer(Picture):
    def __init__(self, pane: str) -> None:
        super().__init__(pane, ((0, 0), (1, 1)))
        self._subject: object = None

    def paint(self, markup: Markup, frame: Box) -> None:
        self.show(draw("map.picture", frame, markup), frame)

    def shows(self, *subject: object) -> bool:
        """Return whether the layer was last drawn from `subject`, and note it. If not, the caller must redraw."""
        before, self._subject = self._subject, subject
        return before == subject


class _Patch:
    """The ground and the lettering of one part of the map."""

    def __init__(self, editor: EditorState) -> None:
        self._editor = editor
        self.layers = self._ground, self._printed = _Layer("lit"), _Layer("pieces")

    def show(self, places: Sequence[Place]) -> None:
        whole = self._editor.board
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
        self._printed.paint(map_file_picture.printed_layer(part, self._editor.cartography), frame)


class EditorMap(Canvas):
    """The editor's map, cut into layers and patches so that a change redraws and sends only those it touches.

    Each kind of layer takes whichever of the canvas's panes lies at the right depth.
    """

    def __init__(self, editor: EditorState, tapped: Callable[[Point], object]) -> None:
        self._editor = editor
        self._view = self._extent = self._view_of_map()
        self._drawn: MapFile | None = None
        self._patches: dict[object, _Patch] = {}
        self._underlay, self._sea, self._owners, self._warnings, self._marks = layers = [
            _Layer(pane) for pane in ("land", "fills", "arrows", "names", "picked")
        ]
        super().__init__(self._view, layers, tapped)

    def show(self, tool: Tool) -> None:
        editor, self.painting = self._editor, tool.paints
        if editor.map_file is not self._drawn:
            self._drawn = editor.map_file
            self._show_map()
        lens, places = editor.draft.lens, editor.places
        marks = [
            map_file_picture.grid_layer(editor.map_file, editor.board) if tool.shows_grid else "",
            map_file_picture.links_layer(editor.board) if tool.shows_links and editor.board else "",
            map_file_picture.sites_layer(editor.map_file, lens) if tool.shows_sites else "",
            "" if tool.picked is None else draw("editor.ringed", [places[tool.picked].outline], "#ffffff"),
            draw("editor.trail", tool.shown_trail()),
        ]
        self._marks.paint(Markup().join(marks), box_round([*self._extent, *tool.trail]))

    def ring(self, places: Sequence[str]) -> None:
        """Outline the places that the map check warns about."""
        board = self._editor.board
        rings = [board[place].outline for place in places if place in board] if board else []
        self._warnings.paint(draw("editor.ringed", rings, "#ff8a5c"), self._extent)

    def _show_map(self) -> None:
        editor, board = self._editor, self._editor.board
        if (view := self._view_of_map()) != self._view:
            self._view = view
            self.reframe(view)
        self._extent = box_round([*view, *(_with_margin(board.bounds) if board else ())])
        picture, places = editor.map_file.picture, editor.places
        if not self._underlay.shows(picture):
            underlay = picture.underlay(editor.draft.lens) if picture else None
            self._underlay.show(draw("editor.stretched", underlay), underlay.bounds if underlay else view)
        if not self._sea.shows([place.outline for place in places], picture):
            self._sea.paint(map_file_picture.bed_layer(board) if board else Markup(), self._extent)
        if not self._owners.shows([(place.outline, place.owner) for place in places if place.owner]):
            self._owners.paint(map_file_picture.owners_layer(board) if board else Markup(), self._extent)
        self._show_patches()

    def _show_patches(self) -> None:
        """Redraw the patches that changed. A map of territories is small enough to be one patch."""
        parts: dict[object, list[Place]] = {key: [] for key in self._patches}
        for place in self._editor.places:
            x, y = place.centre
            parts.setdefault(place.cell and (x // _PATCH_SIDE, y // _PATCH_SIDE), []).append(place)
        new = {key: _Patch(self._editor) for key in parts if key not in self._patches}
        self._patches |= new
        for key, places in parts.items():
            self._patches[key].show(places)
        for patch in new.values():
            for layer in patch.layers:
                self.add(layer)

    def _view_of_map(self) -> Box:
        draft = self._editor.draft
        map_file = draft.map_file
        if not map_file.has_hexes:
            return _with_margin(box_round(map(draft.lens.to_board, draft.area)))
        columns, rows = hex_edits.size(map_file)
        grid = hex_edits.grid_box(map_file.layout, max(columns, 5) + 1, max(rows, 5) + 1)
        return _with_margin(box_round([*grid, *(map_file.picture.box if map_file.picture else ())]))


def _with_margin(box: Box, margin: float = MARGIN) -> Box:
    width, height = size_of(box)
    return box_about(middle_of(box), width + 2 * margin, height + 2 * margin)
