"""The four table-side panels. Each works alone in a notebook, or on a campaign."""

from warassist.widgets.panels import BombardmentResolver, InitiativeRoller, ReinforcementPanel, XPTracker

__all__ = ["BombardmentResolver", "InitiativeRoller", "ReinforcementPanel", "XPTracker"]
