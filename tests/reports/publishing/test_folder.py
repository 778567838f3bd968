"""The folder of pages: what is written, what is left alone, and what the GM is told."""

import errno
import shutil
from pathlib import Path

import pytest

from tests.campaigns import a_campaign, at_battle
from tests.reports.publishing.sites import pages_in
from warassist.errors import BadInput
from warassist.reports.publishing.folder import CannotPublish, Changes, Page, PagesFolder, prepare
from warassist.reports.publishing.publisher import Publisher


def update(folder, owner="ours", **texts):
    pages = {f"{name}.html": Page(f'{text} <time class="written"></time>'.__str__) for name, text in texts.items()}
    return PagesFolder(folder).update(pages, owner)


def test_only_pages_that_changed_are_written_and_those_that_no_longer_belong_go(tmp_path):
    update(tmp_path, index="One", rules="Same", battle="Gone")
    assert update(tmp_path, index="Two", rules="Same") == Changes(["index.html"], ["battle.html"])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["index.html", "rules.html"]


def test_the_page_of_a_player_whose_joining_is_undone_goes(tmp_path):
    publisher = Publisher(campaign := a_campaign(), tmp_path)
    campaign.do("gm", "join Green")
    assert "player-green.html" in publisher.publish().written
    campaign.undo()
    assert publisher.publish().removed == ["player-green.html"]


def test_a_campaign_does_not_take_over_anothers_pages(tmp_path):
    Publisher(at_battle(a_campaign()), tmp_path).publish()
    before = pages_in(tmp_path)
    with pytest.raises(CannotPublish, match=r"index\.html is a page of another campaign"):
        update(tmp_path, index="Theirs")
    assert update(tmp_path) == Changes()
    assert pages_in(tmp_path) == before


def test_no_other_file_is_deleted_not_even_a_copy_or_an_edit_of_a_page(tmp_path):
    update(tmp_path, index="One", battle="Gone", player="Gone")
    shutil.copy(tmp_path / "battle.html", tmp_path / "battle-copy.html")
    (edited := tmp_path / "player.html").write_text(edited.read_text().replace("Gone", "Mine"))
    (tmp_path / "battle-notes.html").write_bytes(b"\xff Mine")
    (tmp_path / "player-folder.html").mkdir()
    (tmp_path / "CNAME").touch()
    assert update(tmp_path, index="One").removed == ["battle.html"]
    assert len(list(tmp_path.iterdir())) == 6


@pytest.mark.parametrize(
    "make", [lambda path: path.write_text("Mine"), Path.mkdir, lambda path: path.symlink_to("nowhere")]
)
def test_a_file_that_is_in_the_way_stops_everything_from_being_written(tmp_path, make):
    make(index := tmp_path / "index.html")
    before = index.lstat()
    with pytest.raises(CannotPublish, match=r"index\.html was not written by warassist"):
        update(tmp_path, rules="One", index="Two")
    assert (list(tmp_path.iterdir()), index.lstat()) == ([index], before)


def test_a_disk_that_fills_in_the_middle_of_a_page_leaves_the_old_page_whole(tmp_path, monkeypatch):
    update(tmp_path, index="One")
    before = pages_in(tmp_path)

    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:20])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(CannotPublish, match="its disk is full"):
        update(tmp_path, index="Two")
    assert (pages_in(tmp_path), len(list(tmp_path.iterdir()))) == (before, 1)


def test_a_folder_that_has_gone_is_not_made_again(tmp_path):
    with pytest.raises(CannotPublish, match="has gone"):
        update(tmp_path / "drive", index="One")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("folder", "why"),
    [
        ("club", "holds the campaign's own file"),
        (".", "holds the campaign's own file"),
        ("club/war.warassist", "holds the campaign's own file"),
        ("notes.txt", "is not a folder"),
        ("drive/pages", "there is no folder"),
        ("x" * 300, "too long"),
    ],
)
def test_a_folder_that_will_not_do_is_refused(tmp_path, folder, why):
    (tmp_path / "club").mkdir()
    for name in "club/war.warassist", "notes.txt":
        (tmp_path / name).touch()
    with pytest.raises((BadInput, CannotPublish), match=why):
        prepare(tmp_path / folder, tmp_path / "club/war.warassist")
