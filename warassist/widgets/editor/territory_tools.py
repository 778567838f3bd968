"""The tools that shape a map of territories."""

import math

from warassist.board import Point
from warassist.board import territory_edits as edits
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.editor.painting import Names
from warassist.widgets.parts.basics import Row, Segments, button, on_change, toggle

_FIRST_CORNER_REACH = 0.45


class Placing(Names):
    shows_sites = True

    def __init__(self, easel: Easel) -> None:
        self._what = Segments({"territory": "A territory", "sea": "Sea or waste"})
        hint = "Tap the middle of each territory, and type its name. Borders and links are worked out as you go."
        super().__init__(easel, hint, self._what)

    def tap(self, point: Point) -> None:
        draft = self.easel.draft
        if self._what.value == "sea":
            draft.change(edits.flooded(draft.chart, draft.lens.to_file(point)))
            self.drop()
        else:
            draft.change(edits.placed(draft.chart, draft.lens.to_file(point)))
            self.pick(len(draft.chart.territories) - 1)


class Drawing(Names):
    def __init__(self, easel: Easel) -> None:
        self._on_top = Segments({False: "Stop at it", True: "Cut into it"}, label="Where it crosses a drawn territory")
        self._finish = button("Finish", lambda: easel.attempt(self._close))
        self._back = button("Take back a corner", lambda: easel.attempt(self._take_back))
        hint = "Tap each corner, and then the first again. To share a neighbour's border, draw a little way over it."
        super().__init__(easel, hint, self._on_top, Row(self._finish, self._back))

    def tap(self, point: Point) -> None:
        if len(self.trail) >= 3 and math.dist(point, self.trail[0]) < _FIRST_CORNER_REACH:
            self._close()
        else:
            self.picked, self.trail = None, (*self.trail, point)

    def refresh(self) -> None:
        super().refresh()
        self._finish.disabled, self._back.disabled = len(self.trail) < 3, not self.trail

    def _take_back(self) -> None:
        self.trail = self.trail[:-1]

    def _close(self) -> None:
        draft = self.easel.draft
        draft.change(edits.drawn(draft.chart, [*map(draft.lens.to_file, self.trail)], on_top=self._on_top.value))
        self.drop()
        self.pick(len(draft.chart.territories) - 1)


class Moving(Tool):
    shows_sites = True

    def __init__(self, easel: Easel) -> None:
        super().__init__(easel, "Tap a territory that has a point, and then where that point should be.")

    def tap(self, point: Point) -> None:
        draft, picked = self.easel.draft, self.picked
        self.picked = self.easel.at(point) if picked is None else None
        if picked is not None:
            draft.change(edits.moved(draft.chart, picked, draft.lens.to_file(point)))


class Removing(Tool):
    shows_sites = True

    def __init__(self, easel: Easel) -> None:
        super().__init__(easel, "Tap a territory to remove it, or a blue point to give its sea back to the land.")

    def tap(self, point: Point) -> None:
        draft, at = self.easel.draft, self.easel.at(point)
        draft.change(
            edits.drained(draft.chart, draft.lens.to_file(point)) if at is None else edits.removed(draft.chart, at)
        )


class Linking(Tool):
    shows_links = True

    def __init__(self, easel: Easel) -> None:
        self._follow = toggle("Links follow the borders", not easel.chart.fixed_links)
        mend = button("Mend one-way and broken links", lambda: easel.edit(edits.with_links_mended))
        reset = button("Link just those that touch", lambda: easel.edit(edits.with_links_from_outlines))
        hint = "Tap two territories to link them, or to part them if they are linked. They need not touch."
        super().__init__(easel, hint, Row(mend, reset, self._follow))
        on_change(self._set_following, self._follow)

    def tap(self, point: Point) -> None:
        at, picked = self.easel.at(point), self.picked
        self.picked = at if picked is None else None
        if at is not None and picked is not None and at != picked:
            self.easel.draft.change(edits.relinked(self.easel.chart, picked, at))

    def refresh(self) -> None:
        self._follow.value = not self.easel.chart.fixed_links

    def _set_following(self) -> None:
        if self._follow.value == self.easel.chart.fixed_links:
            self.easel.edit(lambda chart: chart.but(fixed_links=not self._follow.value))
