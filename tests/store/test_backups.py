import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.campaigns import a_campaign, in_round_one, log_of, vp
from warassist import CampaignFileError
from warassist.campaign import OpenCampaign
from warassist.campaign.files import recovery
from warassist.cli import main
from warassist.store import Journal, backups, file

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "culdor-format-1.warassist"


@pytest.fixture
def clock(monkeypatch):
    now = [datetime(2027, 1, 5, 19, tzinfo=UTC)]
    monkeypatch.setattr(backups, "_now", lambda: now[0])
    return now


@pytest.fixture
def path(tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    return tmp_path / "war.warassist"


@pytest.fixture
def campaign(path):
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        yield campaign


def award(campaign, times=1):
    for _ in range(times):
        campaign.do("gm", "award-vp player=Red vp=1 reason=test")


def red_in(path):
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        return vp(campaign)["Red"]


def edit(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_backup_is_made_at_the_first_step_and_then_every_50_steps_or_15_minutes(campaign, clock):
    award(campaign, 52)
    clock[0] += timedelta(minutes=15)
    award(campaign, 2)
    assert [red_in(each.path) - 7 for each in campaign.journal.backups.listed()] == [53, 51, 1]


def test_the_ten_newest_are_kept_and_the_last_of_each_of_twenty_days(campaign, clock):
    for _ in range(22):
        clock[0] += timedelta(days=6, hours=23)
        for _ in range(2):
            clock[0] += timedelta(minutes=30)
            award(campaign)
    kept = [red_in(each.path) - 7 for each in campaign.journal.backups.listed()]
    assert kept == [*range(44, 34, -1), *range(34, 4, -2)]


def test_a_step_is_saved_even_if_no_backup_can_be(campaign, path, caplog):
    (path.parent / backups.FOLDER).write_text("in the way")
    award(campaign)
    assert red_in(path) == 8
    assert "No backup was made" in caplog.text


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE lines SET text = 'Blue wins' WHERE step = 3",
        "UPDATE snapshots SET body = substr(body, 1, 40) WHERE step = 2",
        "DELETE FROM rolls WHERE id = 1",
        "DELETE FROM steps WHERE id = 4",
        "UPDATE campaign SET seed = '2'",
        "DROP TABLE records",
        "UPDATE seals SET checksum = 1 WHERE step = 0",
    ],
)
def test_verify_finds_damage_anywhere_in_the_history_and_names_the_last_good_backup(
    campaign, path, clock, damage, capsys
):
    for _ in range(2):
        clock[0] += timedelta(hours=1)
        award(campaign)
    spoilt, good = campaign.journal.backups.listed()
    assert main(["verify", str(path)]) == 0
    assert spoilt.path.name in capsys.readouterr().out
    for each in path, spoilt.path:
        edit(each, damage)
    before = path.read_bytes()
    assert main(["verify", str(path), "--json"]) == 1
    out, err = capsys.readouterr()
    assert (json.loads(out)["ok"], json.loads(out)["last_good_backup"]) == (False, str(good.path))
    assert "damaged" in err
    assert good.path.name in err
    assert path.read_bytes() == before


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 1, exclude_max=True), st.binary(min_size=1, max_size=600))
def test_a_scribble_on_the_file_is_either_found_or_harmless(path, where, scribble):
    whole, copy = path.read_bytes(), path.with_name("copy")
    at = 100 + int(where * (len(whole) - 100 - len(scribble)))
    copy.write_bytes(whole[:at] + scribble + whole[at + len(scribble) :])
    if not recovery.problems_in(copy):
        with closing(OpenCampaign(Journal.open(path))) as sound, closing(OpenCampaign(Journal.open(copy))) as scribbled:
            assert (scribbled.state.saved(), scribbled.log("gm")) == (sound.state.saved(), sound.log("gm"))


@pytest.mark.parametrize("ruin", [lambda path: path.write_bytes(b"\0" * 5000), Path.unlink])
def test_a_ruined_or_lost_campaign_is_restored_from_its_last_good_backup(campaign, path, ruin):
    award(campaign, 3)
    campaign.close()
    ruin(path)
    assert main(["restore", str(path)]) == 0
    assert red_in(path) == 8


def test_a_restore_reaches_open_campaigns_and_keeps_what_it_replaced(campaign, path):
    award(campaign)
    copy = recovery.download(campaign)
    award(campaign, 3)
    seen = campaign.revision()
    kept = recovery.restore_upload(path, "copy.warassist", copy)
    assert campaign.revision() > seen
    assert (vp(campaign)["Red"], red_in(kept)) == (8, 11)
    assert log_of(campaign)[-2] == "The GM downloads the campaign file, which holds every secret."
    award(campaign)
    assert (red_in(path), recovery.problems_in(path)) == (9, ())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Dear club,", "not a warassist campaign"),
        (b"", "it is empty"),
        (FORMAT_1.read_bytes()[:30_000], "damaged"),
        (FORMAT_1.read_bytes(), "another campaign"),
    ],
    ids=["text", "empty", "cut short", "another"],
)
def test_a_bad_upload_replaces_nothing(path, content, cause):
    before = path.read_bytes()
    with pytest.raises(CampaignFileError, match=cause):
        recovery.restore_upload(path, "copy.warassist", content)
    assert path.read_bytes() == before


