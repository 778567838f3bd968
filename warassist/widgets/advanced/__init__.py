"""The Advanced campaign's panels."""

from functools import partial

from warassist.rules.advanced.order import contenders
from warassist.widgets.advanced.ledger import LedgerPanel
from warassist.widgets.advanced.recovery import RecoveryPanel
from warassist.widgets.advanced.veterans import VeteransPanel
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.parts.basics import Switcher
from warassist.widgets.parts.order import OrderRoller

_ORDER_CLAUSES = "advanced/order", "advanced/order-ties"

KIT = Kit(
    calculators={
        Topic.INITIATIVE: partial(OrderRoller, "Players", "Red, Blue, Green, Gold", contenders, _ORDER_CLAUSES),
        Topic.REINFORCEMENTS: partial(
            Switcher, {"Ledger": LedgerPanel, "Healing and repair": RecoveryPanel}, tabs=True
        ),
        Topic.XP: VeteransPanel,
    }
)
