import pytest

import warassist
from tests.widgets.screen import fill, labels, tap, text
from warassist.campaign.shelf import Shelf
from warassist.server.settings import Settings
from warassist.server.visit import page_for


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "bookmark").touch()
    return Settings(shelf=Shelf(tmp_path, tmp_path / "bookmark"), gm_key="secret")


def test_the_gm_creates_a_campaign_and_the_public_link_then_shows_it(settings, tmp_path):
    assert "No campaign is open" in text(page_for(settings, ""))
    page = page_for(settings, "key=secret")
    fill(page, "Campaign name", "../Spring: 2027")
    fill(page, "Codices", "Orks, Grots")
    tap(page, "Remove", "change", "One: 50 VP", "Create the campaign", nth=-1)
    assert "Roll for order" in labels(page)
    assert warassist.load(tmp_path / "spring-2027.warassist").players == ("Red", "Blue", "Green")
    public = page_for(settings, "")
    tap(public, "Armies")
    assert "Orks, Grots" in text(public)
    tap(public, "Rules")
    assert "One: 50 VP" in text(public)
    assert "Start page" not in labels(public)


def test_a_faulty_form_says_why_and_keeps_what_was_typed(settings, tmp_path):
    page = page_for(settings, "key=secret")
    fill(page, "Player", "Blue")
    tap(page, "Create the campaign")
    assert "same name" in text(page)
    assert not list(tmp_path.glob("*.warassist"))
    fill(page, "Player", "Orks")
    tap(page, "Create the campaign")
    assert "Orks" in text(page)


@pytest.mark.parametrize("query", ["key=wrong", "key=sécret"])
def test_a_wrong_key_gets_a_plain_refusal(settings, query):
    page = page_for(settings, query)
    assert text(page).startswith("This link is not valid")
    assert not labels(page)


def test_a_damaged_campaign_is_explained_on_the_start_page(settings, tmp_path):
    (tmp_path / "old.warassist").write_text("not a campaign")
    page = page_for(settings, "key=secret")
    tap(page, "old")
    assert "old.warassist is not a warassist campaign" in text(page)
