"""What the editor's tools work on, and the shape of a tool."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Widget

from warassist.board import Board, Place, Point
from warassist.board.map_file import MapFile
from warassist.mapmaking.draft import Draft
from warassist.mapmaking.generate import players_for
from warassist.mechanics.ruleset import RuleSet
from warassist.widgets.parts.basics import Column, Notice, note


class EditorState:
    def __init__(self, draft: Draft, rules: RuleSet[Any], redraw: Callable[[], object]) -> None:
        self.draft, self.rules, self.wanted, self._redraw = draft, rules, rules.cartography, redraw
        self.notice = Notice()
        self._sketched: tuple[MapFile | None, Board | None] = None, None

    @property
    def map_file(self) -> MapFile:
        return self.draft.map_file

    @property
    def board(self) -> Board | None:
        """Its places are in the order of the chart's entries. An empty map has none."""
        if self._sketched[0] is not self.map_file:
            self._sketched = self.map_file, self.map_file.sketch(self.draft.lens)
        return self._sketched[1]

    @property
    def places(self) -> list[Place]:
        return list(self.board.places.values()) if self.board else []

    @property
    def players(self) -> int:
        return players_for(self.rules, self.map_file)

    def at(self, point: Point) -> int | None:
        """The position of the entry under a tap."""
        board = self.board
        return list(board).index(place) if board and (place := board.at(point)) is not None else None

    def attempt(self, action: Callable[[], object]) -> None:
        """A refusal is shown, and changes nothing."""
        with self.notice.catching():
            action()
        self._redraw()

    def edit(self, change: Callable[[MapFile], MapFile]) -> None:
        self.attempt(lambda: self.draft.change(change(self.map_file)))


class Tool(Column):
    """Its panel, what a tap does while it is in hand, and what it marks on the map meanwhile."""

    shows_sites = False
    shows_links = False
    shows_grid = False

    def __init__(self, editor_state: EditorState, hint: str, *controls: Widget) -> None:
        self.editor_state = editor_state
        self.picked: int | None = None
        self.trail: Sequence[Point] = ()
        super().__init__(*([note(hint)] if hint else []), *controls)

    def tap(self, point: Point) -> None:
        """May raise a `WarassistError`, which is shown."""

    def refresh(self) -> None:
        """After every change to the map."""

    def drop(self) -> None:
        """Forget what was picked, as when another tool is taken up or a change is undone."""
        self.picked, self.trail = None, ()
