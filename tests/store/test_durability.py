"""Real processes, killed, starved of disk, or all writing at once."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from tests.campaigns import a_campaign, in_round_one, vp
from tests.store import writer
from warassist import CampaignFileError
from warassist.campaign import OpenCampaign
from warassist.campaign.files import recovery
from warassist.store import Journal, file

START = 7
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")


@pytest.fixture
def path(tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    return tmp_path / "war.warassist"


def awards(path):
    """The reasons of the awards in the file, once it is seen that each has both its row and its effect."""
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        reasons = [play.command["reason"] for play in campaign.steps("gm") if play.command and "vp" in play.command]
        assert vp(campaign)["Red"] == START + len(reasons)
    return reasons


def start(path, name, steps, **options):
    command = [sys.executable, writer.__file__, path, name, str(steps)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, **pipes, **options)


@posix_only
def test_a_process_killed_at_random_in_200_writes_loses_no_acknowledged_step_and_leaves_no_half_step(path):
    killer = subprocess.run(
        [sys.executable, "-m", "tests.store.killer", path, "200"], capture_output=True, text=True, check=True
    )
    *printed, interrupted = killer.stdout.split()
    saved = awards(path)
    assert len(saved) == len(set(saved))
    assert set(printed) <= set(saved)
    assert len(printed) >= 200
    assert int(interrupted) > 0, "no kill landed inside a transaction"
    assert recovery.verify(path).problems == ()


def test_eight_processes_writing_at_once_lose_and_duplicate_nothing(path):
    writers = [start(path, f"w{number}", 15) for number in range(8)]
    assert [each.stdout.readline() for each in writers] == ["ready\n"] * 8
    for each in writers:
        print(file=each.stdin, flush=True)
    assert [(each.communicate()[1], each.returncode) for each in writers] == [("", 0)] * 8
    assert sorted(awards(path)) == sorted(f"w{number}-{step}" for number in range(8) for step in range(15))
    assert recovery.verify(path).problems == ()


@posix_only
def test_a_disk_that_takes_no_more_gives_one_line_and_leaves_the_campaign_whole(path):
    import resource

    room = path.stat().st_size + 10_000
    process = start(path, "w", 500, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    out, err = process.communicate("\n")
    assert "full" in err
    assert err.count("\n") == 1
    assert awards(path) == out.split()[1:] != []
    assert recovery.verify(path).problems == ()


def test_a_full_disk_is_named_and_the_same_open_campaign_plays_on_once_there_is_room(path, monkeypatch):
    def with_no_room(path, connect=file.connect):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    campaign = OpenCampaign(Journal.open(path))
    monkeypatch.setattr(file, "connect", with_no_room)
    with pytest.raises(CampaignFileError, match="full disk"):
        [campaign.do("gm", f"award-vp player=Red vp=1 reason={number}") for number in range(500)]
    saved = awards(path)
    monkeypatch.undo()
    campaign.do("gm", "award-vp player=Red vp=1 reason=again")
    assert awards(path) == [*saved, "again"]


def test_a_read_only_file_can_be_read_and_downloaded_but_refuses_a_step(path):
    path.chmod(0o444)
    before, campaign = path.read_bytes(), OpenCampaign(Journal.open(path))
    with pytest.raises(CampaignFileError, match="is read-only"):
        campaign.do("Red", "expand D10")
    assert vp(campaign)["Red"] == START
    assert recovery.download(campaign) == path.read_bytes() == before
