"""Vogen's own panel and form."""

from warassist.widgets.kits import Kit
from warassist.widgets.vogen.pins import PinsPanel
from warassist.widgets.vogen.typed_orders import FORMS

KIT = Kit(overview=PinsPanel, forms=FORMS)
