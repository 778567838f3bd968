"""The GM's own commands."""

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName, PlayerOrNobody, Reason, Words
from warassist.engine.log import Step, Tone
from warassist.engine.words import signed
from warassist.rules.endurance.house_rules import Level
from warassist.rules.endurance.state import War
from warassist.rules.endurance.turn.units import post, put, raise_unit, remove_if_spent


def _note(war: War, step: Step, change: str, reason: str) -> None:
    """Log a correction, and keep it for the weekly post."""
    text = f"The GM {change}. Reason: {reason}"
    step.say(text, "endurance/gm", Tone.GM)
    war.news.changes.append(text)


class SetOwner(Command[War]):
    """With no `owner`, the place is neutral."""

    verb = "set-owner"
    place: PlaceName
    owner: PlayerOrNobody = ""
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        if refusal := war.no_such_place(self.place) or (war.not_playing(self.owner) if self.owner else None):
            return refusal
        side = war.side_of(self.owner) if self.owner else None
        if war.units_at(self.place) and side != war.controller(self.place):
            return Refusal(f"A unit is in {self.place}. Move it first.", "endurance/control")
        return None

    def apply(self, war: War, step: Step) -> None:
        _note(war, step, f"gives {self.place} to {self.owner or 'nobody'}", self.reason)
        war.owners.pop(self.place, None)
        if self.owner:
            war.owners[self.place] = self.owner


class AdjustEL(Command[War]):
    """A unit that is taken to 0 is removed."""

    verb = "adjust-el"
    unit: Words
    change: int = Field(ge=-999, le=99)
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_such_unit(self.unit)

    def apply(self, war: War, step: Step) -> None:
        unit = war.find_unit(self.unit)
        assert unit
        post(war, unit, "GM", self.change, self.reason)
        _note(war, step, f"gives {unit.name} {signed(self.change)} EL, which leaves {max(unit.el, 0)}", self.reason)
        remove_if_spent(war, step, unit, war.news.changes)


class PlaceUnit(Command[War]):
    """It takes the ground that it is put on. A battle that it leaves undecided is off."""

    verb = "place-unit"
    unit: Words
    place: PlaceName
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        return war.no_such_unit(self.unit) or war.not_empty(self.place)

    def apply(self, war: War, step: Step) -> None:
        unit = war.find_unit(self.unit)
        assert unit
        _note(war, step, f"puts {unit.name} in {self.place}", self.reason)
        put(war, step, unit, self.place)


class AddUnit(Command[War]):
    """With no `el`, it has the starting EL."""

    verb = "add-unit"
    owner: PlayerName
    place: PlaceName
    reason: Reason
    el: Level | None = None

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_playing(self.owner) or war.not_empty(self.place)

    def apply(self, war: War, step: Step) -> None:
        el = self.el or war.house_rules.starting_el
        _note(war, step, f"gives {self.owner} a new unit of {el} EL in {self.place}", self.reason)
        raise_unit(war, step, self.owner, self.place, el)


class Award(Command[War]):
    verb = "award"
    who: PlayerName
    points: int = Field(ge=-10_000, le=10_000)
    reason: Reason

    def obstacle(self, war: War) -> Refusal | None:
        return war.not_playing(self.who)

    def apply(self, war: War, step: Step) -> None:
        _note(war, step, f"awards {self.who} {signed(self.points)} points", self.reason)
        war.awards[self.who] = war.awards.get(self.who, 0) + self.points
