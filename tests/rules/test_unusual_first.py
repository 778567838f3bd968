"""The briefings of Vogen, Endurance and Ladder lead with what is unusual, and their near misses are near."""

from tests.rules.endurance.builders import a_battle
from tests.rules.ladder.builders import at_battle
from tests.rules.vogen.builders import GATE, HABS, a_street, a_war


def in_view(briefing):
    return [item.title for item in briefing.items if not item.routine]


def test_vogen_leads_with_the_territorys_own_rule():
    titles = in_view(a_war(Blue=HABS[0]).turn(Red=HABS[0]).briefing(HABS[0]))
    assert (titles[0], titles[-1], len(titles)) == ("Scavengers", "At stake", 3)


def test_vogens_gate_is_a_near_miss_only_one_territory_too_far():
    street = a_street(GATE, "A", "B", "C", "D", "E", "F", **{GATE: {"mark": "north-road-gate"}})
    for target, red, misses in ("B", ["A"], ["Reserve re-rolls"]), ("C", ["A", "B"], []):
        table = a_war(street, Red=[GATE, *red], Blue=target, Gold="E", Green="F").turn(Red=target)
        assert list(table.items(target, "Red", near_misses=True)) == misses


def test_ladder_leads_with_night_and_folds_away_what_is_by_the_book():
    campaign = at_battle()
    campaign.do("Red", "attack B1 night=3+")
    campaign.do("gm", "defend B1 static", dice=[6])
    assert in_view(campaign.view().briefings[0]) == ["Night fighting", "Static defence"]


def test_endurance_folds_away_how_every_battle_is_reported():
    assert in_view(a_battle().campaign.view().briefings[0]) == ["Mission"]
