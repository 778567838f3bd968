"""What macOS and Windows need of the store, as far as any system can show it."""

import sqlite3
from contextlib import closing

import pytest

from tests.campaigns import a_campaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.store import Journal, file
from warassist.store.paths import file_stem


@pytest.fixture
def path(tmp_path):
    a_campaign().journal.save_as(path := tmp_path / "war.warassist")
    return path


def test_a_commit_asks_a_mac_to_empty_the_drives_cache(path):
    with closing(file.connect(path)) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    "copy",
    [
        lambda journal, folder: journal.copy(),
        lambda journal, folder: journal.save_as(folder / "copy.warassist"),
        lambda journal, folder: journal.replace_with(a_campaign().journal),
    ],
)
def test_copying_a_locked_file_gives_up_after_the_busy_timeout(path, monkeypatch, copy):
    monkeypatch.setattr(file, "LOCK_TIMEOUT_SECONDS", 0)
    with closing(Journal.open(path)) as journal, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(file.Locked, match="locked by another program"):
            copy(journal, path.parent)
    assert not path.with_name("copy.warassist").exists()


def test_the_companion_files_that_a_mac_leaves_are_not_campaigns_or_maps(path):
    for name in "._war.warassist", "._isle.map.json", "isle.map.json":
        path.with_name(name).write_bytes(b"\0\5\26\7")
    folder = CampaignFolder(path.parent, path.with_name("bookmark"))
    assert (folder.names(), folder.maps()) == (["war.warassist"], ["isle.map.json"])


@pytest.mark.parametrize(
    ("title", "stem"),
    [("Con", "con_"), ("NUL!", "nul_"), ("Aux", "aux_"), ("COM1", "com1_"), ("lpt²", "lpt²_"), ("Con 26", "con-26")],
)
def test_no_title_makes_a_name_that_windows_reserves(title, stem):
    assert file_stem(title) == stem
