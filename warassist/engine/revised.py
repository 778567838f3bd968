"""Commands whose rule has been corrected since a release, so that steps stored under the old rule still replay."""

from typing import TYPE_CHECKING, Any, Generic, Self

from warassist.engine.commands import Command, S


def _mark(saved: dict[str, Any]) -> None:
    saved["earlier_rules"] = True


class RevisedCommand(Command[S], Generic[S]):
    """`earlier_rules` is true of a step that was stored at version 1, and never of one that a seat gives now."""

    version = 2
    migrations = {2: _mark}

    if TYPE_CHECKING:
        # Each command declares this last, so that it comes last when fields are typed in order.
        earlier_rules: bool

    def as_given_by(self, seat: str) -> Self:
        return self.model_copy(update={"earlier_rules": False})
