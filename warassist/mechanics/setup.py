"""What a rule set is given to start a campaign with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from warassist.board import Board
from warassist.engine.reading import validated
from warassist.mechanics.state import Entrant

if TYPE_CHECKING:
    from warassist.mechanics.ruleset import RuleSet

E = TypeVar("E", bound=Entrant)


@dataclass(frozen=True)
class Setup:
    """The new-campaign form, as the GM filled it in."""

    rules: "RuleSet[Any]"
    board: Board
    entrants: Sequence[Mapping[str, Any]]
    house_rules: Mapping[str, Any]

    def read_entrants(self, model: type[E]) -> list[E]:
        """Return the players as a rule set's own model. Raises `BadInput`, naming the player, if one does not fit."""
        return [validated(model, each, f"Player {number}: ") for number, each in enumerate(self.entrants, start=1)]

    def basics(self) -> dict[str, Any]:
        """Return the fields that every state starts with, as in `War(**setup.basics(), players=...)`."""
        house_rules = self.rules.house_rules.of(self.house_rules)
        return {"rules": self.rules, "board": self.board, "house_rules": house_rules}
