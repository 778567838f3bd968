"""Putting an army on the table, and changing its units."""

from typing import Literal

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.fields import Name, PlayerName
from warassist.engine.log import Step
from warassist.engine.words import counted, possessive, sentence
from warassist.mechanics.table.commands import TableCommand, no_such_side, no_such_unit, note
from warassist.mechanics.table.tabletop import LAST, Tabletop
from warassist.mechanics.targets import MAX_TARGETS, NO_SAVE, Target

_LIVE = Refusal("The campaign keeps these armies, so a unit is changed there, by the GM's corrections.")


class FieldArmy(TableCommand):
    """Puts units on the table: from a `source`, as `units`, or as a `count` of units to be named later.

    Unless it is `adding`, the side must have none yet, so that two people loading one army do not double it.
    """

    verb = "table-army"
    side: PlayerName
    count: int = Field(0, ge=0, le=MAX_TARGETS)
    source: Literal["list", "last"] | None = None
    units: tuple[Target, ...] = Field((), max_length=MAX_TARGETS)
    adding: bool = False

    def refusal(self, top: Tabletop) -> Refusal | None:
        if refusal := no_such_side(top, self.side):
            return refusal
        if top.setting.has_live_armies:
            return _LIVE
        if top.table.army(self.side) and not self.adding:
            return Refusal(f"{self._whose} army is on the table already. Add to it, or change its units.")
        if not (profiles := self._profiles(top)):
            return Refusal(f"There are no units to put on the table for {self.side}.")
        if len(top.table.army(self.side)) + len(profiles) > MAX_TARGETS:
            return Refusal(f"An army can have {MAX_TARGETS} units at most.")
        return None

    def barred_to(self, seat: str, top: Tabletop) -> Refusal | None:
        is_anothers = self.source == LAST and seat != self.side
        return Refusal(f"Only {self.side} or the GM can bring back their last army.") if is_anothers else None

    def enter(self, top: Tabletop, step: Step) -> None:
        added = top.table.add_units(self.side, self._profiles(top))
        note(top, step, f"the table has {counted(len(added), 'more unit' if self.adding else 'unit')} for {self.side}.")

    @property
    def _whose(self) -> str:
        """The side as an owner, to start a sentence or a unit's name."""
        return sentence(possessive(self.side[:40]))

    def _profiles(self, top: Tabletop) -> list[Target]:
        ready = top.ready_armies.get(self.side, {}).get(self.source or "", ())
        first = len(top.table.army(self.side)) + 1
        unnamed = (Target(name=f"{self._whose} unit {number}") for number in range(first, first + self.count))
        return [*ready, *self.units, *unnamed]


class EditUnit(TableCommand):
    """Changes what is given of a unit's profile. It keeps the damage that it has taken."""

    verb = "table-unit"
    unit: int
    name: Name | None = None
    models: int | None = Field(None, ge=1, le=100)
    wounds: int | None = Field(None, ge=1, le=1_000)
    save: int | None = Field(None, ge=2, le=NO_SAVE)
    character: bool | None = None

    def refusal(self, top: Tabletop) -> Refusal | None:
        return _LIVE if top.setting.has_live_armies else no_such_unit(top.table, self.unit)

    def enter(self, top: Tabletop, step: Step) -> None:
        unit = next(each for each in top.table.units if each.id == self.unit)
        unit.profile = unit.profile.model_copy(update=self.model_dump(exclude={"battle", "unit"}, exclude_none=True))
        note(top, step, f"the profile of {top.table.labels()[self.unit]} is changed.")


class RemoveUnits(TableCommand):
    """Takes units off the table that should never have been on it."""

    verb = "table-remove"
    units: tuple[int, ...] = Field(min_length=1, max_length=MAX_TARGETS)

    def refusal(self, top: Tabletop) -> Refusal | None:
        if top.setting.has_live_armies:
            return _LIVE
        for id in self.units:
            if not (unit := top.table.unit(id)):
                return no_such_unit(top.table, id)
            if top.table.has_fought(unit):
                return Refusal(f"{top.table.labels()[id]} has fought. Take back its damage first, or leave it there.")
        return None

    def enter(self, top: Tabletop, step: Step) -> None:
        top.table.units = [unit for unit in top.table.units if unit.id not in self.units]
        note(top, step, f"the table has {counted(len(set(self.units)), 'unit')} fewer.")
