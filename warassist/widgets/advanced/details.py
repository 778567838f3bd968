"""The Advanced part of a view."""

from warassist.rules.advanced.view.details import Details
from warassist.widgets.parts.session import SeatSession


def details(session: SeatSession) -> Details:
    found = session.view.scene.details
    assert isinstance(found, Details)
    return found
