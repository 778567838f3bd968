"""Widgets for a notebook: a campaign's map, standings, log, rules and dashboard, and the four table-side panels."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from warassist.widgets.notebook.campaign_map import CampaignMap
    from warassist.widgets.notebook.views import Dashboard, Log, RulesSearch, Standings
    from warassist.widgets.panels import BombardmentResolver, InitiativeRoller, ReinforcementPanel, XPTracker

__all__ = [
    "BombardmentResolver",
    "CampaignMap",
    "Dashboard",
    "InitiativeRoller",
    "Log",
    "ReinforcementPanel",
    "RulesSearch",
    "Standings",
    "XPTracker",
]
_MODULES = {
    "CampaignMap": "notebook.campaign_map",
    **dict.fromkeys(["Dashboard", "Log", "RulesSearch", "Standings"], "notebook.views"),
    **dict.fromkeys(["BombardmentResolver", "InitiativeRoller", "ReinforcementPanel", "XPTracker"], "panels"),
}


def __getattr__(name: str) -> object:
    """Each widget loads on first use, so that a served page does not wait for those that it lacks."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
