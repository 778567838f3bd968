"""The Rules panel: one box that searches the rules and says why, above the whole rulebook."""

from functools import partial

import ipywidgets as w

from warassist.errors import BadInput
from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Row, button, on_change, reveal
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class RulesPanel(Column):
    def __init__(self, session: SeatSession) -> None:
        self._session, self._tapped = session, session.page.tapped.latest
        self._box = w.Text(
            description="Search the rules, or ask why",
            placeholder="In your own words",
            continuous_update=False,
            _dom_classes=["wa-field", "wa-grow"],
        )
        self._found = Live(session, self._reply)
        links = (button(each, partial(self._suggest, each), "wa-link") for each in session.questions.examples())
        self._examples = Row(*links, look="wa-examples")
        asking = Row(self._box, button("Ask", self._ask), look="wa-fields wa-question")
        super().__init__(asking, self._examples, self._found, Live(session, self._rulebook))
        on_change(self._ask, self._box)

    def _suggest(self, question: str) -> None:
        self._box.value = question

    def _ask(self) -> None:
        """The answer follows the campaign, but "this" stays the place that was tapped when it was asked."""
        self._tapped = self._session.page.tapped.latest
        reveal(self._examples, not self._box.value.strip())
        self._found.refresh()

    def _reply(self) -> str:
        questions = self._session.questions
        if not (question := self._box.value.strip()):
            return ""
        try:
            if answer := questions.explain(question, self._tapped):
                return draw("asking.answer", answer)
            found = questions.search(question)
        except BadInput as error:
            return draw("common.refusal", str(error))
        return draw("asking.clauses", found) if found else draw("common.note", "No clause fits. Try other words.")

    def _rulebook(self) -> str:
        session = self._session
        clauses = session.questions.every_clause()
        return draw("asking.rulebook", clauses, session.view.scene.house_rules, session.rulebook.credit)
