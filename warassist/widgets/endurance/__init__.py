"""Endurance's panel."""

from functools import partial

from warassist.rules.endurance.initiative import contenders
from warassist.widgets.kits import Kit, Topic
from warassist.widgets.parts.order import OrderRoller

_CLAUSES = "endurance/initiative", "endurance/initiative-die"

KIT = Kit(
    calculators={Topic.INITIATIVE: partial(OrderRoller, "The two sides", "Imperium, Chaos", contenders, _CLAUSES)}
)
