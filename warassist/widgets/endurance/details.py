"""The Endurance part of a view."""

from warassist.campaign import View
from warassist.rules.endurance.details import Details


def details(view: View) -> Details:
    found = view.scene.details
    assert isinstance(found, Details)
    return found
