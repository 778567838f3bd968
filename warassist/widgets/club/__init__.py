"""The panels of a club's own rules. The editor is imported when it is opened, since no player's page has it."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from warassist.campaign.files.folder import CampaignFolder
from warassist.mechanics.ruleset import RuleSet
from warassist.widgets.club.overview import counters_overview
from warassist.widgets.kits import Kit
from warassist.widgets.session import SeatSession


def _before_the_start(
    folder: CampaignFolder, set_up: Callable[[RuleSet[Any]], object], try_demo: Callable[[RuleSet[Any]], object]
) -> Widget:
    from warassist.widgets.club.own_rules import OwnRules

    return OwnRules(folder, set_up, try_demo)


def _in_mid_season(session: SeatSession) -> Widget:
    from warassist.widgets.club.mid_season import RuleChange

    return RuleChange(session)


KIT = Kit(overview=counters_overview, rules_editor=_before_the_start, management={"Our rules": _in_mid_season})
