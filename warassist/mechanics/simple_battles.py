"""A battle between two players for one place, for a rule set that needs to know no more about it than that."""

from collections.abc import Sequence
from typing import Any

from warassist.engine.briefings import Briefing, Item, Side
from warassist.engine.fields import Model
from warassist.engine.prompts import Prompt, form
from warassist.mechanics.battles import ReportResult, RuleUnplayed, unplayed_fields, winner_field


class SimpleBattle(Model):
    """A battle that has been declared and has no result yet."""

    place: str
    attacker: str
    defender: str
    round: int

    @property
    def players(self) -> tuple[str, str]:
        return self.attacker, self.defender

    def prompt(self, result: type[ReportResult[Any, Any]], unplayed: type[RuleUnplayed[Any, Any]]) -> Prompt:
        """Return the prompt that waits for the `winner` of the battle, or for the GM's ruling on it."""
        actions = (
            form("Record the result", result, winner_field(*self.players), place=self.place),
            form("Not played", unplayed, *unplayed_fields(*self.players), place=self.place),
        )
        text = f"play the battle for {self.place}"
        return Prompt(f"battle/{self.round}/{self.place}", self.players, text, actions, briefing=self.place)

    def briefing(self, size: int, items: Sequence[Item] = ()) -> Briefing:
        """Return the page for a game of `size` points a side, with `items` that apply to both."""
        attacker, defender = Side(self.attacker, "Attacker", size, ()), Side(self.defender, "Defender", size, ())
        title = f"The battle for {self.place}: {size} points"
        return Briefing(self.place, title, self.place, size, tuple(items), attacker, defender)
