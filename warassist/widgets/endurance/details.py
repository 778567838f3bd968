"""The Endurance part of a view."""

from warassist.campaign import View
from warassist.rules.endurance.view.details import Details, Fixture


def details(view: View) -> Details:
    found = view.scene.details
    assert isinstance(found, Details)
    return found


def fixture_at(view: View, place: str) -> Fixture | None:
    return next((each for each in details(view).fixtures if each.place == place), None)
