"""Vogen's own panel and form."""

from warassist.widgets.kits import Kit
from warassist.widgets.vogen.pins import pins_overview
from warassist.widgets.vogen.typed_orders import FORMS

KIT = Kit(overview=pins_overview, forms=FORMS)
