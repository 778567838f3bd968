"""The turn at a glance: who is in, and after the reveal, every pin sorted by what it led to."""

from dataclasses import replace
from functools import partial

from ipywidgets import Widget

from warassist.engine.prompts import Prompt
from warassist.engine.standings import side_totals
from warassist.reports.pages import draw
from warassist.rules.vogen.details import Details
from warassist.rules.vogen.postbag import Late, Peek, TypeIn
from warassist.rules.vogen.results import ReportResult
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Row, button
from warassist.widgets.parts.cards import Cards, offers_of
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live
from warassist.widgets.vogen.postbag import FORMS


def _details(desk: Desk) -> Details:
    details = desk.view.scene.details
    assert isinstance(details, Details)
    return details


class PinsPanel(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._games = desk, Column()
        self._rows: dict[str, GameRow] = {}
        super().__init__(
            Live(desk, lambda: draw("vogen.race", side_totals(desk.view.standings), desk.view.scene.target)),
            offers_of(desk, (TypeIn.verb, Late.verb, Peek.verb), FORMS),
            Live(desk, lambda: draw("vogen.turn", _details(desk), desk.view.scene.banners, desk.view.over)),
            self._games,
        )
        desk.watch(self, self._list_games)

    def _list_games(self) -> None:
        games = [] if self._desk.view.over else [fixture.id for fixture in _details(self._desk).fixtures]
        self._rows = {game: self._rows.get(game) or GameRow(self._desk, game) for game in games}
        self._games.show(*self._rows.values())


class GameRow(Column):
    """One game: who fights, how it stands, and for those who may report it, a button for each result."""

    def __init__(self, desk: Desk, game: str) -> None:
        self._desk, self._game = desk, game
        super().__init__(Live(desk, self._text), Cards(desk, self._asked, partial(QuickResult, desk)), look="wa-snug")

    def _text(self) -> str:
        fixtures = _details(self._desk).fixtures
        if not (own := next((each for each in fixtures if each.id == self._game), None)):
            return ""
        return draw("vogen.fixture", own, own is next(each for each in fixtures if each.encounter is own.encounter))

    def _asked(self) -> list[Prompt]:
        own = (prompt for prompt in self._desk.view.prompts if prompt.briefing == self._game and prompt.actions)
        return [prompt for prompt in own if prompt.actions[0].verb == ReportResult.verb]


class QuickResult(Column):
    """A tap on the winner shows what it will mean, and a second tap records it."""

    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        self._desk, self._prompt, self._form = desk, prompt, Column(look="wa-inset")
        (winner,) = prompt.actions[0].blanks
        buttons = (button(choice.label, partial(self._open, choice.value)) for choice in winner.choices or ())
        super().__init__(Row(*buttons), self._form, look="wa-snug")

    def _open(self, winner: str) -> None:
        action = self._prompt.actions[0]
        chosen = replace(action, given={**action.given, "winner": winner}, blanks=())
        self._form.show(_Confirmation(self._desk, self._prompt, chosen, self._form.show))


class _Confirmation(ActionForm):
    def controls(self) -> list[Widget]:
        return []
