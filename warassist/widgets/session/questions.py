"""Questions about the rules and the campaign, answered with only what one seat may know."""

from collections.abc import Callable, Sequence

from warassist import questions
from warassist.campaign import OpenCampaign, View
from warassist.questions import Answer, Citation


class Questions:
    """Searches the rulebook, with this campaign's house rules, and says why things are as they are."""

    def __init__(self, campaign: OpenCampaign, view: Callable[[], View]) -> None:
        self._campaign, self._view = campaign, view

    def examples(self) -> Sequence[str]:
        """Return a few questions that suit the campaign as it stands."""
        return list(questions.examples(self._campaign, self._view()))

    def explain(self, question: str, place: str | None) -> Answer | None:
        """Return the answer to a question about the campaign, if it is one. `place` is what "this" stands for."""
        return questions.explain(self._campaign, self._view(), question, place)

    def search(self, query: str) -> Sequence[Citation]:
        return questions.search_campaign(query, self._campaign.rules, self._view())

    def every_clause(self) -> Sequence[Citation]:
        rules = self._campaign.rules
        return questions.cite(self._view().rulebook.clauses.values(), rules, self._view().scene)
