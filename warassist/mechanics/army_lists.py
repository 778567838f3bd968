"""Putting an army list on the table for a battle, under any rule set."""

from collections.abc import Iterable

from warassist.engine.briefings import Briefing
from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName
from warassist.engine.log import Step
from warassist.engine.state import AttachedList, State


class AttachList(Command[State]):
    """`side` is a name from the briefing, so NPCs can have a list too. A second list replaces the first."""

    verb = "attach-list"
    battle: PlaceName
    side: PlayerName
    army: AttachedList

    def seats(self, state: State) -> tuple[str, ...]:
        return (self.side,)

    def misfit(self, briefings: Iterable[Briefing]) -> Refusal | None:
        if any(each.id == self.battle and self.side == side.name for each in briefings for side in each.sides):
            return None
        return Refusal(f"{self.side} is not fighting at {self.battle}.")

    def apply(self, state: State, step: Step) -> None:
        state.army_lists.setdefault(self.battle, {})[self.side] = self.army
        step.say(f"An army list is attached for {self.side} at {self.battle}.", None)
