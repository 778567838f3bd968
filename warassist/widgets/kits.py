"""What each rule set adds to the screen. One with no folder here is played through generated forms."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec

from ipywidgets import Widget

from warassist.widgets.parts.actions import Forms
from warassist.widgets.session import SeatSession


class Topic(StrEnum):
    INITIATIVE = "Initiative"
    BOMBARDMENT = "Bombardment"
    REINFORCEMENTS = "Reinforcements"
    XP = "XP"


@dataclass(frozen=True)
class Kit:
    calculators: Mapping[Topic, Callable[[], Widget]] = field(default_factory=dict)
    """Panels that need no campaign."""
    panels: Mapping[str, Callable[[SeatSession], Widget]] = field(default_factory=dict)
    """Tabs of the dashboard, by a `Topic` or any other short title."""
    tabs: Mapping[str, Callable[[SeatSession], Widget]] = field(default_factory=dict)
    """Like panels, but they come first, and the public has them too."""
    forms: Forms = field(default_factory=dict)
    """Made-to-measure forms, by the verb of their command."""


def kit(rules: str) -> Kit:
    folder = f"{__package__}.{rules}"
    found: Kit = import_module(folder).KIT if find_spec(folder) else Kit()
    return found
