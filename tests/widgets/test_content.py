"""Editing the GM's lists, and the form that carries them into the next campaign."""

import pytest

from tests.campaigns import a_campaign
from tests.widgets.screen import fill, labels, tap, text, upload
from warassist.rules.culdor.setup.content import MISSIONS
from warassist.widgets.dashboard.content_tab import ContentTab
from warassist.widgets.session import SeatSession


@pytest.fixture
def campaign():
    return a_campaign()


@pytest.fixture
def tab(campaign):
    return ContentTab(SeatSession(campaign, "gm"))


def missions(campaign):
    return [mission.name for mission in MISSIONS.of(campaign.state)]


def test_a_story_card_is_a_sample_until_its_event_is_rewritten(campaign, tab):
    assert text(tab).count("Invented sample") == 20
    tap(tab, "Edit", nth=4)
    fill(tab, "Event", "<b>Waaagh</b>")
    tap(tab, "Save")
    assert campaign.state.cards[5].text == "<b>Waaagh</b>"
    assert "<b>Waaagh</b>" in text(tab)
    assert text(tab).count("Invented sample") == 19
    assert not {"Save", "Add a row", "Remove"} & set(labels(tab))


def test_rows_are_added_moved_and_removed_and_a_fault_keeps_the_form(campaign, tab):
    tap(tab, "Missions", "Add a row")
    fill(tab, "Mission", "break through")
    tap(tab, "Save")
    assert "are both" in text(tab)
    fill(tab, "Mission", "Ambush")
    tap(tab, "Save")
    tap(tab, "Edit", "Move up", nth=-1)
    tap(tab, "Edit", "Remove")
    assert missions(campaign) == ["Break through", "Seize the relays", "Ambush", "Cut off the head"]
    tap(tab, "Restore the samples", "Replace the list")
    assert missions(campaign)[0] == "Hold the centre"


@pytest.mark.parametrize(("choice", "count"), [("Replace the list", 2), ("Add to the list", 6), ("Cancel", 4)])
def test_an_upload_is_shown_before_it_is_saved(campaign, tab, choice, count):
    tap(tab, "Missions")
    upload(tab, "ours.csv", b"Mission;Description\nAmbush;At dawn\nSiege;\n")
    assert "ours.csv has 2 rows" in text(tab)
    assert "drops: Hold the centre" in text(tab)
    assert len(missions(campaign)) == 4
    tap(tab, choice)
    assert len(missions(campaign)) == count


def test_a_bad_upload_replaces_nothing(campaign, tab):
    upload(tab, "cards.csv", b"D20,Title\n1,Only one\n")
    assert "exactly 20 rows" in text(tab)
    assert "Replace the list" not in labels(tab)


def test_a_player_cannot_read_ahead(campaign):
    assert "Ork" not in text(ContentTab(SeatSession(campaign, "Red")))
