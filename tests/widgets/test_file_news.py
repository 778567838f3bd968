"""What each page does when another program changes the campaign's file."""

import pytest

from tests.campaigns import a_campaign, in_round_one
from tests.store.test_durability import awards, posix_only
from tests.store.test_replacing import another_campaign, award, copy_of, either_way, overwrite
from tests.widgets.screen import labels, tap, text
from warassist.campaign import OpenCampaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.store import Journal
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession
from warassist.widgets.site import Site

pytestmark = posix_only


@pytest.fixture
def path(tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "bookmark").write_text("war.warassist")
    return tmp_path / "war.warassist"


def a_site(path, seat="gm"):
    site = Site(CampaignFolder(path.parent, path.with_name("bookmark")), seat)
    site.go_live()
    return site


def polled(site):
    site.catch_up()
    if site._session:
        site._session.catch_up()
    return text(site)


@either_way
def test_pages_reload_and_the_gm_is_told_until_they_dismiss_it(path, put):
    copy = copy_of(path, "theirs")
    award(OpenCampaign(Journal.open(path)), "ours")
    gm, red = a_site(path), a_site(path, "Red")
    put(copy, path)
    assert "replaced war.warassist with another copy" in polled(gm)
    assert "Ask the GM" in polled(red)
    assert all("theirs" in text(site) and " ours" not in text(site) for site in (gm, red))
    award(OpenCampaign(Journal.open(path)), "afterwards")
    assert "afterwards" in polled(gm)
    assert "another copy" in text(gm)
    tap(gm, "OK")
    assert "another copy" not in text(gm)


def test_no_tap_on_a_stale_page_is_saved(path):
    copy = copy_of(path)
    award(OpenCampaign(Journal.open(path)), "ours")
    red = a_site(path, "Red")
    overwrite(copy, path)
    for _ in range(2):
        tap(red, "Pass")
    assert "Ask the GM. Your step was not saved." in polled(red)
    assert path.read_bytes() == copy.read_bytes()


def test_a_dashboard_in_a_notebook_says_so_too(path):
    copy, campaign = copy_of(path), OpenCampaign(Journal.open(path))
    award(campaign, "ours")
    page = Dashboard(session := SeatSession(campaign, "gm"))
    overwrite(copy, path)
    session.catch_up()
    assert "an older copy" in text(page)


def test_pages_wait_for_a_renamed_file_and_carry_on_when_it_is_back(path):
    gm, red = a_site(path), a_site(path, "Red")
    moved = path.rename(path.with_name("spring.warassist"))
    late = a_site(path, "Blue")
    assert "renamed to spring.warassist" in polled(gm)
    assert labels(gm) == ["Open spring", "Start page"]
    assert all("Tell the GM" in polled(site) for site in (red, late))
    moved.rename(path)
    assert all("Standings" in polled(site) for site in (gm, red, late))


@pytest.mark.parametrize(
    ("lose", "name"),
    [
        (lambda path: path.unlink(), "war.warassist"),
        (lambda path: path.write_text("ruined"), "war.warassist"),
        (another_campaign, "war-2.warassist"),
    ],
)
def test_the_gm_brings_back_a_lost_campaign_without_overwriting_another(path, lose, name):
    award(OpenCampaign(Journal.open(path)), "ours")
    gm = a_site(path)
    lose(path)
    polled(gm)
    tap(gm, "Bring back its last backup")
    assert "Standings" in polled(gm)
    assert (path.with_name("bookmark").read_text(), awards(path.with_name(name))) == (name, ["ours"])


def test_the_gm_is_warned_of_a_file_that_became_older_while_it_was_closed(path):
    copy = copy_of(path)
    award(OpenCampaign(Journal.open(path)), "ours")
    assert "older copy" not in text(a_site(path))
    overwrite(copy, path)
    assert "may be an older copy" in text(a_site(path))
