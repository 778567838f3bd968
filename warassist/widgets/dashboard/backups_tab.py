"""The GM's Backups tab."""

from warassist.engine.seats import GM
from warassist.widgets.history.backups import BackupsPanel
from warassist.widgets.parts.basics import Column, note
from warassist.widgets.session import SeatSession


class BackupsTab(Column):
    def __init__(self, session: SeatSession) -> None:
        if backups := session.backups:
            super().__init__(BackupsPanel(session, backups))
        elif session.seat == GM:
            super().__init__(note("This campaign is in memory only, so it has no backups."))
        else:
            super().__init__(note("Go back to the GM's view first."))
