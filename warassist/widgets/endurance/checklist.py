"""Who owes what, and how each battle stands."""

from dataclasses import replace

from markupsafe import Markup

from warassist.engine.prompts import Prompt
from warassist.rules.endurance.battle.reports import EnterReports, Report
from warassist.rules.endurance.view.details import Details, Duty
from warassist.widgets.endurance.outlook import outlook
from warassist.widgets.endurance.posts import reminder
from warassist.widgets.endurance.reports import REPORT_FORMS
from warassist.widgets.endurance.templates import draw
from warassist.widgets.parts.basics import Column
from warassist.widgets.parts.cards import Cards, PromptCard
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class Checklist(Column):
    def __init__(self, session: SeatSession[Details]) -> None:
        self._session = session
        self._battles: dict[str, _Battle] = {}
        self._slot = Column()
        super().__init__(
            Live(session, lambda: draw("endurance.checklist", session.details, session.view.scene.banners)),
            Live(session, lambda: outlook(session.view)),
            self._slot,
            Live(session, lambda: draw("endurance.secrets", session.details)),
            Live(session, self._reminder),
        )
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        places = [each.place for each in self._session.details.fixtures]
        self._battles = {place: self._battles.get(place) or _Battle(self._session, place) for place in places}
        self._slot.show(*self._battles.values())

    def _reminder(self) -> str:
        post = reminder(self._session.view) if self._session.is_gm else None
        return draw("common.heading", "Reminder") + post.copyable("Copy the reminder") if post else ""


class _Battle(Column):
    """A row for each report, with what this seat can do about it; and for the GM, the form for both."""

    def __init__(self, session: SeatSession[Details], place: str) -> None:
        self._session, self._place = session, place
        rows = Cards(session, self._rows, lambda prompt: PromptCard(session, prompt, self._status, REPORT_FORMS))
        rulings = Cards(session, self._rulings, lambda prompt: PromptCard(session, prompt, forms=REPORT_FORMS))
        super().__init__(Live(session, self._summary), rows, rulings, look="wa-fixture")

    def _summary(self) -> str:
        fixture = self._session.details.fixture_at(self._place)
        return draw("endurance.fixture", fixture) if fixture else ""

    def _duties(self) -> dict[tuple[str, ...], Duty]:
        return {duty.players: duty for duty in self._session.details.duties if duty.battle == self._place}

    def _offers(self, verb: str) -> list[Prompt]:
        here = (prompt for prompt in self._session.view.prompts if prompt.briefing == self._place)
        return [prompt for prompt in here if prompt.actions and prompt.actions[0].verb == verb]

    def _rows(self) -> list[Prompt]:
        offers = {prompt.seats: prompt for prompt in self._offers(Report.verb)}
        # A card is drawn again only when its prompt changes, so each carries its line of the checklist.
        return [
            replace(offers.get(seats, Prompt("", seats, "", ())), text=str(duty))
            for seats, duty in self._duties().items()
        ]

    def _status(self, prompt: Prompt) -> Markup:
        return draw("endurance.status", self._duties()[prompt.seats], self._session.view.scene.banners)

    def _rulings(self) -> list[Prompt]:
        return [replace(prompt, actions=prompt.actions[:2]) for prompt in self._offers(EnterReports.verb)]
