"""Finding a battle in a seat's view, and whether the seat may act in it."""

from warassist.engine.seats import GM
from warassist.rules.culdor.view.details import Details, Game
from warassist.widgets.session import SeatSession


def game_at(session: SeatSession[Details], hex: str) -> Game | None:
    return next((game for game in session.details.games if game.hex == hex), None)


def open_games(session: SeatSession[Details], only: str | None = None) -> list[Game]:
    """Return the battles that are on the table, or `only` the one at that hex."""
    return [game for game in session.details.games if only in (None, game.hex)]


def may_act_for(session: SeatSession[Details], player: str | None) -> bool:
    return session.seat in (GM, player)
