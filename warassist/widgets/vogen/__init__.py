"""Vogen's own panel."""

from warassist.widgets.kits import Kit
from warassist.widgets.vogen.pins import PinsPanel

KIT = Kit(tabs={"Pins": PinsPanel})
