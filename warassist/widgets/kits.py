"""What each rule set adds to the screen. One with no folder here is played through generated forms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ipywidgets import Widget

from warassist import rules as register
from warassist.campaign.files.folder import CampaignFolder
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.ruleset import RuleSet
from warassist.widgets.parts.actions import Forms
from warassist.widgets.parts.basics import Switcher
from warassist.widgets.session import SeatSession
from warassist.widgets.table.calculator import Abilities, CalculatorTable

WithRules = Callable[[RuleSet[Any]], object]


class Topic(StrEnum):
    INITIATIVE = "Initiative"
    BOMBARDMENT = "Bombardment"
    REINFORCEMENTS = "Reinforcements"
    XP = "XP"

    @property
    def label(self) -> str:
        """The panel's name on the dashboard."""
        return {Topic.BOMBARDMENT: "Bombardment and nuke", Topic.REINFORCEMENTS: "Reinforcement points"}.get(self, self)


@dataclass(frozen=True)
class Kit:
    calculators: Mapping[Topic, Callable[[], Widget]] = field(default_factory=dict)
    """Panels that need no campaign."""
    panels: Mapping[Topic, Callable[[SeatSession], Widget]] = field(default_factory=dict)
    """Panels that are filled in from a campaign, by `Topic`."""
    overview: Callable[[SeatSession], Widget] | None = None
    """The state of play in this rule set's own terms. Every seat has it beside the turn in hand."""
    forms: Forms = field(default_factory=dict)
    """Made-to-measure forms, by the verb of their command."""
    strikes: Abilities | None = None
    """What a table with no campaign offers each side. That table is the rule set's bombardment calculator."""
    management: Mapping[str, Callable[[SeatSession], Widget]] = field(default_factory=dict)
    """Further panels for the GM. Each takes the place of any group of the GM's tools that has its name."""
    rules_editor: Callable[[CampaignFolder, WithRules, WithRules], Widget] | None = None
    """The start page's screen for writing the rules. It is given how to set a campaign up, and how to open a demo.

    Its `start()` goes on to the set-up with the rules that are open.
    """

    def calculator(self, topic: Topic, table_file: Path | None = None) -> Callable[[], Widget] | None:
        if topic is Topic.BOMBARDMENT and self.strikes:
            return partial(CalculatorTable, self.strikes, table_file)
        return self.calculators.get(topic)


def kit(rules: str) -> Kit:
    folder = f"{__package__}.{rules}"
    found: Kit = import_module(folder).KIT if find_spec(folder) else Kit()
    return found


def calculator(topic: Topic, rules: str | None = None, table_file: Path | None = None) -> Widget:
    """Return a panel that needs no campaign: for one rule set, or for each that has one, behind a switch.

    A table is kept in `table_file`, if one is given.
    """
    makers = {name: maker for name in register.NAMES if (maker := kit(name).calculator(topic, table_file))}
    if rules is None:
        return Switcher({register.rulebook(name).title: maker for name, maker in makers.items()})
    if rules.lower() not in makers:
        raise BadInput(f"The {topic} panel is for {listed(makers)}, not {rules!r}.")
    return makers[rules.lower()]()
