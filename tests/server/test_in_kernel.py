import pytest

import warassist
from tests.campaigns import a_campaign, at_battle, in_round_one, log_of
from tests.server.builders import Page, a_server, link_shown, save
from tests.widgets.screen import fill, labels, tap, text
from warassist.campaign import OpenCampaign
from warassist.errors import Refused
from warassist.server.endpoint import Endpoint
from warassist.server.keys import NOT_VALID, Holder
from warassist.store import Journal


@pytest.fixture
def settings(tmp_path):
    return a_server(tmp_path)


@pytest.fixture
def gm(settings):
    """Their page, with Share open, when it is Red's first move."""
    save(settings, in_round_one(a_campaign()))
    page = Page.for_gm(settings)
    tap(page.site, "Share")
    return page


def key_of(gm, player):
    tap(gm.share, player)
    return link_shown(gm.site).partition("#key=")[2]


def public_log(settings, name="war.warassist"):
    return log_of(OpenCampaign(Journal.open(settings.campaign_folder.folder / name)))


def test_the_gm_creates_a_campaign_and_the_public_page_then_shows_it(settings):
    public = Page(settings).site
    assert "No campaign is open" in text(public)
    page = Page.for_gm(settings).site
    tap(page, "Start Culdor", "Armies")
    fill(page, "Campaign name", "../Spring: 2027")
    fill(page, "Codices", "Orks, Grots")
    tap(page, "Remove", "House rules", "One", "Create the campaign", nth=-1)
    assert "Roll for order" in labels(page)
    assert warassist.load(settings.campaign_folder.folder / "spring-2027.warassist").players == ("Red", "Blue", "Green")
    public.catch_up()
    tap(public, "Forces")
    assert "Orks, Grots" in text(public)
    tap(public, "Rules")
    assert "One: 50 VP" in text(public)
    assert not {"Start page", "Share", "Undo", "Hand over…", "Manage"} & set(labels(public))


def test_a_faulty_form_says_why_and_keeps_what_was_typed(settings):
    page = Page.for_gm(settings).site
    tap(page, "Start Culdor")
    fill(page, "Player", "Blue")
    tap(page, "Create the campaign")
    assert "same name" in text(page)
    assert not list(settings.campaign_folder.folder.glob("*.warassist"))
    fill(page, "Player", "Orks")
    tap(page, "Create the campaign")
    assert "Orks" in text(page)


@pytest.mark.parametrize("key", ["wrong", "sécret", ""])
def test_a_wrong_key_opens_nothing(settings, key):
    with pytest.raises(Refused, match="not valid"):
        Page(settings, key)


def test_a_damaged_campaign_is_explained_on_the_start_page(settings):
    (settings.campaign_folder.folder / "old.warassist").write_text("not a campaign")
    page = Page.for_gm(settings).site
    assert "old.warassist is not a warassist campaign" in text(page)


def test_a_players_link_opens_on_their_move_and_showing_it_is_logged(settings, gm):
    assert link_shown(gm.site) == "http://127.0.0.1:8866/"
    red, blue = (Page(settings, key_of(gm, player)).site for player in ("Red", "Blue"))
    assert "Your move: expansion move 1" in text(red)
    assert "Nothing is waiting for you" in text(blue)
    assert "Pass" not in labels(blue)
    assert not {"Start page", "Share", "Undo", "Hand over…", "Manage"} & set(labels(red))
    assert sum("shows Red's link" in line for line in public_log(settings)) == 1


def test_a_revoked_page_can_take_no_step_and_is_told_so(settings, gm):
    key = key_of(gm, "Red")
    red = Page(settings, key)
    tap(gm.share, "Revoke…", "Revoke the link")
    before = public_log(settings)
    tap(red.site, "Pass")
    assert public_log(settings) == before
    assert red.news["refused"] == NOT_VALID
    assert "Red has no link" in text(gm.site)
    assert settings.keyring.holder(key) is None

    tap(gm.share, "New link…", "Make a new link")
    tap(Page(settings, key_of(gm, "Red")).site, "Pass")
    assert "raid any hex" in text(Page(settings).site)


def test_passing_a_seat_on_is_logged_and_replaces_its_key_in_one_action(settings, gm):
    old = key_of(gm, "Blue")
    tap(gm.share, "Pass the seat on…")
    fill(gm.share, "Who takes over", "the Goffs' captain")
    tap(gm.share, "Pass the seat on")
    assert settings.keyring.holder(old) is None
    assert settings.keyring.holder(link_shown(gm.site).partition("#key=")[2]).seat == "Blue"
    assert any("the Goffs' captain" in line for line in public_log(settings))


def test_the_gms_link_is_covered_and_a_new_one_cuts_off_every_page_but_the_one_that_asked(settings, gm):
    old, other = settings.keyring.key(Holder()), Page.for_gm(settings)
    tap(gm.share, "GM")
    assert link_shown(gm.site) is None
    tap(gm.share, "Show the GM's link")
    assert link_shown(gm.site).endswith(old)
    tap(gm.share, "New link…", "Replace the link")
    assert gm.news["key"] == settings.keyring.key(Holder()) != old
    gm.site.catch_up()
    with pytest.raises(Refused):
        other.site.catch_up()


def test_a_players_key_stays_with_its_campaign_when_the_gm_opens_another(settings, gm):
    key = key_of(gm, "Red")
    save(settings, at_battle(a_campaign(seed=2)), "next.warassist")
    assert "Battle for I13" in text(Page(settings).site)
    assert "expansion move 1" in text(Page(settings, key).site)


def test_a_players_key_does_not_open_a_later_campaign_of_the_same_name(settings, gm):
    key = key_of(gm, "Red")
    gm.site.close()
    (settings.campaign_folder.folder / "war.warassist").unlink()
    save(settings, in_round_one(a_campaign(seed=2)))
    red = Page(settings, key)
    assert red.news == {"refused": NOT_VALID}
    assert not labels(red.site)


def test_a_late_joiner_appears_in_the_panel(settings, gm):
    OpenCampaign(Journal.open(settings.campaign_folder.folder / "war.warassist")).do("gm", "join Green")
    tap(gm.share, "Red")
    assert Page(settings, key_of(gm, "Green")).news["title"] == "Test · Green"


def test_after_a_restart_the_gms_page_returns_to_its_campaign_and_the_publics_follows(settings, gm):
    settings.campaign_folder.bookmark.write_text("")
    public = Page(settings, campaign=gm.news["campaign"]).site
    assert "No campaign is open" in text(public)
    assert "Pass" in labels(Page.for_gm(settings, campaign=gm.news["campaign"]).site)
    public.catch_up()
    assert "expansion move 1" in text(public)


def test_share_says_what_to_do_when_the_server_keeps_to_this_computer(settings):
    save(settings, a_campaign())
    page = Page.for_gm(settings.model_copy(update={"endpoint": Endpoint(port=8866)})).site
    tap(page, "Share")
    assert "Phones cannot reach this computer yet" in text(page)


def test_the_tv_shows_the_standings_and_who_is_awaited_with_nothing_to_tap(settings, gm):
    tap(gm.share, "TV")
    assert link_shown(gm.site) == "http://127.0.0.1:8866/#display"
    tv = Page(settings, display=True).site
    assert "Waiting for R Red: expansion move 1" in text(tv)
    assert "Standings, in VP 1 R Red 7 1 B Blue 7" in text(tv)
    assert not labels(tv)
