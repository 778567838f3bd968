"""The state that the editor's tools share, and their base class."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec

from ipywidgets import Widget

from warassist.board import Board, Place, Point
from warassist.board.map_file import MapFile
from warassist.mapmaking.draft import Draft
from warassist.mapmaking.generate import players_for
from warassist.mechanics.ruleset import RuleSet
from warassist.widgets.parts.basics import Column, Notice, note

P = ParamSpec("P")


class EditorState:
    def __init__(self, draft: Draft, rules: RuleSet[Any], redraw: Callable[[], object]) -> None:
        self.draft, self.rules, self.cartography, self._redraw = draft, rules, rules.cartography, redraw
        self.notice = Notice()
        self._board_of: tuple[MapFile | None, Board | None] = None, None

    @property
    def map_file(self) -> MapFile:
        return self.draft.map_file

    @property
    def board(self) -> Board | None:
        """The map as a board, with its places in the order of the file's entries. None if the map is empty."""
        if self._board_of[0] is not self.map_file:
            self._board_of = self.map_file, self.map_file.sketch(self.draft.lens)
        return self._board_of[1]

    @property
    def places(self) -> list[Place]:
        return list(self.board.places.values()) if self.board else []

    @property
    def players(self) -> int:
        return players_for(self.rules, self.map_file)

    def at(self, point: Point) -> int | None:
        """Return the index of the entry that contains `point`, if any."""
        board = self.board
        return list(board).index(place) if board and (place := board.at(point)) is not None else None

    def attempt(self, action: Callable[[], object]) -> None:
        """Run `action` and redraw. A refusal is shown in the notice."""
        with self.notice.catching():
            action()
        self._redraw()

    def edit(self, change: Callable[Concatenate[MapFile, P], MapFile], *args: P.args, **kwargs: P.kwargs) -> None:
        self.attempt(lambda: self.draft.change(change(self.map_file, *args, **kwargs)))


class Tool(Column):
    """One of the editor's tools: its panel, what a tap does while it is selected, and what it draws on the map."""

    shows_sites = False
    shows_links = False
    shows_grid = False
    paints = False
    """Whether a drag on the map is a `stroke`, and does not move the map."""

    def __init__(self, editor: EditorState, hint: str, *controls: Widget) -> None:
        self.editor = editor
        self.picked: int | None = None
        self.trail: Sequence[Point] = ()
        super().__init__(*([note(hint)] if hint else []), *controls)

    def tap(self, point: Point) -> None:
        """Handle a tap on the map. May raise a `WarassistError`, which is shown."""

    def stroke(self, points: Sequence[Point]) -> None:
        """Handle a drag across the map, if this tool `paints`."""

    def shown_trail(self) -> Sequence[Point]:
        """Return the taps so far, as they are drawn on the map."""
        return self.trail

    def check_finished(self) -> None:
        """Raise `BadInput` if something typed here was refused, and would be lost by going on."""

    def refresh(self) -> None:
        """Update the panel after a change to the map."""

    def reset(self) -> None:
        """Forget what was picked, as when another tool is selected or a change is undone."""
        self.picked, self.trail = None, ()
