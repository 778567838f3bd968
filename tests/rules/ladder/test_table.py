"""What falls due at a Ladder battle's table, and what its result takes from there."""

import pytest

from tests.marks import clause
from tests.rules.ladder.builders import a_ladder, at_battle, briefed, concealed, refusal, result, three_way
from tests.tables import unused, wounds_left
from warassist import Campaign
from warassist.mechanics.table.state import Table
from warassist.rules.ladder.migrations import to_version_2

BLAST = {"do": "blast", "hex": "B1", "targets": [{"name": "Levy", "models": 3}], "wounds_on": 2}


def top(campaign):
    return campaign.view("gm").tables["B1"]


def use(campaign, seat, ability, dice=(), **more):
    return campaign.do(seat, {"do": "table-use", "battle": "B1", "ability": ability, **more}, dice=dice)[0].text


def field(campaign, side, *units):
    campaign.do(side, {"do": "table-army", "battle": "B1", "side": side, "units": units})


def challenged(options):
    campaign = a_ladder("123")
    campaign.do("Red", f"challenge B1 {options}")
    return campaign


def defended(defence=6):
    """Blue has a bombardment and this constructed defence. It is round 2."""
    campaign = at_battle()
    campaign.do("Blue", "defend B1 static true true", dice=[defence])
    assert unused(top(campaign)) == []
    campaign.do("Red", "table-round B1 2")
    use(campaign, "Blue", "Blue/units-in-reserve")
    return campaign


@clause("ladder/aerial", "ladder/aerial-timing")
def test_the_attackers_shot_scatters_in_round_one_and_wounds_the_models_under_it_in_either_army():
    campaign = challenged("bombard=true")
    field(campaign, "Red", {"name": "Scouts", "models": 5, "wounds": 5})
    field(campaign, "Blue", {"name": "Levy", "models": 10, "wounds": 10, "save": 5}, {"name": "Tank", "wounds": 9})
    assert unused(top(campaign)) == ["Red/scatter"]
    assert "2 + 5 = 7\" towards 10 o'clock" in use(campaign, "Red", "Red/scatter", dice=[2, 5, 10])
    faces = {2: [1, 3, 6, 5, 4], 1: [3]}
    use(campaign, "Red", "Red/blast", marks={2: "3", 1: "1"}, options={"wounds_on": "3"}, faces=faces)
    assert wounds_left(top(campaign).table) == {"Scouts": 4, "Levy": 9, "Tank": 9}
    assert unused(top(campaign)) == []


@clause("ladder/aerial-timing")
def test_the_defenders_reserve_roll_is_due_each_round_until_it_passes_and_can_be_made_late():
    campaign = defended()
    assert "does not arrive" in use(campaign, "Blue", "Blue/reserves/2", face=2)
    assert unused(top(campaign)) == []
    campaign.do("Red", "table-round B1 5")
    assert "It arrives" in use(campaign, "Blue", "Blue/reserves/3", face=3)
    assert unused(top(campaign)) == ["Blue/scatter"]
    assert "from 2 to 12, not 1" in str(refusal(campaign, "Blue", "table-use B1 Blue/scatter face=1"))


@clause("ladder/aerial-timing")
def test_the_reserve_roll_can_need_another_number():
    campaign = defended()
    use(campaign, "Blue", "Blue/needs-4/Reserve roll")
    assert "needing 4+. It does not arrive" in use(campaign, "Blue", "Blue/reserves/2", face=3)


@clause("ladder/traps-and-tower")
def test_a_tower_rerolls_a_failed_reserve_roll_once():
    campaign = defended(5)
    use(campaign, "Blue", "Blue/reserves/2", face=1)
    assert unused(top(campaign)) == ["Blue/re-roll/2"]
    use(campaign, "Blue", "Blue/re-roll/2", face=2)
    assert unused(top(campaign)) == []


