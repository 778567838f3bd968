import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import warassist
from tests.campaigns import a_campaign, at_battle, awaited, in_round_one, log_of, vp, with_bases
from warassist import CampaignFileError
from warassist.campaign import OpenCampaign
from warassist.rules.culdor import ruleset
from warassist.store import Journal


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Khârn's war #1 100%.warassist"
    in_round_one(a_campaign()).journal.save_as(path)
    return path


def opened(path):
    return OpenCampaign(Journal.open(path))


def edit(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_each_step_is_in_the_one_file_as_soon_as_it_is_taken(path, tmp_path):
    opened(path).do("Red", "expand D10")
    assert [each.name for each in tmp_path.iterdir() if each.is_file()] == [path.name]
    assert vp(opened(shutil.copy(path, tmp_path / "copy"))) == {"Red": 8, "Blue": 7}


def test_a_step_that_waits_for_dice_is_still_waiting_after_a_restart(tmp_path):
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[2])
    campaign.journal.save_as(tmp_path / "war")
    campaign = opened(tmp_path / "war")
    campaign.do("Blue", "roll 5")
    assert "Round 1 begins. The order is Blue and Red." in log_of(campaign)


def test_standings_and_briefings_open_as_issued_whatever_the_rules_now_say(tmp_path, monkeypatch):
    campaign = at_battle(a_campaign())
    campaign.journal.save_as(tmp_path / "war")
    for rule in ("standings", "briefings", "follow_through"):
        monkeypatch.setitem(vars(ruleset.RULES), rule, None)
    view = opened(tmp_path / "war").view()
    assert (view.standings, view.briefings) == (campaign.view().standings, campaign.view().briefings)


def test_two_open_campaigns_on_one_file_see_each_others_steps(path):
    one, other = opened(path), opened(path)
    one.do("Red", "expand D10")
    assert awaited(other)[0].text == "expansion move 2 of 2"


def test_writers_at_the_same_time_lose_nothing(path):
    def award(_):
        opened(path).do("gm", "award-vp player=Red vp=1 reason=test")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(award, range(12)))
    assert vp(opened(path))["Red"] == 7 + 12


def test_a_write_that_fails_part_way_leaves_no_half_step(path):
    edit(path, "CREATE TRIGGER full BEFORE INSERT ON lines BEGIN SELECT RAISE(FAIL, 'no room'); END")
    campaign = opened(path)
    revision = campaign.revision()
    with pytest.raises(CampaignFileError):
        campaign.do("Red", "expand D10")
    assert (campaign.revision(), vp(campaign)["Red"]) == (revision, 7)


def test_the_file_says_which_format_it_is(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (3,)


def another_database(path):
    path.unlink()
    edit(path, "CREATE TABLE recipes (name)")


def scribbled_on(path):
    saved = path.read_bytes()
    path.write_bytes(saved[:8192] + b"\xff" * 8192 + saved[16384:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_text("Dear club,"), "not a warassist campaign"),
        (another_database, "not a warassist campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (scribbled_on, "damaged"),
        (lambda path: edit(path, "UPDATE snapshots SET body = x'00'"), "damaged"),
        (lambda path: edit(path, "UPDATE campaign SET map = '{}'"), "damaged"),
        (lambda path: edit(path, "DELETE FROM steps"), "damaged"),
        (lambda path: edit(path, "DROP TABLE snapshots"), "damaged"),
        (lambda path: edit(path, "PRAGMA user_version = 4"), "newer warassist"),
        (lambda path: edit(path, "UPDATE campaign SET rules = 'future'"), "newer warassist"),
    ],
)
def test_a_file_that_cannot_be_opened_gets_one_line_and_is_left_untouched(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CampaignFileError, match=cause) as error:
        warassist.load(path)
    assert "\n" not in str(error.value)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_missing_file_is_not_created_by_looking_for_it(tmp_path):
    with pytest.raises(CampaignFileError, match="no campaign file"):
        warassist.load(tmp_path / "missing")
    assert not list(tmp_path.iterdir())


def test_creating_never_overwrites(path):
    before = path.read_bytes()
    with pytest.raises(CampaignFileError, match="never overwritten"):
        warassist.create(path, "culdor", ["A", "B"])
    assert path.read_bytes() == before
