"""A newcomer's way from the start page to the first move, in every rule set, by what is on the screen alone."""

import ipywidgets as w
import pytest

from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.campaign.files.folder import CampaignFolder
from warassist.engine.seats import GM
from warassist.rules import NAMES, rule_set
from warassist.widgets.dashboard.board_panel import BoardPanel
from warassist.widgets.dashboard.page import PageOptions
from warassist.widgets.site import Site

FIRST_TURN = {
    "culdor": "expansion move 1 of 2",
    "advanced": "a combat move",
    "endurance": "move up to 2 steps",
    "vogen": "seal a pin",
    "ladder": "declare an attack",
}
ARMY = "Commander\n1 x Captain, 100\n\nSquad\n10 x Trooper, 30"
MOST_TAPS = 80


def main_buttons(page):
    buttons = (each for each in shown(page) if isinstance(each, w.Button) and not each.disabled)
    return [each for each in buttons if "wa-primary" in each._dom_classes]


def do_the_obvious(page):
    """Tap the main button, or else a lit place. Return what was tapped."""
    if box := next((each for each in shown(page) if isinstance(each, w.Textarea) and not each.value), None):
        box.value = ARMY
        return box.description
    if named := [label for label in labels(page) if f"tap “{label}”" in text(page)]:
        tap(page, named[0])
        return named[0]
    if buttons := main_buttons(page):
        label = buttons[-1].description
        buttons[-1].click()
        return label
    (board,) = (each for each in shown(page) if isinstance(each, BoardPanel))
    assert board.map.lit, f"Nothing stands out on a page that says: {text(page)}"
    board.tap(place := min(board.map.lit))
    return place
