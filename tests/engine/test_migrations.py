import pytest

from tests.campaigns import a_campaign, at_battle
from warassist.campaign import OpenCampaign
from warassist.campaign.history.amending import results
from warassist.engine.commands import Command
from warassist.engine.migrations import migrated
from warassist.engine.reading import read_command
from warassist.engine.state import State
from warassist.errors import BadInput, CampaignFileError
from warassist.store import Journal


def _rename_score(saved):
    saved["points"] = saved.pop("score")


def _double_points(saved):
    saved["points"] *= 2


class Award(Command[State]):
    verb = "award"
    version = 4
    migrations = {2: _rename_score, 4: _double_points}
    points: int


@pytest.mark.parametrize(
    "stored", [{"version": 1, "score": 3}, {"version": 2, "points": 3}, {"version": 3, "points": 3}, {"points": 6}]
)
def test_a_command_of_any_older_version_is_read_as_todays(stored):
    assert read_command({"do": "award", **stored}, {"award": Award}) == Award(points=6)


@pytest.mark.parametrize("version", [0, 5, "one", None])
def test_a_version_that_never_was_is_refused(version):
    with pytest.raises(BadInput, match="cannot read version"):
        read_command({"do": "award", "version": version, "points": 1}, {"award": Award})


def test_an_old_command_that_lacks_what_its_version_had_is_bad_input():
    with pytest.raises(BadInput, match="version 1"):
        read_command({"do": "award", "version": 1}, {"award": Award})


def test_a_base_class_migrates_first_and_what_was_stored_is_left_alone():
    class Bonus(Award):
        migrations = {2: lambda saved: saved.update(points=saved["points"] + 1)}

    stored = {"score": 3}
    assert migrated(stored, Bonus, 1) == {"points": 8}
    assert stored == {"score": 3}


@pytest.fixture
def saved(tmp_path):
    campaign = at_battle(a_campaign())
    campaign.do("gm", "unplayed I13 draw")
    campaign.journal.save_as(tmp_path / "war.warassist")
    return tmp_path / "war.warassist"


def test_a_file_opens_after_the_state_has_changed_its_shape(saved, monkeypatch):
    monkeypatch.setattr(State, "migrations", {State.version + 1: lambda state: state.update(round=7)})
    monkeypatch.setattr(State, "version", State.version + 1)
    assert OpenCampaign(Journal.open(saved)).state.round == 7


def test_a_state_from_a_later_release_is_not_called_damaged(saved, monkeypatch):
    monkeypatch.setattr(State, "version", State.version - 1)
    with pytest.raises(CampaignFileError, match="newer warassist"):
        OpenCampaign(Journal.open(saved))


def test_history_lists_results_after_every_command_has_a_new_version(saved, monkeypatch):
    monkeypatch.setattr(Command, "version", 9)
    assert [play.command["do"] for _, play in results(OpenCampaign(Journal.open(saved)))] == ["unplayed"]
