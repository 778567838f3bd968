"""The GM's corrections: commands that change the position by hand, with a reason for the log."""

from collections.abc import Iterable
from typing import ClassVar, Generic

from pydantic import Field

from warassist.engine.commands import Command, Refusal
from warassist.engine.fields import PlaceName, PlayerName, PlayerOrNobody, Reason
from warassist.engine.log import Step, Tone
from warassist.engine.prompts import Action, FormField, Kind, Prompt, form, must_choose, pick_place
from warassist.engine.seats import GM
from warassist.engine.standings import Points
from warassist.engine.words import halves
from warassist.mechanics.state import CampaignState, W

REASON = FormField("reason", "Reason, for the log", Kind.TEXT)


def log_correction(war: CampaignState, step: Step, change: str, reason: str, clause: str | None = None) -> None:
    """Log what the GM has done. `change` follows the words "The GM", as in "gives F7 to Red"."""
    step.say(f"The GM {change}. Reason: {reason}", clause or war.rules.clauses.corrections, Tone.GM)


class SetOwner(Command[W], Generic[W]):
    """Gives a place to a player, or with no `owner` to nobody. A rule set extends `obstacle` and `transfer`."""

    verb = "set-owner"
    place: PlaceName
    owner: PlayerOrNobody = ""
    reason: Reason

    def obstacle(self, war: W, /) -> Refusal | None:
        return war.no_such_place(self.place) or (war.not_playing(self.owner) if self.owner else None)

    def apply(self, war: W, step: Step, /) -> None:
        log_correction(war, step, f"gives {war.describe(self.place)} to {self.owner or 'nobody'}", self.reason)
        self.transfer(war, step)

    def transfer(self, war: W, step: Step) -> None:
        """Change the owner, with whatever follows from that."""
        war.set_owner(self.place, self.owner)

    @classmethod
    def form(cls, war: W) -> Action:
        place = pick_place(cls.typed_name("place"), war.board.noun.capitalize())
        return form("Set an owner", cls, place, owner_field(war), REASON)


class Award(Command[W], Generic[W]):
    """Adds to a player's score, or takes from it. A rule set may give the verb and the fields its own names."""

    verb = "award"
    unit: ClassVar[str] = "VP"
    """What the score is counted in."""
    who: PlayerName
    points: Points = Field(ge=-10_000, le=10_000, multiple_of=0.5)
    reason: Reason

    def obstacle(self, war: W, /) -> Refusal | None:
        return war.not_playing(self.who)

    def apply(self, war: W, step: Step, /) -> None:
        amount = f"{'+' * (self.points >= 0)}{halves(self.points)}"
        log_correction(war, step, f"awards {self.who} {amount} {self.unit}", self.reason)
        self.credit(war, step)

    def credit(self, war: W, step: Step) -> None:
        """Change the score, with whatever follows from that."""
        war.awards[self.who] = war.awards.get(self.who, 0) + self.points

    @classmethod
    def form(cls, war: W) -> Action:
        who = must_choose(cls.typed_name("who"), "Player", war.in_play)
        label = f"{cls.unit[0].upper()}{cls.unit[1:]}, plus or minus"
        return form(f"Award {cls.unit}", cls, who, FormField(cls.typed_name("points"), label, Kind.NUMBER), REASON)


def owner_field(war: CampaignState, name: str = "owner", label: str = "Owner") -> FormField:
    """Return a choice between the players who are in play, and nobody."""
    return must_choose(name, label, {**{player: player for player in war.in_play}, "": "Nobody"})


def tool_group(title: str, actions: Iterable[Action]) -> Prompt:
    """Return some of the GM's forms under one heading, for `RuleSet.gm_tools`."""
    return Prompt(f"tools/{title}", (GM,), title, tuple(actions), optional=True)
