"""The GM's card for a disputed result: the reports side by side, each to accept or to start from."""

from functools import partial

from warassist.engine.prompts import DisputedReport, Prompt
from warassist.engine.seats import GM
from warassist.render.pages import draw
from warassist.widgets.parts.actions import ActionForm, Forms, Sender
from warassist.widgets.parts.basics import Column, Html, Row, button
from warassist.widgets.patches import is_open
from warassist.widgets.session import SeatSession


def is_side_by_side(session: SeatSession, prompt: Prompt) -> bool:
    """Return whether `prompt` gets a `DisputeCard`. A screen lent to a player shows only the notes that are theirs."""
    return bool(prompt.disputed) and session.seat == GM


class DisputeCard(Column):
    """Shows a prompt's `disputed` reports. A half-filled form stays open when a player reports again."""

    def __init__(self, session: SeatSession, prompt: Prompt, forms: Forms) -> None:
        self._session, self._forms = session, forms
        self._title, self._reports = Html(), Row(look="wa-dispute")
        self._form, self._sender = Column(look="wa-inset"), Sender(session)
        super().__init__(self._title, self._reports, self._sender, self._form)
        self._prompt = prompt
        self._draw()

    def update(self, prompt: Prompt) -> None:
        """Show the reports as they now stand."""
        if prompt != self._prompt:
            self._prompt = prompt
            self._draw()

    def close(self) -> None:
        if is_open(self) and self._form.children:
            self._session.cut_short()
        super().close()

    def _draw(self) -> None:
        self._title.show(draw("campaign.waiting", self._prompt, self._session.view.scene.banners))
        self._reports.show(*map(self._column, self._prompt.disputed))

    def _column(self, report: DisputedReport) -> Column:
        others = [each.lines for each in self._prompt.disputed if each is not report]
        differing = [line for line in report.lines if any(line not in lines for lines in others)]
        text = draw("campaign.disputed_report", report, differing, self._session.view.scene.banners)
        accept = partial(self._sender.dispatch, report.accept.filled(), self._prompt.id)
        buttons = button(report.accept.label, accept), button("Start from this", partial(self._start_from, report))
        return Column(Html(text), Row(*buttons), look="wa-inset")

    def _start_from(self, report: DisputedReport) -> None:
        """Open the rule set's own result form, filled in as `report` has it."""
        offers = ((prompt, action) for prompt in self._session.view.prompts for action in prompt.actions)
        if not (offer := next((each for each in offers if each[1].leads_to(report.command)), None)):
            self._sender.notice.show(draw("common.refusal", "That result's form is not open just now."))
            return
        prompt, action = offer
        form = self._forms.get(action.verb, ActionForm)
        title = Html(draw("common.heading", f"Starting from {report.by}'s report"))
        self._form.show(title, form(self._session, prompt, action.starting_from(report.command), self._form.show))


class Disputes(Column):
    """A card for each dispute that this seat is asked to settle."""

    def __init__(self, session: SeatSession, forms: Forms) -> None:
        super().__init__()
        self._session, self._forms = session, forms
        self._cards: dict[str, DisputeCard] = {}
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        prompts = {
            prompt.disputed[0].topic: prompt
            for prompt in self._session.view.prompts
            if is_side_by_side(self._session, prompt)
        }
        for topic, prompt in prompts.items():
            if topic in self._cards:
                self._cards[topic].update(prompt)
        self._cards = {
            topic: self._cards.get(topic) or DisputeCard(self._session, prompt, self._forms)
            for topic, prompt in prompts.items()
        }
        self.show(*self._cards.values())
