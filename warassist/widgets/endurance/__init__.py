"""Endurance's own forms and panels."""

from functools import partial

from warassist.rules.endurance.battle.losses import Resolve
from warassist.rules.endurance.calculators.initiative import contenders
from warassist.rules.endurance.turn.cards import PlayCard
from warassist.rules.endurance.turn.orders import Hold, MissedOrders
from warassist.rules.endurance.view.details import Details
from warassist.widgets.endurance.checklist import Checklist
from warassist.widgets.endurance.outlook import ResolveForm
from warassist.widgets.endurance.reports import REPORT_FORMS
from warassist.widgets.endurance.weekly_post import WeeklyPost
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Switcher
from warassist.widgets.parts.order import OrderRoller
from warassist.widgets.session import SeatSession

_CLAUSES = "endurance/initiative", "endurance/initiative-die"

# These have nothing to fill in, but a player cannot take one back, so each is previewed first.
_CONFIRMED = dict.fromkeys((PlayCard.verb, Hold.verb, MissedOrders.verb), ActionForm)


def week_tab(session: SeatSession[Details]) -> Switcher:
    return Switcher({"Checklist": partial(Checklist, session), "Weekly post": partial(WeeklyPost, session)})


KIT = Kit(
    calculators={Topic.INITIATIVE: partial(OrderRoller, "The two sides", "Imperium, Chaos", contenders, _CLAUSES)},
    overview=week_tab,
    forms={**_CONFIRMED, **REPORT_FORMS, Resolve.verb: ResolveForm},
)
