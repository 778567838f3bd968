"""The GM's card for a disputed result: the reports side by side, each to accept or to start from."""

from functools import partial

from warassist.engine.prompts import Action, DisputedReport, Prompt
from warassist.engine.seats import GM
from warassist.render.pages import draw
from warassist.widgets.parts.actions import Forms, Sender
from warassist.widgets.parts.basics import Column, Html, Row, button, reveal
from warassist.widgets.parts.form_slot import FormSlot
from warassist.widgets.session import SeatSession


def is_side_by_side(session: SeatSession, prompt: Prompt) -> bool:
    """Return whether `prompt` gets a `DisputeCard`. A screen lent to a player shows only the notes that are theirs."""
    return bool(prompt.disputed) and session.seat == GM


class DisputeCard(Column):
    """Shows a prompt's `disputed` reports. A half-filled form stays open when a player reports again."""

    def __init__(self, session: SeatSession, prompt: Prompt, forms: Forms) -> None:
        self._session, self._prompt = session, prompt
        self._title, self._reports, self._starting = Html(), Row(look="wa-dispute"), Html()
        self._form, self._sender = FormSlot(session, forms, self._offers, self._name_the_start), Sender(session)
        super().__init__(self._title, self._reports, self._sender, self._starting, self._form)
        self._draw()
        self._form.follow()

    def update(self, prompt: Prompt) -> None:
        """Show the reports as they now stand."""
        reveal(self._reports, True)
        if prompt != self._prompt:
            self._prompt = prompt
            self._sender.clear()
            self._draw()

    def set_aside(self) -> bool:
        """Keep a form that is open, without the buttons, if the dispute is only waiting for another step's dice."""
        reveal(self._reports, False)
        return bool(self._form.form and self._form.form.waits_for_dice)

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

    def _offer_for(self, report: DisputedReport) -> tuple[Prompt, Action] | None:
        """Return the rule set's own result form, filled in as `report` has it."""
        offers = ((prompt, action) for prompt in self._session.view.prompts for action in prompt.actions)
        own = ((prompt, action) for prompt, action in offers if action.leads_to(report.command))
        return next(((prompt, action.starting_from(report.command)) for prompt, action in own), None)

    def _offers(self) -> list[tuple[Prompt, Action]]:
        return list(filter(None, map(self._offer_for, self._prompt.disputed)))

    def _start_from(self, report: DisputedReport) -> None:
        if offer := self._offer_for(report):
            self._form.open_form(*offer)
        else:
            self._sender.notice.show(draw("common.refusal", "That result's form is not open just now."))

    def _name_the_start(self) -> None:
        earlier = self._form.form.action.earlier if self._form.form else None
        author = next((each.by for each in self._prompt.disputed if each.command == earlier), None)
        self._starting.show(draw("common.heading", f"Starting from {author}'s report") if author else "")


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
        waiting = {topic: card for topic, card in self._cards.items() if topic not in prompts and card.set_aside()}
        self._cards = waiting | {
            topic: self._cards.get(topic) or DisputeCard(self._session, prompt, self._forms)
            for topic, prompt in prompts.items()
        }
        self.show(*self._cards.values())
