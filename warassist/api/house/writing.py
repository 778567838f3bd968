"""Writing a house rule set, a clause at a time."""

from collections.abc import Callable
from inspect import getdoc
from typing import Any, TypeVar

from markupsafe import Markup
from pydantic import Field

from warassist.api.answers import clauses
from warassist.api.drawing import Drawn
from warassist.api.house.book import HouseBook, Topic, Written, slug
from warassist.api.house.position import Position
from warassist.engine.fields import Model, Name
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.questions import Citation
from warassist.render.pages import draw

Ruling = TypeVar("Ruling", bound=Callable[[Position, str, str], str | None])
Scoring = TypeVar("Scoring", bound=Callable[[Position, str], float])
AnyClause = TypeVar("AnyClause", bound=Callable[..., object])

_RESERVED = "rank", "player", "side", "vp", "out"


class _Terms(Model):
    title: Name
    rounds: int = Field(1, ge=1, le=1_000)
    target: float | None = Field(None, gt=0, multiple_of=0.5)


class HouseRuleSet(Drawn):
    """A rule set of your own, to hand to `create` and `load`.

    Each round, every player attacks one place or passes, and a rival's place is fought for on the tabletop. The most
    VP wins after `rounds`, or once a round ends with someone on `target`. The rest is yours to write, as functions.
    A function's docstring is its clause's text, and writing a title again replaces the clause.
    """

    def __init__(self, title: str, *, rounds: int, target: float | None = None) -> None:
        self._terms = validated(_Terms, {"title": title, "rounds": rounds, "target": target})
        self._written: dict[tuple[Topic, str], Written] = {}

    def forbids(self, title: str) -> Callable[[Ruling], Ruling]:
        """Decorates `f(position, player, place)`, which returns why that attack is forbidden, or None."""
        return lambda function: self._write(Topic.ATTACKS, title, function)

    def grants(self, title: str) -> Callable[[Ruling], Ruling]:
        """Decorates `f(position, player, place)`, which returns what that side gets in a battle there, or None."""
        return lambda function: self._write(Topic.BATTLES, title, function)

    def scores(self, title: str) -> Callable[[Scoring], Scoring]:
        """Decorates `f(position, player)`, which returns one part of that player's VP as things stand."""
        return lambda function: self._write(Topic.SCORING, title, function)

    def __repr__(self) -> str:
        return f"{self._terms.title}\n\n{clauses(self._citations())!r}"

    def _write(self, topic: Topic, title: str, function: AnyClause) -> AnyClause:
        title = validated(_Terms, {"title": title}).title
        if not (text := getdoc(function)):
            raise BadInput(f"Give “{title}” a docstring that states the rule: it is what the players read.")
        if topic is Topic.SCORING and title.lower() in _RESERVED:
            raise BadInput(f"The standings have a column “{title}” already. Give that clause another title.")
        self._written[topic, slug(title)] = Written(topic, title, " ".join(text.split()), function)
        return function

    def _book(self) -> HouseBook:
        return HouseBook(self._terms.title, list(self._written.values()), self._terms.rounds, self._terms.target)

    def _playable(self) -> RuleSet[Any]:
        """Return the rule set as it is written now. An open campaign keeps the clauses that it was opened with."""
        # Club rules are slow to import, and most scripts never need them.
        from warassist.api.house.ruleset import house_rule_set

        if not self._book().on(Topic.SCORING):
            raise BadInput(f"Nothing scores in {self._terms.title} yet. Write a clause with `scores` first.")
        return house_rule_set(self._book())

    def _citations(self) -> list[Citation]:
        return [Citation(clause, self._terms.title) for clause in self._book().clauses.values()]

    def _picture(self) -> Markup:
        return Markup("<h1>{}</h1>{}").format(self._terms.title, draw("asking.clauses", self._citations()))
