"""The tools that print something on a place: its terrain, mark, owner, value, dots or name."""

from abc import abstractmethod
from collections.abc import Mapping
from itertools import islice
from random import Random

import ipywidgets as w

from warassist.board import Point
from warassist.board.board import TERRAINS
from warassist.board.chart import Chart
from warassist.board.edits import changed, read_value, renamed, shared_out
from warassist.board.entries import MAX_DOTS
from warassist.board.territory_edits import is_unnamed, unused_name
from warassist.campaign.mapmaking import scattered
from warassist.engine.fields import PALETTE
from warassist.engine.prompts import choose
from warassist.reports.land_picture import TERRAIN
from warassist.reports.pages import draw
from warassist.uploads.names import name_key
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.parts.basics import Html, Row, Segments, button, on_change, reveal
from warassist.widgets.parts.fields import control, number

BRUSHES = {0: "1 hex", 1: "7 hexes", 2: "19 hexes"}
_FILL = -1


class _Painter(Tool):
    def __init__(self, easel: Easel, hint: str, *controls: w.Widget, broad: bool = False) -> None:
        self._brush = Segments({**BRUSHES, _FILL: "All alike that touch"}, label="Brush")
        reveal(self._brush, broad and easel.chart.has_hexes)
        super().__init__(easel, hint, *controls, self._brush)

    @abstractmethod
    def paint(self) -> Mapping[str, object]: ...

    def tap(self, point: Point) -> None:
        if (at := self.easel.at(point)) is not None:
            self.easel.draft.change(self.painted(at))

    def painted(self, at: int) -> Chart:
        board, places, paint = self.easel.board, self.easel.places, self.paint()
        assert board
        tapped = places[at]
        if self._brush.value == _FILL:
            alike = {each.id for each in places if all(getattr(each, key) == getattr(tapped, key) for key in paint)}
            under = board.reachable(tapped.id, alike)
        else:
            under = {tapped.id}
            for _ in range(self._brush.value):
                under |= board.bordering(under)
        return changed(self.easel.chart, {at: paint for at, place in enumerate(places) if place.id in under})


class Terrain(_Painter):
    def __init__(self, easel: Easel) -> None:
        self._terrain = Segments({each: each.title() for each in TERRAINS}, "forest")
        self._terrain.add_class("wa-terrains")
        super().__init__(easel, "Tap to paint. Terrain is for the eye: no rule reads it.", self._terrain, broad=True)
        self.show(*self.children, Html(draw("editor.swatches", [TERRAIN[each] for each in TERRAINS])))

    def paint(self) -> Mapping[str, object]:
        return {"terrain": self._terrain.value}


class Marks(_Painter):
    def __init__(self, easel: Easel) -> None:
        self._marks = {mark.word: mark for mark in easel.wanted.marks}
        labels = {word: mark.label for word, mark in self._marks.items()}
        self._mark = control(choose("mark", "Mark", {**labels, "": "None"}))
        scatter = Row(button("Scatter them all fairly", self._scatter))
        reveal(scatter, easel.wanted.scatters)
        super().__init__(easel, "Tap a place to mark it, and again to clear it.", self._mark, scatter)

    def paint(self) -> Mapping[str, object]:
        return {"mark": self._mark.value}

    def painted(self, at: int) -> Chart:
        entry, mark = self.easel.chart.entries[at], self._marks.get(self._mark.value)
        if not mark or entry.mark == mark.word:
            return changed(self.easel.chart, {at: {"mark": ""}})
        chart = super().painted(at)
        if mark.name and not chart.has_hexes and is_unnamed(entry.name):
            return renamed(chart, at, unused_name(chart, mark.name))
        return chart

    def _scatter(self) -> None:
        self.easel.edit(lambda chart: scattered(self.easel.rules, chart, self.easel.players, Random()))


class Owners(_Painter):
    def __init__(self, easel: Easel) -> None:
        self._owner = Segments({1: "1"}, label="Player, in the order that they will be entered")
        buttons = Row(button("Share out equally", self._share_out), button("Clear all", self._clear))
        super().__init__(easel, easel.wanted.owners, self._owner, broad=True)
        self.show(*self.children, buttons)

    def refresh(self) -> None:
        colours = enumerate(islice(PALETTE, self.easel.players), start=1)
        self._owner.offer({**{number: f"{number} {colour}" for number, colour in colours}, 0: "Nobody"})

    def paint(self) -> Mapping[str, object]:
        return {"owner": self._owner.value or None}

    def painted(self, at: int) -> Chart:
        """The map must say how many play, or that would be guessed from the owners that have been painted so far."""
        return super().painted(at).but(players=self.easel.players)

    def _share_out(self) -> None:
        self.easel.edit(lambda chart: shared_out(chart, self.easel.players, Random()))

    def _clear(self) -> None:
        self.easel.edit(lambda chart: changed(chart, {at: {"owner": None} for at in range(len(chart.entries))}))


class Values(_Painter):
    def __init__(self, easel: Easel) -> None:
        self._value = control(number("value", "Value", 1, "None"))
        hint = "Tap each place that has this value. Halves are allowed, and a blank leaves it to the rules."
        super().__init__(easel, hint, Row(self._value))

    def paint(self) -> Mapping[str, object]:
        return {"value": read_value(self._value.value)}


class Dots(_Painter):
    def __init__(self, easel: Easel) -> None:
        self._dots = Segments({dots: "•" * dots or "None" for dots in range(MAX_DOTS + 1)}, 1)
        super().__init__(easel, "Tap each place that has these fortification dots.", self._dots)

    def paint(self) -> Mapping[str, object]:
        return {"dots": self._dots.value}


class Names(Tool):
    """The name is saved on Enter, or as the next tap takes the focus away."""

    def __init__(self, easel: Easel, hint: str = "Tap a place, and type its name.", *controls: w.Widget) -> None:
        offered = list(easel.wanted.place_names)
        self._name = w.Combobox(options=offered, continuous_update=False, _dom_classes=["wa-field"])
        super().__init__(easel, hint, *controls, self._name)
        self._shown = ""
        on_change(self._rename, self._name)

    def tap(self, point: Point) -> None:
        self.pick(self.easel.at(point))

    def pick(self, at: int | None) -> None:
        self.picked = at
        self.refresh()
        if at is not None:
            name = self.easel.chart.entries[at].name
            self._shown = "" if is_unnamed(name) else name
            self._name.value = self._shown
            self._name.focus()

    def refresh(self) -> None:
        reveal(self._name, self.picked is not None)
        if self.picked is not None:
            self._name.description = f"Name of {self.easel.chart.entries[self.picked].id}"

    def _rename(self) -> None:
        at, typed = self.picked, self._name.value
        if at is not None and typed != self._shown:
            self._shown = typed
            self.easel.edit(lambda chart: self._named(chart, at, typed))

    def _named(self, chart: Chart, at: int, name: str) -> Chart:
        """A name that goes with a mark brings the mark, unless the place has one."""
        chart = renamed(chart, at, name)
        marks = {name_key(mark.name): mark.word for mark in self.easel.wanted.marks if mark.name}
        return changed(chart, {at: {"mark": chart.entries[at].mark or marks.get(name_key(name), "")}})
