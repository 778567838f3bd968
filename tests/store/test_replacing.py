"""Another program overwrites, replaces, renames or deletes the file of an open campaign."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.campaigns import a_campaign, in_round_one, vp
from tests.store.test_durability import awards, start
from warassist import CampaignFileError
from warassist.campaign import OpenCampaign
from warassist.campaign.files import recovery
from warassist.engine.log import Line
from warassist.store import Journal, Row

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows does not let an open file be replaced")


def overwrite(source, path):
    subprocess.run(["cp", source, path], check=True)


def rename_over(source, path):
    Path(shutil.copy(source, path.with_name(".syncing"))).replace(path)


either_way = pytest.mark.parametrize("put", [overwrite, rename_over])


def award(campaign, *reasons, points=1):
    for reason in reasons:
        campaign.do("gm", f"award-vp player=Red vp={points} reason={reason}")


def copy_of(path, *reasons, points=1):
    copy = Path(shutil.copy(path, path.with_name("laptop")))
    with closing(OpenCampaign(Journal.open(copy))) as campaign:
        award(campaign, *reasons, points=points)
    return copy


@pytest.fixture
def path(tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    return tmp_path / "war.warassist"


@pytest.fixture
def campaign(path):
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        yield campaign


@either_way
@pytest.mark.parametrize(
    ("theirs", "told"), [("xy", "different steps"), ("xyz", "different steps"), ("", "an older copy")]
)
def test_a_step_meant_for_the_replaced_copy_is_refused_and_the_next_follows_the_new_one(
    campaign, path, put, theirs, told
):
    copy = copy_of(path, *theirs)
    award(campaign, "a", "b")
    put(copy, path)
    with pytest.raises(CampaignFileError, match=f"{told}.* not saved"):
        award(campaign, "stale")
    assert path.read_bytes() == copy.read_bytes()
    award(campaign, "next")
    assert (awards(path), recovery.problems_in(path)) == ([*theirs, "next"], ())


@either_way
def test_a_reader_sees_the_new_copy_though_it_has_as_many_steps(campaign, path, put):
    copy = copy_of(path, "x", points=5)
    award(campaign, "a")
    assert vp(campaign)["Red"] == 8
    os.utime(copy, (0, 0))
    put(copy, path)
    os.utime(path, (0, 0))
    assert vp(campaign)["Red"] == 12


@either_way
def test_a_copy_that_only_has_further_steps_is_followed_without_a_word(campaign, path, put):
    award(campaign, "a")
    put(copy_of(path, "x"), path)
    award(campaign, "b")
    assert (awards(path), campaign.replacement) == (["a", "x", "b"], None)


@either_way
def test_a_file_that_is_replaced_in_the_middle_of_a_step_is_not_written_to(campaign, path, put):
    copy = copy_of(path, "x", "y")
    award(campaign, "a")

    def step():
        with campaign.journal.transaction(writing=True):
            campaign.journal.add(Row("gm", campaign.journal.head().table, [Line("Stale.")]))
            put(copy, path)

    with pytest.raises(CampaignFileError, match="not saved"):
        step()
    assert (awards(path), path.read_bytes()) == (["x", "y"], copy.read_bytes())


def test_a_step_is_acknowledged_if_it_was_saved_though_its_rollback_journal_vanished(campaign, path):
    with campaign.journal.transaction(writing=True):
        campaign.journal.add(Row("gm", campaign.journal.head().table, [Line("Saved.")]))
        Path(f"{path}-journal").unlink()
    assert OpenCampaign(Journal.open(path)).log()[0].lines[0].text == "Saved."


def test_what_a_rename_displaced_is_kept_once_however_many_pages_notice(campaign, path):
    copy, other = copy_of(path), OpenCampaign(Journal.open(path))
    award(campaign, "a", "b")
    other.revision()
    rename_over(copy, path)
    assert [vp(each)["Red"] for each in (campaign, other)] == [7, 7]
    assert [awards(each.path) for each in campaign.journal.backups.replaced()] == [["a", "b"]]


def test_a_reader_of_the_old_file_does_not_disturb_a_writer_of_the_new_one(campaign, path):
    rename_over(copy_of(path, "x"), path)
    writer = start(path, "w", 20)
    print(file=writer.stdin, flush=True)
    while writer.poll() is None:
        campaign.revision()
    assert (writer.communicate()[1], vp(campaign)["Red"]) == ("", 7 + 21)


def another_campaign(path):
    in_round_one(a_campaign()).journal.save_as(path.with_name("twin"))
    overwrite(path.with_name("twin"), path)


@pytest.mark.parametrize(
    ("lose", "told"),
    [
        (Path.unlink, "moved or deleted"),
        (lambda path: path.rename(path.with_name("spring.warassist")), "renamed to spring.warassist"),
        (another_campaign, "a different campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "can no longer be read"),
    ],
)
def test_nothing_is_read_or_saved_while_the_campaign_is_not_there_and_play_resumes_when_it_is(
    campaign, path, lose, told
):
    award(campaign, "a")
    copy = copy_of(path)
    lose(path)
    left = path.exists() and path.read_bytes()
    for attempt in campaign.view, lambda: award(campaign, "lost"), campaign.revision:
        with pytest.raises(CampaignFileError, match=told):
            attempt()
    assert (path.exists() and path.read_bytes()) == left
    overwrite(copy, path)
    award(campaign, "b")
    assert awards(path) == ["a", "b"]


def test_a_file_that_is_deleted_while_open_can_be_restored_with_every_step(campaign, path):
    award(campaign, "a", "b", "c")
    path.unlink()
    with pytest.raises(CampaignFileError):
        campaign.revision()
    recovery.restore(path, recovery.verify(path).last_good_backup.path)
    assert awards(path) == ["a", "b", "c"]


KILLED_BACKUP = """
import resource, signal, sys
from warassist.cli import main
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
main(["backup", *sys.argv[1:]])
"""


def test_a_backup_that_is_killed_half_written_leaves_no_file_and_can_be_made_again(campaign, path):
    out = path.with_name("copy.warassist")
    assert subprocess.run([sys.executable, "-B", "-c", KILLED_BACKUP, path, out], check=False).returncode < 0
    (draft,) = set(path.parent.iterdir()) - {path}
    assert (draft.suffix, draft.stat().st_size) == (".part", 20_000)
    os.utime(draft, (0, 0))
    campaign.journal.save_as(out)
    assert (set(path.parent.iterdir()), recovery.problems_in(out)) == ({path, out}, ())
