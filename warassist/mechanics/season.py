"""What a rule set says about a long season: leavers, newcomers, changed house rules, and the next campaign."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from warassist.engine.commands import Refusal, S
from warassist.engine.log import Step
from warassist.engine.prompts import FormField
from warassist.engine.state import Entrant


@dataclass(frozen=True)
class Spoils:
    """What a campaign hands on to the next, beyond its players, lists and house rules."""

    owners: Mapping[str, str] = field(default_factory=dict)
    """Who holds each place. It becomes `Place.owner` on the next campaign's map."""
    entrants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By player, values for the rule set's entrant blanks, such as a seeding."""


class Season(ABC, Generic[S]):
    """The commands in `upkeep` check what is common, write the first line of the log, and then call on this.

    Each can come at any moment before the verdict, and `follow_through` runs afterwards.
    """

    clause: str
    """The clause that covers leaving, joining and changing a house rule."""
    ending_clause: str
    entrant: type[Entrant] = Entrant
    """Reads a player's name, colour and entrant blanks."""
    set_up_only: Collection[str] = ()
    """The house rules that cannot change once the campaign has begun."""
    not_carried: Collection[str] = ()
    """The house rules and entrant blanks that the next campaign does not inherit, such as a start date."""

    @abstractmethod
    def leave(self, state: S, player: str, step: Step, /) -> None:
        """Treat the player as eliminated, voiding their unplayed battles. Give the verdict if that ends the war."""

    @abstractmethod
    def join(self, state: S, entrant: Any, place: str | None, step: Step, /) -> None:
        """Add the entrant to `state.players`. With no `place`, find them one."""

    @abstractmethod
    def end(self, state: S, step: Step, /) -> None:
        """Give the verdict as things stand."""

    def join_fields(self, state: S, /) -> Sequence[FormField]:
        """For the form: an optional `place`, and any to show in place of the entrant blanks of the same name."""
        return ()

    def cannot_join(self, state: S, entrant: Any, place: str | None, /) -> Refusal | None:
        """`place`, if given, is on the map."""
        return None

    def cannot_change(self, state: S, house_rules: Any, /) -> Refusal | None:
        """Why the campaign cannot go over to these house rules just now."""
        return None

    def change(self, state: S, house_rules: Any, step: Step, /) -> None:
        """Extend it where something must follow from the change."""
        state.house_rules = house_rules

    def spoils(self, state: S, /) -> Spoils | None:
        return None
