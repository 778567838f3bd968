"""Endurance's own forms and panels."""

from functools import partial

from warassist.rules.endurance.cards import PlayCard
from warassist.rules.endurance.initiative import contenders
from warassist.rules.endurance.losses import Resolve
from warassist.rules.endurance.orders import Hold, MissedOrders
from warassist.widgets.endurance.checklist import Checklist
from warassist.widgets.endurance.outlook import ResolveForm
from warassist.widgets.endurance.reports import REPORT_FORMS
from warassist.widgets.endurance.weekly_post import WeeklyPost
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Switcher
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.order import OrderRoller

_CLAUSES = "endurance/initiative", "endurance/initiative-die"

# These have nothing to fill in, but a player cannot take one back, so each is previewed first.
_CONFIRMED = dict.fromkeys((PlayCard.verb, Hold.verb, MissedOrders.verb), ActionForm)


def week_tab(desk: Desk) -> Switcher:
    return Switcher({"Checklist": partial(Checklist, desk), "Weekly post": partial(WeeklyPost, desk)})


KIT = Kit(
    calculators={Topic.INITIATIVE: partial(OrderRoller, "The two sides", "Imperium, Chaos", contenders, _CLAUSES)},
    tabs={"Week": week_tab},
    forms={**_CONFIRMED, **REPORT_FORMS, Resolve.verb: ResolveForm},
)
