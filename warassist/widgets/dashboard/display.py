"""The page for the club's TV: the map, the standings and who is awaited, with nothing to tap or scroll."""

from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Notice
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.parts.live import Live
from warassist.widgets.parts.session import SeatSession


class Display(Column):
    def __init__(self, session: SeatSession) -> None:
        self.map, notice = HexMap(session.view.board), Notice()
        session.complain = notice.explain

        def refresh() -> None:
            self.map.show(session.view.scene)
            notice.show()

        session.watch(self.map, refresh)
        rules = session.campaign.rules.rulebook.title
        side = Live(
            session, lambda: draw("sharing.display", session.view, rules, session.campaign.recap(session.seat, 3))
        )
        super().__init__(self.map, Column(notice, side), look="wa-display")
