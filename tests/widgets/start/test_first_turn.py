"""A newcomer's way from the start page to the first move, in every rule set, by what is on the screen alone."""

from contextlib import closing
from functools import partial

import ipywidgets as w
import pytest

import warassist
from tests.widgets.screen import labels, shown, tap, text
from warassist.campaign.create import Opening
from warassist.campaign.files.folder import CampaignFolder
from warassist.engine.seats import GM
from warassist.rules import NAMES, rule_set
from warassist.store import Journal
from warassist.widgets.dashboard.board_panel import BoardPanel
from warassist.widgets.dashboard.page import PageOptions
from warassist.widgets.site import Site

FIRST_MOVES = {
    "culdor": {"expand"},
    "advanced": {"attack", "hold"},
    "endurance": {"move", "hold"},
    "vogen": {"pin"},
    "ladder": {"challenge"},
}
MOST_TAPS = 70


def do_the_obvious(page):
    """Take the one step that the page puts forward, and return what it was."""
    parts = list(shown(page))
    if box := next((each for each in parts if isinstance(each, w.Textarea) and not each.value), None):
        # The example that the box itself gives, under its line of advice.
        box.value = box.placeholder.partition("\n")[2]
        return box.description
    buttons = [each for each in parts if isinstance(each, w.Button) and each.description and not each.disabled]
    words = text(page)
    named = [each for each in buttons if f"tap “{each.description}”" in words or each.description == "Ready"]
    main = [each for each in buttons if "wa-primary" in each._dom_classes]
    hand_overs = [each for each in main if each.description.startswith("Hand over")]
    # An open form's button comes after the one that opened it.
    if chosen := named[-1:] or [each for each in main if each not in hand_overs][-1:]:
        chosen[0].click()
        return chosen[0].description
    if board := next((each for each in parts if isinstance(each, BoardPanel) and each.map.lit), None):
        board.tap(place := min(board.map.lit))
        return place
    listed = [each for each in labels(page) if each.startswith("Enter a move for") or each == "Now"]
    ways_on = [*(each.description for each in hand_overs), *listed]
    assert ways_on, f"Nothing stands out among {labels(page)}, on a page that says: {words}"
    tap(page, ways_on[0])
    return ways_on[0]


def last_verb(folder):
    with closing(Journal.open(folder.folder / folder.current())) as journal:
        return (journal.steps()[-1].command or {}).get("do")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("most", [False, True], ids=["fewest", "most"])
@pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])
def test_a_newcomer_makes_the_first_move(tmp_path, monkeypatch, name, most, phone):
    monkeypatch.setattr(Opening, "of", partial(Opening.of, seed=1))
    (tmp_path / "bookmark").touch()
    folder, rules = CampaignFolder(tmp_path, tmp_path / "bookmark"), rule_set(name)
    page = Site(folder, GM, options=PageOptions(phone=phone))
    tap(page, f"Start {rules.rulebook.title}")
    resize = "Add a player" if most else "Remove"
    while resize in labels(page):
        tap(page, resize, nth=-1)
    taps = [do_the_obvious(page)]
    while last_verb(folder) not in FIRST_MOVES[name]:
        assert len(taps) < MOST_TAPS, f"After {taps}, the page says: {text(page)}"
        taps.append(do_the_obvious(page))
    assert len(warassist.load(folder.folder / folder.current()).players) == rules.player_counts[-1 if most else 0]
