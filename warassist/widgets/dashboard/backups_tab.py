"""The GM's Backups tab."""

from warassist.engine.seats import GM
from warassist.widgets.parts.basics import Column, note
from warassist.widgets.parts.desk import Desk
from warassist.widgets.past.backups import BackupsPanel


class BackupsTab(Column):
    def __init__(self, desk: Desk) -> None:
        if not (backups := desk.door.journal.backups):
            super().__init__(note("This campaign is in memory only, so it has no backups."))
        else:
            super().__init__(
                BackupsPanel(desk, backups) if desk.seat == GM else note("Go back to the GM's view first.")
            )
