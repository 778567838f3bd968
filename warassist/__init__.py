"""A games master's assistant for Warhammer 40,000 map campaigns."""

from importlib import import_module
from typing import TYPE_CHECKING

from warassist.errors import BadInput, CampaignFileError, Refused, WarassistError

if TYPE_CHECKING:
    from warassist.api import (
        Answer,
        Briefing,
        Campaign,
        Clause,
        Forecast,
        HouseRuleSet,
        Odds,
        Position,
        WhatIf,
        blank_workbook,
        create,
        demo,
        forecast,
        load,
        odds,
        search,
    )

__all__ = [
    "Answer",
    "BadInput",
    "Briefing",
    "Campaign",
    "CampaignFileError",
    "Clause",
    "Forecast",
    "HouseRuleSet",
    "Odds",
    "Position",
    "Refused",
    "WarassistError",
    "WhatIf",
    "blank_workbook",
    "create",
    "demo",
    "forecast",
    "load",
    "odds",
    "search",
]
_RULE_MODULES = "culdor", "advanced", "endurance", "vogen", "ladder"


def __getattr__(name: str) -> object:
    """The API loads on first use, so that a quick command does not wait for polars."""
    if name in _RULE_MODULES:
        return import_module(f"{__name__}.{name}")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("warassist.api"), name)


def __dir__() -> list[str]:
    return [*__all__, *_RULE_MODULES]
