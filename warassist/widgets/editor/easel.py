"""What the editor's tools work on, and the shape of a tool."""

from collections.abc import Callable, Sequence
from typing import Any

from ipywidgets import Widget

from warassist.board import Board, Place, Point
from warassist.board.chart import Chart
from warassist.campaign.drafts import Draft
from warassist.campaign.mapmaking import cartography, players_for
from warassist.engine.ruleset import RuleSet
from warassist.widgets.parts.basics import Column, Notice, note


class Easel:
    def __init__(self, draft: Draft, rules: RuleSet[Any], redraw: Callable[[], object]) -> None:
        self.draft, self.rules, self.wanted, self._redraw = draft, rules, cartography(rules), redraw
        self.notice = Notice()
        self._sketched: tuple[Chart | None, Board | None] = None, None

    @property
    def chart(self) -> Chart:
        return self.draft.chart

    @property
    def board(self) -> Board | None:
        """Its places are in the order of the chart's entries. An empty map has none."""
        if self._sketched[0] is not self.chart:
            self._sketched = self.chart, self.chart.sketch(self.draft.lens)
        return self._sketched[1]

    @property
    def places(self) -> list[Place]:
        return list(self.board.places.values()) if self.board else []

    @property
    def players(self) -> int:
        return players_for(self.rules, self.chart)

    def at(self, point: Point) -> int | None:
        """The position of the entry under a tap."""
        board = self.board
        return list(board).index(place) if board and (place := board.at(point)) is not None else None

    def attempt(self, action: Callable[[], object]) -> None:
        """A refusal is shown, and changes nothing."""
        with self.notice.catching():
            action()
        self._redraw()

    def edit(self, change: Callable[[Chart], Chart]) -> None:
        self.attempt(lambda: self.draft.change(change(self.chart)))


class Tool(Column):
    """Its panel, what a tap does while it is in hand, and what it marks on the map meanwhile."""

    shows_sites = False
    shows_links = False
    shows_grid = False

    def __init__(self, easel: Easel, hint: str, *controls: Widget) -> None:
        self.easel = easel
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
