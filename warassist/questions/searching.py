"""Searching the rulebooks: all of them, one, or a campaign's own."""

from functools import lru_cache
from typing import Any

from warassist import rules as register
from warassist.campaign import View
from warassist.engine.clauses import Clause, Rulebook
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.questions.answers import Citation, cite
from warassist.questions.index import Index
from warassist.questions.terms import check_question, words

USUAL_RESULTS = 5

_index = lru_cache(maxsize=16)(Index)


def search(query: str, rules: str | None = None, most: int = USUAL_RESULTS) -> list[Citation]:
    """Return the clauses that fit a query, best first. One that names a rule set searches only its rulebook."""
    if rules is not None and rules.strip().lower() not in register.NAMES:
        if not register.is_a_club_file(rules):
            raise BadInput(f"There is no rulebook {rules!r}. The rulebooks are {listed(register.NAMES)}.")
        book = register.rule_set(rules).rulebook
        return [Citation(clause, book.title) for clause in _found(query, (book,), most)]
    names = [rules.strip().lower()] if rules else [name for name in register.NAMES if name in words(query)]
    books = {name: register.rulebook(name) for name in names or register.NAMES}
    found = _found(query, tuple(books.values()), most)
    return [Citation(clause, books[clause.id.partition("/")[0]].title) for clause in found]


def search_campaign(query: str, rules: RuleSet[Any], view: View, most: int = USUAL_RESULTS) -> list[Citation]:
    return cite(_found(query, (view.rulebook,), most), rules, view.scene)


def _found(query: str, books: tuple[Rulebook, ...], most: int) -> list[Clause]:
    check_question(query)
    if most < 1:
        raise BadInput("Ask for at least one clause.")
    clause_id = query.strip().lower()
    if by_id := [book.clauses[clause_id] for book in books if clause_id in book.clauses]:
        return by_id
    return _index(books).ranked(words(query))[:most]
