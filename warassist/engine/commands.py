"""Commands: the only way that a campaign changes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import ConfigDict

from warassist.engine.fields import Model, PlayerName
from warassist.engine.log import Step
from warassist.engine.migrations import Migrations
from warassist.engine.seats import GM, Audience
from warassist.engine.state import State, report_topic

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Refusal:
    text: str
    clause: str | None = None


def first_refusal(refusals: Iterable[Refusal | None]) -> Refusal | None:
    return next(filter(None, refusals), None)


class Command(Model, Generic[S]):
    """One step that a seat can take. Unless it is a `PlayerCommand`, it is the GM's.

    `obstacle` and `objection` roll nothing and change nothing. `apply` never refuses, and must
    cope with whatever an objection would have stopped, because the GM can override one.
    """

    model_config = ConfigDict(frozen=True)

    verb: ClassVar[str]
    version: ClassVar[int] = 1
    migrations: ClassVar[Migrations] = {}

    def obstacle(self, state: S, /) -> Refusal | None:
        """Why this is impossible, whatever the GM says."""
        return None

    def objection(self, state: S, /) -> Refusal | None:
        """Why the rules forbid it. Asked only if there is no obstacle."""
        return None

    def apply(self, state: S, step: Step, /) -> None:
        """Change `state`, which is a draft."""
        raise NotImplementedError

    def check(self, state: S) -> Refusal | None:
        return self.obstacle(state) or self.objection(state)

    def seats(self, state: S, /) -> tuple[str, ...]:
        """The players who may give this command. The GM always may."""
        return ()

    def report_subject(self) -> str | None:
        """For a report that the other `seats` must accept: what it is about, in words for people to read."""
        return None

    def topic(self) -> str | None:
        """For a report: its verb and place, which a rival report shares."""
        return report_topic(self.saved(), matter) if (matter := self.report_subject()) else None

    def as_on_its_form(self, state: S, /) -> "Command[S]":
        """For a report that can be typed in several ways: the way that its form gives, so that two can be compared."""
        return self

    def audience(self) -> Audience:
        """Who may know what this command says, and so why it would be refused."""
        return None

    def as_given_by(self, seat: str) -> "Command[S]":
        """What this amounts to from that seat, where even a refusal would tell the seat another's secret."""
        return self

    @classmethod
    def implied_player(cls, state: S, /) -> str | None:
        """Return the `player` that the GM means by naming none, where that is not whoever is asked."""
        return None

    def public_refusal(self, state: S, /) -> Refusal | None:
        """For a command with an `audience`: why it would be refused, going only by what everyone can see."""
        return None

    def is_result(self) -> bool:
        """Whether it says how a battle went. These are the steps that the GM is offered to amend."""
        return self.report_subject() is not None or self.verb == "unplayed"

    def is_open_to(self, seat: str, state: S) -> bool:
        return seat == GM or seat in self.seats(state)

    def saved(self) -> dict[str, Any]:
        return {"do": self.verb, "version": self.version, **self.model_dump(mode="json")}


class PlayerCommand(Command[S], Generic[S]):
    """Given by one player, or by the GM on their behalf."""

    player: PlayerName

    def seats(self, state: S, /) -> tuple[str, ...]:
        return (self.player,)
