"""Editing the GM's lists, and the form that carries them into the next campaign."""

import pytest

from tests.campaigns import a_campaign
from tests.widgets.screen import fill, labels, tap, text, upload
from warassist.rules.culdor.setup.content import MISSIONS
from warassist.widgets.dashboard.lists_panel import ListsPanel
from warassist.widgets.session import SeatSession


@pytest.fixture
def campaign():
    return a_campaign()


@pytest.fixture
def panel(campaign):
    return ListsPanel(SeatSession(campaign, "gm"))


def missions(campaign):
    return [mission.name for mission in MISSIONS.of(campaign.state)]


def test_a_story_card_is_a_sample_until_its_event_is_rewritten(campaign, panel):
    assert text(panel).count("Invented sample") == 20
    tap(panel, "Edit", nth=4)
    fill(panel, "Event", "<b>Waaagh</b>")
    tap(panel, "Save")
    assert campaign.state.cards[5].text == "<b>Waaagh</b>"
    assert "<b>Waaagh</b>" in text(panel)
    assert text(panel).count("Invented sample") == 19
    assert not {"Save", "Add a row", "Remove"} & set(labels(panel))


def test_rows_are_added_moved_and_removed_and_a_fault_keeps_the_form(campaign, panel):
    tap(panel, "Missions", "Add a row")
    fill(panel, "Mission", "break through")
    tap(panel, "Save")
    assert "are both" in text(panel)
    fill(panel, "Mission", "Ambush")
    tap(panel, "Save")
    tap(panel, "Edit", "Move up", nth=-1)
    tap(panel, "Edit", "Remove")
    assert missions(campaign) == ["Break through", "Seize the relays", "Ambush", "Cut off the head"]
    tap(panel, "Restore the samples", "Replace the list")
    assert missions(campaign)[0] == "Hold the centre"


@pytest.mark.parametrize(("choice", "count"), [("Replace the list", 2), ("Add to the list", 6), ("Cancel", 4)])
def test_an_upload_is_shown_before_it_is_saved(campaign, panel, choice, count):
    tap(panel, "Missions")
    upload(panel, "ours.csv", b"Mission;Description\nAmbush;At dawn\nSiege;\n")
    assert "ours.csv has 2 rows" in text(panel)
    assert "drops: Hold the centre" in text(panel)
    assert len(missions(campaign)) == 4
    tap(panel, choice)
    assert len(missions(campaign)) == count


def test_a_bad_upload_replaces_nothing(campaign, panel):
    upload(panel, "cards.csv", b"D20,Title\n1,Only one\n")
    assert "exactly 20 rows" in text(panel)
    assert "Replace the list" not in labels(panel)


def test_a_player_cannot_read_ahead(campaign):
    assert "Ork" not in text(ListsPanel(SeatSession(campaign, "Red")))
