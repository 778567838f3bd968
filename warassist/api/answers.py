"""Clauses and answers, for notebooks and scripts."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike, fspath

from markupsafe import Markup

from warassist import questions
from warassist.api.drawing import Drawn, Several
from warassist.render.pages import draw


class Clause(Drawn):
    """One rule, in our own words. Get some from `search`."""

    def __init__(self, citation: questions.Citation) -> None:
        self._citation = citation

    @property
    def id(self) -> str:
        """Such as "culdor/counter". Refusals and log lines cite it."""
        return self._citation.clause.id

    @property
    def title(self) -> str:
        """The clause's heading."""
        return self._citation.clause.title

    @property
    def text(self) -> str:
        """The rule itself. Within a campaign, it has the club's numbers."""
        return self._citation.clause.text

    @property
    def origin(self) -> str:
        """One of "source", "ruling" and "sample", or within a campaign "house rule"."""
        return self._citation.origin

    @property
    def house_rules(self) -> Mapping[str, str]:
        """Each of the campaign's house rules that bears on it, and its setting, in words."""
        return dict(self._citation.house_rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clause) and self._citation == other._citation

    def __hash__(self) -> int:
        return hash(self._citation)

    def __repr__(self) -> str:
        return str(self._citation)

    def _picture(self) -> Markup:
        return draw("asking.clause", self._citation, with_book=True)


class Answer(Drawn):
    """What `Campaign.why` says."""

    def __init__(self, answer: questions.Answer) -> None:
        self._answer = answer

    @property
    def text(self) -> str:
        """The answer in a sentence."""
        return self._answer.text

    @property
    def declined(self) -> bool:
        """Whether the question was not understood, so that only the nearest `clauses` are offered."""
        return self._answer.declined

    @property
    def reasons(self) -> Sequence[str]:
        """The reasons, or the working, a sentence each."""
        return [line.text for line in self._answer.lines]

    @property
    def clauses(self) -> Sequence[Clause]:
        """Those that it cites, or if it cites none, the nearest."""
        return clauses(self._answer.citations)

    def __repr__(self) -> str:
        return str(self._answer)

    def _picture(self) -> Markup:
        return draw("asking.answer", self._answer)


def clauses(citations: Iterable[questions.Citation]) -> Sequence[Clause]:
    return Several(map(Clause, citations))._or("No clause fits.")


def search(query: str, rules: str | PathLike[str] | None = None, *, most: int = 5) -> Sequence[Clause]:
    """The clauses that best answer a question, from every rulebook or just that of `rules`. Typos are forgiven."""
    return clauses(questions.search(query, None if rules is None else fspath(rules), most))
