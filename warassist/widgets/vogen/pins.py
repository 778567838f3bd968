"""The turn at a glance: who is in, and after the reveal, every pin sorted by what it led to."""

from dataclasses import replace
from functools import partial

from ipywidgets import Widget

from warassist.engine.prompts import Prompt
from warassist.engine.standings import side_totals
from warassist.rules.vogen.battle.results import ReportResult
from warassist.rules.vogen.turn.typed_orders import Late, Peek, TypeIn
from warassist.rules.vogen.view.details import Details
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Row, button
from warassist.widgets.parts.cards import Cards, offers_of
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession
from warassist.widgets.vogen.templates import draw
from warassist.widgets.vogen.typed_orders import FORMS


class PinsPanel(Column):
    def __init__(self, session: SeatSession[Details]) -> None:
        self._session, self._games = session, Column()
        self._rows: dict[str, GameRow] = {}
        super().__init__(
            Live(session, lambda: draw("vogen.race", side_totals(session.view.standings), session.view.scene.target)),
            offers_of(session, (TypeIn.verb, Late.verb, Peek.verb), FORMS),
            Live(session, lambda: draw("vogen.turn", session.details, session.view.scene.banners, session.view.over)),
            self._games,
        )
        session.watch(self, self._list_games)

    def _list_games(self) -> None:
        games = [] if self._session.view.over else [fixture.id for fixture in self._session.details.fixtures]
        self._rows = {game: self._rows.get(game) or GameRow(self._session, game) for game in games}
        self._games.show(*self._rows.values())


class GameRow(Column):
    """One game: who fights, how it stands, and for those who may report it, a button for each result."""

    def __init__(self, session: SeatSession[Details], game: str) -> None:
        self._session, self._game = session, game
        super().__init__(
            Live(session, self._text),
            Cards(session, self._result_prompts, partial(QuickResult, session)),
            look="wa-snug",
        )

    def _text(self) -> str:
        fixtures = self._session.details.fixtures
        if not (own := next((each for each in fixtures if each.id == self._game), None)):
            return ""
        return draw("vogen.fixture", own, own is next(each for each in fixtures if each.encounter is own.encounter))

    def _result_prompts(self) -> list[Prompt]:
        own = (prompt for prompt in self._session.view.prompts if prompt.briefing == self._game and prompt.actions)
        return [prompt for prompt in own if prompt.actions[0].verb == ReportResult.verb]


class QuickResult(Column):
    """A tap on the winner shows what it will mean, and a second tap records it."""

    def __init__(self, session: SeatSession[Details], prompt: Prompt) -> None:
        self._session, self._prompt, self._form = session, prompt, Column(look="wa-inset")
        (winner,) = prompt.actions[0].fields
        buttons = (button(choice.label, partial(self._open, choice.value)) for choice in winner.choices or ())
        super().__init__(Row(*buttons), self._form, look="wa-snug")

    def _open(self, winner: str) -> None:
        action = self._prompt.actions[0]
        chosen = replace(action, given={**action.given, "winner": winner}, fields=())
        self._form.show(_Confirmation(self._session, self._prompt, chosen, self._form.show))


class _Confirmation(ActionForm):
    def controls(self) -> list[Widget]:
        return []