def test_a_file_from_a_newer_release_is_neither_judged_nor_replaced(campaign, path):
    award(campaign)
    edit(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    for attempt in (recovery.verify, lambda path: recovery.restore(path, campaign.journal.backups.listed()[0].path)):
        with pytest.raises(CampaignFileError, match="newer warassist"):
            attempt(path)
    with pytest.raises(CampaignFileError, match="newer warassist"):
        award(campaign)
    assert path.read_bytes() == before


def test_format_1_is_read_as_it_is_and_upgraded_at_the_first_step_after_a_backup(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path / "old.warassist"))
    campaign = OpenCampaign(Journal.open(path))
    log, rounds, red = campaign.log("gm"), campaign.standings_by_round(), vp(campaign)["Red"]
    assert (recovery.problems_in(path), path.read_bytes()) == ((), FORMAT_1.read_bytes())
    award(campaign)
    assert campaign.journal.rows("PRAGMA user_version") == [(3,)]
    assert recovery.problems_in(path) == ()
    campaign.undo()
    assert (campaign.log("gm")[2:], campaign.standings_by_round()) == (log, rounds)
    kept = campaign.journal.backups.folder / "format-1.warassist"
    assert (Journal.open(kept).rows("PRAGMA user_version"), red_in(kept)) == ([(1,)], red)


def test_a_step_that_was_waiting_for_dice_in_format_1_still_is(campaign, path):
    campaign.do("Red", "real-dice Red")
    campaign.do("Red", "expand F12")
    edit(
        path,
        "UPDATE steps SET dice = json_object('waiting', json_remove(json_extract(dice, '$.waits[0]'), '$.actors'))",
    )
    campaign.do("Red", "roll 2")
    assert campaign.state.owners["F12"] == "Red"


@pytest.mark.parametrize(
    "damage", ["UPDATE lines SET text = 'Blue wins' WHERE step = 3", "UPDATE campaign SET seed = 2"]
)
def test_a_damaged_campaign_that_is_being_served_is_restored_without_being_moved(campaign, path, damage, monkeypatch):
    award(campaign, 3)
    edit(path, damage)
    monkeypatch.delattr(Path, "rename")
    kept = recovery.restore(path, campaign.journal.backups.listed()[0].path)
    award(campaign)
    assert (red_in(path), recovery.problems_in(path)) == (9, ())
    assert (red_in(kept), len(recovery.problems_in(kept))) == (10, 1)


def test_a_damaged_campaign_is_not_replaced_by_another(path):
    edit(path, "UPDATE lines SET text = 'Blue wins' WHERE step = 3")
    with pytest.raises(CampaignFileError, match="another campaign"):
        recovery.restore(path, FORMAT_1)


def test_a_locked_campaign_is_not_taken_for_a_damaged_one(campaign, path, monkeypatch):
    award(campaign, 3)
    monkeypatch.setattr(file, "LOCK_TIMEOUT_SECONDS", 0)
    with campaign.journal.alone(), pytest.raises(CampaignFileError, match="locked by another program"):
        recovery.restore(path, campaign.journal.backups.listed()[0].path)
    assert red_in(path) == 10


def a_new_season(path):
    """With the seed, title and players of the last, which is put aside."""
    old = path.rename(path.with_name("spring.warassist"))
    in_round_one(a_campaign()).journal.save_as(path)
    return old


def test_backups_stay_with_a_renamed_campaign_and_a_new_one_of_its_name_gets_its_own(campaign, path):
    award(campaign)
    old = a_new_season(path)
    assert main(["restore", str(path)]) == 1
    with pytest.raises(CampaignFileError, match="another campaign"):
        recovery.restore(path, old)
    OpenCampaign(Journal.open(path)).do("gm", "award-vp player=Red vp=5 reason=test")
    assert [red_in(recovery.verify(each).last_good_backup.path) for each in (old, path)] == [8, 12]
    path.write_text("ruined")
    assert (main(["restore", str(path)]), red_in(path)) == (0, 12)


def test_backups_that_were_filed_by_name_alone_are_found_only_by_their_own_campaign(tmp_path):
    path, folder = tmp_path / "war.warassist", tmp_path / backups.FOLDER / "war.warassist"
    folder.mkdir(parents=True)
    shutil.copy(FORMAT_1, path)
    released = Path(shutil.copy(FORMAT_1, folder / "2020-01-05-190000-row-9.warassist"))
    assert recovery.verify(path).last_good_backup.path == released
    award(OpenCampaign(Journal.open(path)))
    old = a_new_season(path)
    assert [each.path for each in backups.Backups.of(old).listed()][1:] == [released]
    assert recovery.verify(path).last_good_backup is None


def test_two_copies_played_side_by_side_keep_their_backups_apart(campaign, path):
    award(campaign)
    duplicate = Path(shutil.copy(path, path.with_name("duplicate.warassist")))
    award(OpenCampaign(Journal.open(duplicate)))
    assert [red_in(recovery.verify(each).last_good_backup.path) for each in (path, duplicate)] == [8, 9]


def test_a_copy_is_made_and_never_overwritten_on_a_disk_without_hard_links(campaign, path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    campaign.journal.save_as(copy := path.with_name("copy"))
    with pytest.raises(CampaignFileError, match="never overwritten"):
        campaign.journal.save_as(copy)
    assert (red_in(copy), set(path.parent.iterdir())) == (7, {path, copy})
