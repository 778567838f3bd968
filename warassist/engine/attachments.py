"""Putting an army list on the table for a battle, under any rule set."""

from collections.abc import Iterable

from warassist.armies import ArmyList
from warassist.engine.briefings import Briefing
from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.state import AttachedList, Name, PlaceName, State
from warassist.engine.targets import NO_SAVE
from warassist.engine.words import counted

_PUNCTUATION = str.maketrans(dict.fromkeys(',;:()[]|+"', " "))


def target_lines(army: ArmyList) -> list[str]:
    """Each unit as a line of a target list. A mixed unit has the save of its most numerous models."""
    lines = []
    for unit in army.units:
        save = max(unit.groups, key=lambda group: group.count).save
        known = all(group.wounds for group in unit.groups)
        facts = [
            " ".join(unit.name.translate(_PUNCTUATION).split()),
            counted(unit.models, "model"),
            f"{sum(group.count * (group.wounds or 0) for group in unit.groups)} wounds in all" if known else "",
            f"{save}+" if save and save < NO_SAVE else "",
            "character" * unit.character,
        ]
        lines.append(", ".join(filter(None, facts)))
    return lines


class AttachList(Command[State]):
    """`side` is a name from the briefing, so NPCs can have a list too. A second list replaces the first."""

    verb = "attach-list"
    battle: PlaceName
    side: Name
    army: AttachedList

    def seats(self, state: State) -> tuple[str, ...]:
        return (self.side,)

    def misfit(self, briefings: Iterable[Briefing]) -> Refusal | None:
        if any(each.id == self.battle and self.side in (each.attacker.name, each.defender.name) for each in briefings):
            return None
        return Refusal(f"{self.side} is not fighting at {self.battle}.")

    def apply(self, state: State, step: Step) -> None:
        state.army_lists.setdefault(self.battle, {})[self.side] = self.army
        step.say(f"An army list is attached for {self.side} at {self.battle}.", None)
