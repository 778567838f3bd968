"""The Rules tab."""

from warassist.reports.pages import draw
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live


class RulesTab(Live):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, lambda: draw("campaign.rulebook", desk.door.rules.rulebook, desk.view.scene.house_rules))
