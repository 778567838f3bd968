"""The turn at a glance: who is in, and after the reveal, every pin sorted by what it led to."""

from dataclasses import replace
from functools import partial

from warassist.engine.prompts import Prompt
from warassist.engine.standings import side_totals
from warassist.reports.pages import draw
from warassist.rules.vogen.details import Details
from warassist.rules.vogen.results import ReportResult
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Html, Row, button
from warassist.widgets.parts.cards import Cards
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live


class PinsPanel(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        super().__init__(
            Live(desk, self._race),
            Live(desk, lambda: draw("vogen.turn", self._details, desk.view.scene.banners, desk.view.over)),
            Cards(desk, self._results, partial(QuickResult, desk)),
        )

    @property
    def _details(self) -> Details:
        details = self._desk.view.scene.details
        assert isinstance(details, Details)
        return details

    def _race(self) -> str:
        view = self._desk.view
        return draw("vogen.race", side_totals(view.standings), view.scene.target)

    def _results(self) -> list[Prompt]:
        prompts = self._desk.view.prompts
        return [prompt for prompt in prompts if prompt.actions and prompt.actions[0].verb == ReportResult.verb]


class QuickResult(Column):
    """A tap on the winner shows what it will mean, and a second tap records it."""

    def __init__(self, desk: Desk, prompt: Prompt) -> None:
        self._desk, self._prompt, self._form = desk, prompt, Column(look="wa-inset")
        (winner,) = prompt.actions[0].blanks
        buttons = (button(choice.label, partial(self._open, choice.value)) for choice in winner.choices or ())
        title = Html(draw("common.heading", f"Result at {prompt.briefing}"))
        super().__init__(title, Row(*buttons), self._form, look="wa-snug")

    def _open(self, winner: str) -> None:
        action = self._prompt.actions[0]
        chosen = replace(action, given={**action.given, "winner": winner}, blanks=())
        self._form.show(ActionForm(self._desk, self._prompt, chosen, self._form.show))
