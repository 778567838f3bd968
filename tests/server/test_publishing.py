"""The GM's switch for published pages, and the worker behind it."""

import gc
from types import SimpleNamespace

import ipywidgets
import pytest

from tests.campaigns import a_campaign
from tests.server.builders import Page, a_server, save
from tests.widgets.screen import shown, tap, text
from warassist.campaign import OpenCampaign
from warassist.reports.publishing import publisher
from warassist.server.publishing.switches import Switches
from warassist.server.publishing.worker import Worker
from warassist.store import Journal
from warassist.widgets.dashboard.pages_switch import PagesSwitch


class Club:
    def __init__(self, tmp_path):
        self.settings, self.pages, self.now = a_server(tmp_path), tmp_path / "pages", 0
        save(self.settings, a_campaign())
        self.file = self.settings.campaign_folder.folder / "war.warassist"
        self.worker = Worker(Switches(self.settings.keyring))
        self.open_publish()

    def open_publish(self):
        self.gm = Page.for_gm(self.settings).site
        tap(self.gm, "Publish")
        self.switch = next(each for each in shown(self.gm) if isinstance(each, PagesSwitch))
        self.folder = next(each for each in shown(self.switch) if isinstance(each, ipywidgets.Text))

    def turn_on(self, folder=None):
        self.folder.value = str(self.pages) if folder is None else folder
        tap(self.switch, "On")

    def wait(self, seconds=60):
        self.now += seconds
        self.worker.catch_up()
        self.gm.catch_up()
        self.switch.refresh()

    def joins(self, player):
        """Return whether a newcomer's page is published."""
        OpenCampaign(Journal.open(self.file)).do("gm", f"join {player}")
        self.wait()
        return (self.pages / f"player-{player.lower()}.html").exists()


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.setattr(publisher, "time", SimpleNamespace(monotonic=lambda: club.now))
    club = Club(tmp_path)
    return club


def test_the_pages_follow_each_step_while_the_switch_is_on(club):
    club.turn_on()
    assert list(club.pages.iterdir()) == []
    assert club.joins("Green")
    assert "Brought up to date on" in text(club.switch)
    tap(club.switch, "Off")
    assert not club.joins("Gold")
    assert (club.pages / "index.html").exists()


def test_the_switch_outlasts_a_restart_and_holds_while_another_campaign_is_open(club):
    club.turn_on()
    club.open_publish()
    assert (club.folder.value, club.folder.disabled) == (str(club.pages), True)
    save(club.settings, a_campaign(), "other.warassist")
    club.worker = Worker(Switches(club.settings.keyring))
    club.open_publish()
    assert not club.folder.disabled
    assert club.joins("Green")


def test_a_new_campaign_under_the_same_name_is_not_published_unasked(club):
    club.turn_on()
    club.file.unlink()
    save(club.settings, a_campaign())
    club.open_publish()
    club.wait()
    assert (club.folder.disabled, list(club.pages.iterdir())) == (False, [])


def test_only_the_gm_has_the_switch(club):
    public = Page(club.settings).site
    tap(public, "Publish")
    assert "Published pages" not in text(public)


@pytest.mark.parametrize(
    ("typed", "why"),
    [(" ", "Type the folder"), ("a\0b", "Type the folder"), (".", "own file"), ("no/such", "there is no folder")],
)
def test_a_bad_folder_leaves_the_switch_off_and_the_form_filled_in(club, typed, why):
    club.turn_on(typed)
    assert why in text(club.switch)
    assert (club.folder.value, Switches(club.settings.keyring).jobs()) == (typed, {})


def test_the_gm_hears_once_that_the_folder_has_gone_and_publishing_resumes_when_it_is_back(club):
    club.turn_on()
    club.wait()
    tap(club.gm, "Play")
    unplugged = club.pages.rename(club.pages.with_name("unplugged"))
    club.wait()
    assert f"The published pages are out of date. The folder {club.pages} has gone." in text(club.gm)
    tap(club.gm, "OK")
    assert not club.joins("Green")
    assert "out of date" not in text(club.gm)
    assert "out of date" in text(club.switch)
    unplugged.rename(club.pages)
    club.wait()
    assert (club.pages / "player-green.html").exists()
    assert "out of date" not in text(club.switch)


def test_six_idle_weeks_write_nothing_and_keep_nothing(club):
    def idle(days):
        for _ in range(4 * days):
            club.wait(6 * 3_600)
        gc.collect()
        written = [path.stat().st_mtime_ns for path in (club.settings.keyring.file, *club.pages.iterdir())]
        return written, len(gc.get_objects())

    club.turn_on()
    (written, objects), (written_later, objects_later) = idle(1), idle(42)
    assert written_later == written
    assert objects_later - objects < 42


def test_a_lasting_fault_is_logged_once(club, monkeypatch, caplog):
    monkeypatch.setattr(publisher.Publisher, "publish", lambda self: 1 / 0)
    club.turn_on()
    for _ in range(5):
        club.wait()
    assert len(caplog.records) == 1
    assert "Something went wrong inside warassist" in text(club.switch)
