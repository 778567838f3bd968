"""Who owes what, and how each battle stands."""

from warassist.rules.endurance.view.details import Details
from warassist.widgets.endurance.outlook import outlook
from warassist.widgets.endurance.posts import reminder
from warassist.widgets.endurance.templates import draw
from warassist.widgets.parts.basics import Column
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class Checklist(Column):
    """It is only to read. Each report and ruling is entered with its battle."""

    def __init__(self, session: SeatSession[Details]) -> None:
        self._session = session
        super().__init__(
            Live(session, lambda: draw("endurance.secrets", session.details)),
            Live(session, lambda: draw("endurance.checklist", session.details)),
            Live(session, lambda: outlook(session.view)),
            Live(session, self._reminder),
        )

    def _reminder(self) -> str:
        post = reminder(self._session.view) if self._session.is_gm else None
        return draw("endurance.reminder", post.copyable("Copy the reminder")) if post else ""
