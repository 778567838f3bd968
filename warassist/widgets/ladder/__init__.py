"""Ladder's panel."""

from warassist.widgets.kits import Kit, Topic
from warassist.widgets.ladder.aerial import AerialPanel

KIT = Kit(calculators={Topic.BOMBARDMENT: AerialPanel})
