"""What falls due, and what is on offer, at a Vogen game's table."""

import pytest

from tests.marks import clause
from tests.rules.vogen.builders import GATE, GROUNDS, HABS, HQ, SPACEPORT, a_war
from tests.tables import unused
from warassist import Campaign

STRIKE = "Red/deep-strike/Deep Strike"


def top(war, game):
    return war.campaign.view("gm").tables[game]


def titles(war, game, section="Due now"):
    return [(each.side, each.title) for each in top(war, game).abilities if each.section == section]


def assault(place, **how):
    return a_war(Blue=place).turn(Red=place, **how)


@clause("vogen/holder-stratagems", "vogen/free-stratagems", "vogen/sacred-ground", "vogen/snipers", "vogen/dots")
@pytest.mark.parametrize(
    ("place", "due"),
    [
        ("Gibbet Hill", [("Blue", "Preliminary Bombardment"), ("Blue", "Observation Point")]),
        ("Building 235", [("Blue", "Power Generator")]),
        ("Angel Square", [("Blue", "Sacred Ground")]),
        ("Sniper's Alley", [("Red", "Preliminary Bombardment"), ("Blue", "Preliminary Bombardment")]),
        ("Bastion", [("Blue", "2 stratagems from fortifications")]),
        (GROUNDS, []),
        ("Mint", []),
    ],
)
def test_what_must_be_set_up_is_due_in_round_one(place, due):
    assert titles(assault(place), place) == due


@clause("vogen/meeting")
def test_in_a_meeting_engagement_nobody_has_the_holders_stratagems():
    assert titles(a_war().turn(Red="Gibbet Hill", Blue="Gibbet Hill"), "Gibbet Hill") == [("", "Escalation")]


@clause("vogen/geysers", "vogen/booby-traps")
def test_hazards_are_placed_in_the_numbers_that_were_rolled():
    assert titles(assault("Genatorium", dice=[1, 4]), "Genatorium") == [("", "5 steam geysers")]
    war = assault(place := "Dealer's Accommodation", dice=[1, 2, 1])
    assert titles(war, place) == [("Red", "2 booby traps"), ("Blue", "1 booby trap")]
    assert [side for side, _ in titles(war, place, "Stratagems")] == ["Red", "Red", "Blue"]


@clause("vogen/scavengers")
def test_scavengers_are_due_each_round_and_a_missed_round_stays():
    war = assault(HABS[0])
    war.do("Red", f'table-round "{HABS[0]}" 3')
    war.do("Blue", f'table-use "{HABS[0]}" scavengers/2')
    assert unused(top(war, HABS[0])) == ["scavengers/1", "scavengers/3"]


@clause("vogen/north-road-gate")
def test_the_gates_rerolls_come_up_with_the_reserves():
    war = a_war(Red=GATE, Blue="Lane 1").turn(Red="Lane 1")
    assert titles(war, "Lane 1") == []
    war.do("Red", 'table-round "Lane 1" 2')
    assert titles(war, "Lane 1") == [("Red", "Reserve re-rolls")]


@clause("vogen/holder-stratagems")
def test_sewer_rats_are_the_holders_to_use_once():
    war = assault(place := "Water Purification Plant")
    use = {"do": "table-use", "battle": place, "ability": "Blue/sewer-rats/Sewer Rats"}
    assert "for Blue or the GM" in str(war.refusal("Red", use))
    war.do("Blue", use)
    assert "entered already" in str(war.refusal("Blue", use))


@clause("vogen/spaceport", "vogen/spaceport-choice")
def test_a_deep_strike_that_is_used_at_one_table_cannot_move_until_it_is_taken_back():
    war = a_war(Red=[SPACEPORT, "Bastion"], Blue="Mint").turn(Red="Mint", Blue="Bastion")
    war.do("Red", "deep-strike Bastion")
    assert "away from Bastion" in top(war, "Mint").ability(STRIKE).price
    war.do("Red", {"do": "table-use", "battle": "Mint", "ability": STRIKE})
    assert "Deep Strike" in war.items("Mint", "Red")
    assert top(war, "Bastion").ability(STRIKE) is None
    assert war.refusal("Red", "deep-strike Bastion").clause == "vogen/spaceport-choice"
    war.do("Red", "table-take-back Mint 1")
    war.do("Red", "deep-strike Bastion")
    assert top(war, "Bastion").ability(STRIKE).price == ""


@clause("vogen/garrison-game")
def test_the_stand_in_joins_the_table_and_plays_the_garrisons_stratagems():
    war = a_war().turn(Red=HQ)
    assert war.campaign.view("Blue").tables == {}
    war.do("Blue", f'stand-in "{HQ}" Blue')
    (key,) = unused(war.campaign.view("Blue").tables[HQ])
    assert "3 stratagems from fortifications" in war.do("Blue", {"do": "table-use", "battle": HQ, "ability": key})


def test_the_scores_of_a_report_reach_the_list_of_battles():
    war = assault("Mint")
    war.do("Red", "result Mint red 12 7")
    war.do("Blue", 'accept "the game at Mint"')
    assert Campaign(war.campaign.journal).battles().select("attacker_score", "defender_score").rows() == [(12, 7)]
