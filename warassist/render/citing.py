"""The rulebook that templates quote when they cite a clause by its id, so that it has one campaign's own numbers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

from warassist import rules as register
from warassist.engine.clauses import Clause, Rulebook

P = ParamSpec("P")
T = TypeVar("T")

_in_force: ContextVar[Callable[[], Rulebook] | None] = ContextVar("rulebook", default=None)


@contextmanager
def citing(rulebook: Callable[[], Rulebook] | None) -> Iterator[None]:
    """Quote from `rulebook()` within the block, or with None from the sources as they were written."""
    token = _in_force.set(rulebook)
    try:
        yield
    finally:
        _in_force.reset(token)


def citing_as_now(callback: Callable[P, T]) -> Callable[P, T]:
    """Return a callback that will quote from the rulebook that is in force now, whenever it is called."""
    rulebook = _in_force.get()

    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        with citing(rulebook):
            return callback(*arguments, **keywords)

    return call


def find_clause(id: str) -> Clause | None:
    rulebook = _in_force.get()
    return (rulebook().clauses.get(id) if rulebook else None) or register.find_clause(id)
