"""A newcomer's way from the start page to the first move, in every rule set, by what is on the screen alone."""

from contextlib import closing

import ipywidgets as w
import pytest

from tests.widgets.screen import labels, shown, tap, text
from warassist.campaign.files.folder import CampaignFolder
from warassist.engine.seats import GM
from warassist.rules import NAMES, rule_set
from warassist.store import Journal
from warassist.widgets.dashboard.board_panel import BoardPanel
from warassist.widgets.dashboard.page import PageOptions
from warassist.widgets.site import Site

FIRST_MOVE = {"culdor": "expand", "advanced": "attack", "endurance": "move", "vogen": "pin", "ladder": "challenge"}
ARMY = "Captain, 100\n10 x Trooper, 30"
MOST_TAPS = 70


def do_the_obvious(page):
    """Take the one step that the page puts forward, and return what it was."""
    parts = list(shown(page))
    if box := next((each for each in parts if isinstance(each, w.Textarea) and not each.value), None):
        box.value = ARMY
        return box.description
    buttons = [each for each in parts if isinstance(each, w.Button) and each.description and not each.disabled]
    words = text(page)
    named = [each for each in buttons if f"tap “{each.description}”" in words]
    main = [each for each in buttons if "wa-primary" in each._dom_classes]
    hand_overs = [each for each in main if each.description.startswith("Hand over")]
    # An open form's button comes after the one that opened it.
    if chosen := named[-1:] or [each for each in main if each not in hand_overs][-1:]:
        chosen[0].click()
        return chosen[0].description
    if board := next((each for each in parts if isinstance(each, BoardPanel) and each.map.lit), None):
        board.tap(place := min(board.map.lit))
        return place
    ways_on = [*(each.description for each in hand_overs), *(each for each in labels(page) if each == "Now")]
    assert ways_on, f"Nothing stands out among {labels(page)}, on a page that says: {words}"
    tap(page, ways_on[0])
    return ways_on[0]


def last_verb(folder):
    with closing(Journal.open(folder.folder / folder.current())) as journal:
        return (journal.steps()[-1].command or {}).get("do")
