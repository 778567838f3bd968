"""What `import warassist` offers."""

from warassist.api.answers import Answer, Clause, search
from warassist.api.briefings import Briefing
from warassist.api.campaigns import Campaign, WhatIf
from warassist.api.chances import Odds, odds
from warassist.api.forecasts import forecast
from warassist.api.house import HouseRuleSet, Position
from warassist.api.opening import blank_workbook, create, demo, load
from warassist.reports.forecasts import Forecast

__all__ = [
    "Answer",
    "Briefing",
    "Campaign",
    "Clause",
    "Forecast",
    "HouseRuleSet",
    "Odds",
    "Position",
    "WhatIf",
    "blank_workbook",
    "create",
    "demo",
    "forecast",
    "load",
    "odds",
    "search",
]
