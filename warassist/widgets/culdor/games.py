"""Finding a battle in the view."""

from warassist.engine.seats import GM
from warassist.rules.culdor.details import Details, Game
from warassist.widgets.parts.desk import Desk


def details(desk: Desk) -> Details:
    found = desk.view.scene.details
    assert isinstance(found, Details)
    return found


def game_at(desk: Desk, hex: str) -> Game | None:
    return next((game for game in details(desk).games if game.hex == hex), None)


def may_act_for(desk: Desk, player: str | None) -> bool:
    return desk.seat in (GM, player)