@clause("ladder/aerial-timing")
def test_typed_commands_and_the_table_share_the_one_shot():
    campaign = defended()
    field(campaign, "Red", {"name": "Levy", "models": 3, "wounds": 3})
    use(campaign, "Blue", "Blue/reserves/2", face=6)
    campaign.do("Blue", "bombard B1", dice=[1, 1, 12])
    assert unused(top(campaign)) == ["Blue/blast"]
    campaign.do("Blue", BLAST, dice=[1, 2, 6])
    assert (wounds_left(top(campaign).table), unused(top(campaign))) == ({"Levy": 1}, [])
    campaign.do("gm", "reopen B1 Misheard")
    assert wounds_left(top(campaign).table) == {"Levy": 3}


@clause("ladder/night", "ladder/night-roll")
@pytest.mark.parametrize(("face", "due"), [(5, ["night/1"]), (4, [])])
def test_a_night_that_was_rolled_with_the_defence_is_only_a_reminder(face, due):
    campaign = challenged("night=5+")
    campaign.do("gm", "defend B1 mobile", dice=[face])
    assert unused(top(campaign)) == due


@clause("ladder/night-roll")
def test_with_no_defence_entered_night_is_rolled_at_the_table_and_only_once():
    campaign = challenged("night=3+")
    assert "fought at night" in use(campaign, "Red", "Red/night/1", face=3)
    assert refusal(campaign, "Red", "attack B1 5+").clause == "ladder/night-roll"
    assert [line.text for line in campaign.do("Blue", "defend B1 mobile")] == ["Blue chooses a mobile defence of B1."]
    assert "fought at night" in briefed(campaign)["Night fighting"].text


@clause("ladder/concealed-deployment", "ladder/reserves")
def test_detection_comes_round_each_turn_and_reserves_in_the_second():
    campaign = concealed()
    assert unused(top(campaign)) == ["Red/detect/1"]
    campaign.do("Red", "table-round B1 2")
    assert unused(top(campaign)) == ["Blue/units-in-reserve", "Red/detect/2"]


@clause("ladder/dead-unique", "ladder/unique-defences")
def test_the_result_lists_ticked_deaths_and_destroyed_uniques_but_no_other_character():
    campaign = at_battle()
    campaign.do("gm", "set-unique Vex Earlier 2027-07-02 player=Blue")
    campaign.do("gm", "date 2027-08-02")
    field(campaign, "Red", *({"name": name, "wounds": 1, "character": True} for name in ("Captain", "Ash Prince")))
    assert top(campaign).result == {"uniques": False, "attacker_dead": [], "defender_dead": []}
    field(campaign, "Blue", {"name": "vex", "wounds": 1})
    for unit in 1, 3:
        campaign.do("Red", f"table-damage B1 {unit}")
    use(campaign, "Red", "Red/died/Ash Prince")
    assert top(campaign).result == {"uniques": True, "attacker_dead": ["Ash Prince"], "defender_dead": ["Vex"]}


def test_a_remnant_has_an_army_and_a_score_of_its_own():
    campaign = three_way()
    field(campaign, "Blue", {"name": "Levy"})
    campaign.do("Blue", "stay-out B1")
    assert top(campaign).table.units == []
    assert "no third side" in str(refusal(campaign, "gm", "result B1 draw 2027-07-08 third_score=1"))
    campaign.do("Blue", "remnant B1")
    result(campaign, "B1", "remnant", attacker_score=3, defender_score=2, third_score=7)
    scores = Campaign(campaign.journal).battles().select("attacker_score", "defender_score", "third_score")
    assert scores.rows() == [(None, None, None), (3, 2, 7)]


def test_a_bombardment_that_was_stored_in_its_game_becomes_entries_on_the_table():
    calls = [{"reserve_rolls": [2], "scatter": [], "clock": 0}, {"reserve_rolls": [4], "scatter": [1, 2], "clock": 3}]
    shot = {"calls": calls, "hits": [{"target": "Levy", "wounds": 2, "working": ""}]}
    saved = {"games": {"B1": {"attacker": "Red", "defender": "Blue", "shots": {"Blue": shot}}}}
    to_version_2(saved)
    table = Table.model_validate(saved["tables"]["B1"])
    assert [each.key for each in table.entries] == ["Blue/reserves/2", "Blue/reserves/3", "Blue/scatter", "Blue/blast"]
    assert (saved["games"]["B1"]["bombarding"], table.taken(*table.army("Red"))) == (["Blue"], 2)
