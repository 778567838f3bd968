"""The Rules tab: one box that searches the rules and says why, above the whole rulebook."""

from functools import partial

import ipywidgets as w

from warassist.errors import BadInput
from warassist.questions import cite, examples, explain, search_campaign
from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Row, button, on_change, reveal
from warassist.widgets.parts.live import Live
from warassist.widgets.parts.session import SeatSession


class RulesTab(Column):
    def __init__(self, session: SeatSession) -> None:
        self._session, self._tapped = session, session.tapped
        self._box = w.Text(
            description="Search the rules, or ask why",
            placeholder="In your own words",
            continuous_update=False,
            _dom_classes=["wa-field", "wa-grow"],
        )
        self._found = Live(session, self._reply)
        links = (
            button(each, partial(self._suggest, each), "wa-link") for each in examples(session.campaign, session.view)
        )
        self._examples = Row(*links, look="wa-examples")
        asking = Row(self._box, button("Ask", self._ask), look="wa-fields wa-question")
        super().__init__(asking, self._examples, self._found, Live(session, self._rulebook))
        on_change(self._ask, self._box)

    def _suggest(self, question: str) -> None:
        self._box.value = question

    def _ask(self) -> None:
        """The answer follows the campaign, but "this" stays the place that was tapped when it was asked."""
        self._tapped = self._session.tapped
        reveal(self._examples, not self._box.value.strip())
        self._found.refresh()

    def _reply(self) -> str:
        campaign, view = self._session.campaign, self._session.view
        if not (question := self._box.value.strip()):
            return ""
        try:
            if answer := explain(campaign, view, question, self._tapped):
                return draw("asking.answer", answer)
            found = search_campaign(question, campaign.rules, view.scene)
        except BadInput as error:
            return draw("common.refusal", str(error))
        return draw("asking.clauses", found) if found else draw("common.note", "No clause fits. Try other words.")

    def _rulebook(self) -> str:
        rules, scene = self._session.campaign.rules, self._session.view.scene
        citations = cite(rules.rulebook.clauses.values(), rules, scene)
        return draw("asking.rulebook", citations, scene.house_rules, rules.rulebook.credit)
