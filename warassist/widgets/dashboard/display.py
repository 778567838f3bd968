"""The page for the club's TV: the map, the standings and who is awaited, with nothing to tap or scroll."""

from warassist.reports.pages import draw
from warassist.widgets.parts.basics import Column, Notice
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.parts.live import Live


class Display(Column):
    def __init__(self, desk: Desk) -> None:
        self.map, notice = HexMap(desk.view.board), Notice()
        desk.complain = notice.explain

        def refresh() -> None:
            self.map.show(desk.view.scene)
            notice.show()

        desk.watch(self.map, refresh)
        rules = desk.door.rules.rulebook.title
        side = Live(desk, lambda: draw("sharing.display", desk.view, rules, desk.door.recap(desk.seat, 3)))
        super().__init__(self.map, Column(notice, side), look="wa-display")
