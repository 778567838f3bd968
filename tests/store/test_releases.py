"""What was saved with a released format opens, whole, and plays on."""

import json
import random
import shutil
from pathlib import Path

import pytest

from tests.tables import unused, wounds_left
from warassist import create, load
from warassist.campaign import OpenCampaign
from warassist.campaign.files.recovery import problems_in
from warassist.campaign.history import amending, rewinding
from warassist.campaign.history.amending import Amendment
from warassist.campaign.stories import Stories
from warassist.engine.log import LineKind
from warassist.rules import NAMES
from warassist.simulation.bots import take_a_checked_step
from warassist.store import Journal
from warassist.store.formats import FORMAT, kind_of_old_line
from warassist.store.identity import identities_in

FIXTURES = Path(__file__).parent.parent / "fixtures"
each_fixture = pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.warassist")), ids=lambda path: path.stem)


@each_fixture
def test_a_released_campaign_opens_with_the_same_standings_and_plays_on(fixture, tmp_path):
    copy = shutil.copy(fixture, tmp_path)
    with load(copy) as campaign:
        assert campaign.standings().to_dicts() == json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    campaign, rng = OpenCampaign(Journal.open(Path(copy))), random.Random(0)
    for _ in range(5):
        campaign.undo()
    step = campaign.view("gm").step
    for _ in range(60):
        if not campaign.state.verdict:
            take_a_checked_step(campaign, rng)
    assert campaign.view("gm").step > step + 10
    assert problems_in(Path(copy)) == ()


def voiding(amendment):
    """The GM's ruling that the battle of an amendment's result was never played."""
    earlier = amendment.earlier()
    where = {field: earlier[field] for field in ("hex", "place", "game") if earlier.get(field)}
    return {"do": "unplayed", "ruling": "void", **where}


@each_fixture
def test_a_released_campaign_has_a_result_amended_and_plays_on(fixture, tmp_path):
    copy = Path(shutil.copy(fixture, tmp_path))
    campaign, rng = OpenCampaign(Journal.open(copy)), random.Random(0)
    before = campaign.state.saved()
    amendments = (Amendment(campaign, play.id) for _, play in amending.results(campaign))
    amendment = next(each for each in amendments if each.earlier()["do"] != "unplayed" and not each.is_sealed())
    same = amendment.outcome(amendment.earlier())
    assert (same.dropped, same.rolls) == ([], ())

    amendment.outcome_with(voiding(amendment), None, [], tool_rolls=True)
    amendment.confirm(voiding(amendment))
    assert not campaign.journal.stands(amendment.play)
    assert next(play for play in campaign.journal.steps() if play.id > amendment.play).command["ruling"] == "void"
    assert campaign.state.saved() != before
    for _ in range(10):
        if not campaign.state.verdict:
            take_a_checked_step(campaign, rng)
    rewinding.go_to(campaign, rewinding.old_lines(campaign)[0].tip)
    assert campaign.state.saved() == before
    assert problems_in(copy) == ()


@each_fixture
def test_every_step_of_a_released_campaign_can_be_read_for_amending(fixture, tmp_path):
    campaign = OpenCampaign(Journal.open(Path(shutil.copy(fixture, tmp_path))))
    plays = campaign.journal.steps()[1:]
    assert [campaign.referee.read(play.command).verb for play in plays] == [play.command["do"] for play in plays]


def test_every_rule_set_has_one():
    assert {path.name.partition("-")[0] for path in FIXTURES.glob("*.warassist")} == {*NAMES, "club"}


@pytest.mark.parametrize("rules", ["culdor", "club"])
def test_a_format_3_campaign_keeps_its_table_and_its_story(rules, tmp_path):
    campaign = OpenCampaign(Journal.open(Path(shutil.copy(FIXTURES / f"{rules}-format-3.warassist", tmp_path))))
    assert [wounds_left(table) for table in campaign.state.tables.values()] == [{"Wagon": 7}]
    (story,) = (each for told in Stories(campaign).by_battle().values() for each in told)
    assert (story.text, len(story.photos)) == ("A close game.", 1)


def test_a_rules_file_of_format_1_still_begins_a_campaign():
    assert create(None, FIXTURES / "club-rules-format-1.toml", ["Red", "Blue"]).legal_moves("Red").height


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*-format-[12].warassist")), ids=lambda path: path.stem)
def test_an_upgrade_keeps_the_log_the_checksums_and_the_identity(fixture, tmp_path):
    path = Path(shutil.copy(fixture, tmp_path))
    campaign = OpenCampaign(Journal.open(path))
    log, identities = campaign.log("gm"), identities_in(path)
    assert path.read_bytes() == fixture.read_bytes()
    campaign.undo()
    rewinding.redo(campaign)
    assert campaign.journal.rows("PRAGMA user_version") == [(FORMAT,)]
    assert (campaign.log("gm")[2:], identities_in(path), problems_in(path)) == (log, identities, ())
    campaign.journal.rows("UPDATE line_labels SET places = '[\"A1\"]'")
    assert "damaged in 2 rows" in problems_in(path)[0]


def test_an_override_in_an_old_log_is_known_by_its_released_wording():
    assert kind_of_old_line("The GM overrides “It is Blue's turn.” Reason: agreed") is LineKind.OVERRIDE
    assert kind_of_old_line("The GM undoes: Red passes.") is LineKind.EVENT


def test_a_battle_that_was_saved_under_fire_goes_on_at_a_table(tmp_path):
    """The Wagon has lost 3 wounds to a strike and 4 to the nuke, which went off in turn 3. The Bikes have lost 2."""
    copy = shutil.copy(FIXTURES / "battle" / "culdor-format-2.warassist", tmp_path)
    campaign = OpenCampaign(Journal.open(Path(copy)))
    campaign.do("Blue", "table-round J13 4")
    top = campaign.view("Red").tables["J13"]
    taken = {(unit.side, unit.profile.name): top.table.taken(unit) for unit in top.table.units}
    assert taken == {("Blue", "Wagon"): 7, ("Red", "Bikes"): 2}
    assert unused(top) == ["Red/fallout/4", *(f"Blue/devastating/{round}" for round in (1, 3, 4))]
    assert top.result["deeds"][0]["rounds"] == ["none", "kill"]
