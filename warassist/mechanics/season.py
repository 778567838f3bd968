"""How a rule set copes with a long season: leavers, newcomers, changed house rules, an early end and a sequel."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, get_args

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.engine.prompts import FormField, Kind
from warassist.errors import BadInput
from warassist.mechanics import land, scores
from warassist.mechanics.setup import Setup
from warassist.mechanics.state import CampaignState, Entrant, W


@dataclass(frozen=True)
class Spoils:
    """What a campaign hands on to the next, beyond its players, lists and house rules."""

    owners: Mapping[str, str] = field(default_factory=dict)
    """Who holds each place. It becomes `Place.owner` on the next campaign's map."""
    entrants: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By player, values for the rule set's entrant fields, such as a seeding."""


class Season(Generic[W]):
    """What happens when players leave or join, a house rule changes or the GM ends play. A rule set overrides it.

    The commands in `season_commands` check what is common, write the first line of the log, and then call these. Each
    can come at any moment before the verdict, and the rule set's `follow_through` runs afterwards.
    """

    entrant: type[Entrant] = Entrant
    """Reads a newcomer's name, colour and entrant fields."""
    not_carried: Collection[str] = ()
    """The house rules and entrant fields that the next campaign does not inherit, such as a seeding."""
    leavers_keep_land = False

    def leave(self, war: W, player: str, step: Step, /) -> None:
        """Take a leaver off the map. A rule set that has battles extends this to call theirs off."""
        land.knock_out(war, player)
        if len(war.in_play) == 1:
            scores.declare_the_leaders(war, step, war.rules.clauses.season)

    def join_fields(self, war: W, /) -> Sequence[FormField]:
        """Return the form's optional `place`, and any fields to show instead of the entrant fields of the same name."""
        return (start_field("Starts at", "Far from the rest"),)

    def cannot_join(self, war: W, entrant: Any, place: str | None, /) -> Refusal | None:
        """Return why there is no room for a newcomer. `place`, if given, is on the map."""
        if place in war.owners:
            return Refusal(f"{place} is {war.owners[place]}'s already.", war.rules.clauses.season)
        return None if land.unowned(war) else Refusal("No free place is left to start from.", war.rules.clauses.season)

    def join(self, war: W, entrant: Any, place: str | None, step: Step, /) -> None:
        """Add a newcomer to the players, and give them `place`, or else the free place farthest from everyone."""
        start = place or land.farthest(war.board, land.unowned(war), war.owners)
        add_player(war, entrant)
        war.set_owner(start, entrant.name)
        step.say(f"{entrant.name} starts at {start}.", war.rules.clauses.season)

    def cannot_change(self, war: W, house_rules: Any, /) -> Refusal | None:
        """Return why the campaign cannot go over to these house rules just now."""
        return None

    def change(self, war: W, house_rules: Any, step: Step, /) -> None:
        """Put new house rules in force, with whatever follows from that."""
        war.house_rules = house_rules

    def end(self, war: W, step: Step, /) -> None:
        """Give the verdict as things stand, because the GM has ended the campaign."""
        scores.declare_the_leaders(war, step, war.rules.clauses.ending, by_rule=False)

    def spoils(self, war: W, /) -> Spoils | None:
        """Return what the next campaign inherits beyond players, lists and house rules, if anything."""
        return None


def add_player(war: CampaignState, entrant: Entrant, **more: Any) -> None:
    """Add an entrant to `war.players`, as the rule set's own model of a player, with any `more` of its fields."""
    _, model = get_args(type(war).model_fields["players"].annotation)
    war.players = {**war.players, entrant.name: model(**{**entrant.model_dump(), **more})}


def join_entrants(war: CampaignState, setup: Setup, step: Step) -> None:
    """Bring in the opening players one by one, as newcomers join. Raises `BadInput` if one finds no room."""
    season = war.rules.season
    for entrant in setup.read_entrants(season.entrant):
        if refusal := season.cannot_join(war, entrant, None):
            raise BadInput(f"{entrant.name}: {refusal.text}")
        season.join(war, entrant, None, step)


def start_field(label: str, hint: str) -> FormField:
    """Return the field for where a newcomer starts. `hint` says what happens if it is left blank."""
    return FormField("place", label, Kind.PLACE, hint=hint, required=False)
