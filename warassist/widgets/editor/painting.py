"""The tools that print something on a place: its terrain, mark, owner, value, dots or name."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

import ipywidgets as w

from warassist.board import Point
from warassist.board.board import TERRAINS
from warassist.board.entries import MAX_DOTS
from warassist.board.map_file import MapFile
from warassist.engine.fields import PALETTE
from warassist.engine.prompts import choose
from warassist.errors import BadInput
from warassist.mapmaking.edits import changed, changed_everywhere, read_value, renamed, shared_out
from warassist.mapmaking.generate import with_marks_scattered
from warassist.mapmaking.territory_edits import is_unnamed, unused_name
from warassist.render.map_style import TERRAIN
from warassist.render.pages import draw
from warassist.uploads.names import name_key
from warassist.widgets.editor.editor_state import EditorState, Tool
from warassist.widgets.parts.basics import Html, Row, Segments, button, on_change, reveal
from warassist.widgets.parts.fields import control, number

BRUSHES = {0: "1 hex", 1: "7 hexes", 2: "19 hexes"}
_FILL = -1
_TERRAIN_HINT = "Tap or drag to paint, and hold Ctrl to move the map. Terrain is for the eye: no rule reads it."


class _Painter(Tool):
    def __init__(self, editor: EditorState, hint: str, *controls: w.Widget, broad: bool = False) -> None:
        self._brush = Segments({**BRUSHES, _FILL: "All alike that touch"}, label="Brush")
        self.paints = broad
        reveal(self._brush, broad and editor.map_file.has_hexes)
        super().__init__(editor, hint, *controls, self._brush)

    @abstractmethod
    def paint(self) -> Mapping[str, object]: ...

    def tap(self, point: Point) -> None:
        if (at := self.editor.at(point)) is not None:
            self.editor.draft.change(self.painted(at))

    def stroke(self, points: Sequence[Point]) -> None:
        if (board := self.editor.board) and (crossed := board.along(points)):
            self.editor.draft.change(self.painted(*map(list(board).index, crossed)))

    def painted(self, at: int, *more: int) -> MapFile:
        """Return the map with the brush put down on each of these entries."""
        board, places, paint = self.editor.board, self.editor.places, self.paint()
        assert board
        touched, under = [places[each] for each in (at, *more)], set[str]()
        if self._brush.value == _FILL:
            for tapped in (each for each in touched if each.id not in under):
                alike = {each.id for each in places if all(getattr(each, key) == getattr(tapped, key) for key in paint)}
                under |= board.reachable(tapped.id, alike)
        else:
            under = {each.id for each in touched}
            for _ in range(self._brush.value):
                under |= board.bordering(under)
        return changed(self.editor.map_file, {at: paint for at, place in enumerate(places) if place.id in under})


class Terrain(_Painter):
    def __init__(self, editor: EditorState) -> None:
        self._terrain = Segments({each: each.title() for each in TERRAINS}, "forest")
        self._terrain.add_class("wa-terrains")
        super().__init__(editor, _TERRAIN_HINT, self._terrain, broad=True)
        self.show(*self.children, Html(draw("editor.swatches", [TERRAIN[each] for each in TERRAINS])))

    def paint(self) -> Mapping[str, object]:
        return {"terrain": self._terrain.value}


class Marks(_Painter):
    def __init__(self, editor: EditorState) -> None:
        self._marks = {mark.word: mark for mark in editor.cartography.marks}
        labels = {word: mark.label for word, mark in self._marks.items()}
        self._mark = control(choose("mark", "Mark", {**labels, "": "None"}))
        scatter = Row(button("Scatter them all fairly", self._scatter))
        reveal(scatter, editor.cartography.scatters)
        super().__init__(editor, "Tap a place to mark it, and again to clear it.", self._mark, scatter)

    def paint(self) -> Mapping[str, object]:
        return {"mark": self._mark.value}

    def painted(self, at: int, *more: int) -> MapFile:
        entry, mark = self.editor.map_file.entries[at], self._marks.get(self._mark.value)
        if not mark or entry.mark == mark.word:
            return changed(self.editor.map_file, {at: {"mark": ""}})
        map_file = super().painted(at, *more)
        if mark.name and not map_file.has_hexes and is_unnamed(entry.name):
            return renamed(map_file, at, unused_name(map_file, mark.name))
        return map_file

    def _scatter(self) -> None:
        self.editor.edit(with_marks_scattered, self.editor.rules, self.editor.players, Random())


class Owners(_Painter):
    def __init__(self, editor: EditorState) -> None:
        self._owner = Segments({1: "1"}, label="Player, in the order that they will be entered")
        share = button("Share out equally", lambda: editor.edit(shared_out, editor.players, Random()))
        clear = button("Clear all", lambda: editor.edit(changed_everywhere, owner=None))
        super().__init__(editor, editor.cartography.owners, self._owner, broad=True)
        self.show(*self.children, Row(share, clear))

    def refresh(self) -> None:
        colours = enumerate(islice(PALETTE, self.editor.players), start=1)
        self._owner.offer({**{number: f"{number} {colour}" for number, colour in colours}, 0: "Nobody"})

    def paint(self) -> Mapping[str, object]:
        return {"owner": self._owner.value or None}

    def painted(self, at: int, *more: int) -> MapFile:
        """Paint the owner and record the number of players, which would otherwise be guessed from the owners."""
        return super().painted(at, *more).but(players=self.editor.players)


class Values(_Painter):
    def __init__(self, editor: EditorState) -> None:
        self._value = control(number("value", "Value", 1, "None"))
        hint = "Tap each place that has this value. Halves are allowed, and a blank leaves it to the rules."
        super().__init__(editor, hint, Row(self._value))

    def paint(self) -> Mapping[str, object]:
        return {"value": read_value(self._value.value)}


class Dots(_Painter):
    def __init__(self, editor: EditorState) -> None:
        self._dots = Segments({dots: "•" * dots or "None" for dots in range(MAX_DOTS + 1)}, 1)
        super().__init__(editor, "Tap each place that has these fortification dots.", self._dots)

    def paint(self) -> Mapping[str, object]:
        return {"dots": self._dots.value}


class Names(Tool):
    """The tool that names a place. The name is saved on Enter, or as the next tap takes the focus away."""

    def __init__(self, editor: EditorState, hint: str = "Tap a place, and type its name.", *controls: w.Widget) -> None:
        offered = list(editor.cartography.place_names)
        self._name = w.Combobox(options=offered, continuous_update=False, _dom_classes=["wa-field"])
        super().__init__(editor, hint, *controls, self._name)
        self._shown = ""
        self._refusal = ""
        """Why the name in the box could not be saved."""
        on_change(self._rename, self._name)

    def tap(self, point: Point) -> None:
        self.pick(self.editor.at(point))

    def check_finished(self) -> None:
        if self._refusal:
            self._name.focus()
            raise BadInput(f"{self._refusal} Type another name, or empty the box.")

    def reset(self) -> None:
        super().reset()
        self._refusal = ""

    def pick(self, at: int | None) -> None:
        self.picked = at
        self.refresh()
        if at is not None:
            name = self.editor.map_file.entries[at].name
            self._shown = "" if is_unnamed(name) else name
            self._name.value = self._shown
            self._name.focus()

    def refresh(self) -> None:
        reveal(self._name, self.picked is not None)
        if self.picked is not None:
            self._name.description = f"Name of {self.editor.map_file.entries[self.picked].id}"

    def _rename(self) -> None:
        at, typed = self.picked, self._name.value
        if at is not None and typed != self._shown:
            self._shown = typed
            self.editor.attempt(lambda: self._save(at, typed))

    def _save(self, at: int, name: str) -> None:
        draft, self._refusal = self.editor.draft, ""
        # A territory must have a name, so an empty box leaves it with the one that it has.
        if name.strip() or draft.map_file.has_hexes:
            try:
                named = self._named(draft.map_file, at, name)
            except BadInput as error:
                self._refusal = str(error)
                self.check_finished()
            else:
                draft.change(named)

    def _named(self, map_file: MapFile, at: int, name: str) -> MapFile:
        """Rename a place. If the name is that of a mark and the place has none, it gets the mark too."""
        map_file = renamed(map_file, at, name)
        marks = {name_key(mark.name): mark.word for mark in self.editor.cartography.marks if mark.name}
        return changed(map_file, {at: {"mark": map_file.entries[at].mark or marks.get(name_key(name), "")}})
