"""Finding a battle in the view."""

from warassist.engine.seats import GM
from warassist.rules.culdor.view.details import Details, Game
from warassist.widgets.parts.session import SeatSession


def details(session: SeatSession) -> Details:
    found = session.view.scene.details
    assert isinstance(found, Details)
    return found


def game_at(session: SeatSession, hex: str) -> Game | None:
    return next((game for game in details(session).games if game.hex == hex), None)


def may_act_for(session: SeatSession, player: str | None) -> bool:
    return session.seat in (GM, player)
