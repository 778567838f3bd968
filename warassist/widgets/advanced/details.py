"""The Advanced part of a view."""

from warassist.rules.advanced.details import Details
from warassist.widgets.parts.desk import Desk


def details(desk: Desk) -> Details:
    found = desk.view.scene.details
    assert isinstance(found, Details)
    return found
