"""The tools that shape a map of territories."""

import math
from collections.abc import Sequence

from warassist.board import Point
from warassist.mapmaking import links
from warassist.mapmaking import territory_edits as edits
from warassist.mapmaking.snapping import snapped
from warassist.widgets.editor.editor_state import EditorState, Tool
from warassist.widgets.editor.painting import Names
from warassist.widgets.parts.basics import Row, Segments, button, on_change, toggle

_FIRST_CORNER_REACH = 0.45


class Placing(Names):
    shows_sites = shows_links = True

    def __init__(self, editor: EditorState) -> None:
        self._what = Segments({"territory": "A territory", "sea": "Sea or waste"})
        hint = "Tap the middle of each territory, and type its name. Borders and links are worked out as you go."
        super().__init__(editor, hint, self._what)

    def tap(self, point: Point) -> None:
        draft = self.editor.draft
        if self._what.value == "sea":
            draft.change(edits.with_sea_at(draft.map_file, draft.lens.to_file(point)))
            self.reset()
        else:
            draft.change(edits.placed(draft.map_file, draft.lens.to_file(point)))
            self.pick(len(draft.map_file.territories) - 1)


class Drawing(Names):
    shows_links = True

    def __init__(self, editor: EditorState) -> None:
        self._on_top = Segments({False: "Stop at it", True: "Cut into it"}, label="Where it crosses a drawn territory")
        self._finish = button("Finish", lambda: editor.attempt(self._close))
        self._back = button("Take back a corner", lambda: editor.attempt(self._take_back))
        hint = "Tap each corner, and then the first again. Corners snap together, and blue lines show the links."
        super().__init__(editor, hint, self._on_top, Row(self._finish, self._back))

    def tap(self, point: Point) -> None:
        trails = self.trail, self.shown_trail()
        if len(self.trail) >= 3 and min(math.dist(point, each[0]) for each in trails) < _FIRST_CORNER_REACH:
            self._close()
        else:
            self.picked, self.trail = None, (*self.trail, point)

    def shown_trail(self) -> Sequence[Point]:
        lens = self.editor.draft.lens
        return [*map(lens.to_board, snapped([*map(lens.to_file, self.trail)], self.editor.map_file.territories))]

    def refresh(self) -> None:
        super().refresh()
        self._finish.disabled, self._back.disabled = len(self.trail) < 3, not self.trail

    def _take_back(self) -> None:
        self.trail = self.trail[:-1]

    def _close(self) -> None:
        draft = self.editor.draft
        draft.change(edits.drawn(draft.map_file, [*map(draft.lens.to_file, self.trail)], on_top=self._on_top.value))
        self.reset()
        self.pick(len(draft.map_file.territories) - 1)


class Moving(Tool):
    shows_sites = shows_links = True

    def __init__(self, editor: EditorState) -> None:
        super().__init__(editor, "Tap a territory that has a point, and then where that point should be.")

    def tap(self, point: Point) -> None:
        draft, picked = self.editor.draft, self.picked
        self.picked = self.editor.at(point) if picked is None else None
        if picked is not None:
            draft.change(edits.moved(draft.map_file, picked, draft.lens.to_file(point)))


class Removing(Tool):
    shows_sites = True

    def __init__(self, editor: EditorState) -> None:
        super().__init__(editor, "Tap a territory to remove it, or a blue point to give its sea back to the land.")

    def tap(self, point: Point) -> None:
        draft, at = self.editor.draft, self.editor.at(point)
        site = draft.lens.to_file(point)
        draft.change(edits.without_sea_near(draft.map_file, site) if at is None else edits.removed(draft.map_file, at))


class Linking(Tool):
    shows_links = True

    def __init__(self, editor: EditorState) -> None:
        self._follow = toggle("Links follow the borders", not editor.map_file.fixed_links)
        mend = button("Mend one-way and broken links", lambda: editor.edit(links.with_links_mended))
        relink = button("Link just those that touch", lambda: editor.edit(links.with_links_from_outlines))
        hint = "Tap two territories to link them, or to part them if they are linked. They need not touch."
        super().__init__(editor, hint, Row(mend, relink, self._follow))
        on_change(self._set_following, self._follow)

    def tap(self, point: Point) -> None:
        at, picked = self.editor.at(point), self.picked
        self.picked = at if picked is None else None
        if at is not None and picked is not None and at != picked:
            self.editor.draft.change(links.relinked(self.editor.map_file, picked, at))

    def refresh(self) -> None:
        self._follow.value = not self.editor.map_file.fixed_links

    def _set_following(self) -> None:
        if self._follow.value == self.editor.map_file.fixed_links:
            self.editor.edit(lambda map_file: map_file.but(fixed_links=not self._follow.value))
