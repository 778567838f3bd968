"""Every named place's rule, on the page and as a near miss."""

import pytest

from tests.marks import clause
from tests.rules.vogen.builders import CITY, COURTS, GATE, GROUNDS, HABS, HQ, PALACE, SPACEPORT, a_war

SHARED = {"perks": "shared"}
GARRISON = "Imperial garrison"


def assault(place, dice=(), **how):
    """Red attacks Blue."""
    return a_war(Blue=[place, *how.pop("Blue", ())], **how).turn(dice, Red=place)


def meeting(place, dice=(1,), **how):
    return a_war(**how).turn(dice, Red=place, Blue=place)


@clause("vogen/dots", "vogen/dots-last")
def test_the_holder_has_a_stratagem_for_each_dot_and_so_has_the_next_holder():
    table = assault("Bastion")
    assert (set(table.items("Bastion", "Blue")), table.items("Bastion", "Red")) == (
        {"2 stratagems from fortifications"},
        {},
    )
    table.result("Bastion", "Red")
    assert set(table.turn(Blue="Bastion").items("Bastion", "Red")) == {"2 stratagems from fortifications"}


@clause("vogen/free-stratagems", "vogen/holder-stratagems")
@pytest.mark.parametrize(
    ("place", "stratagem", "cited"),
    [
        ("Gibbet Hill", "Observation Point", "vogen/free-stratagems"),
        ("Gun Towers", "Preliminary Bombardment", "vogen/free-stratagems"),
        ("Building 235", "Power Generator", "vogen/holder-stratagems"),
    ],
)
def test_a_stratagem_that_is_free_only_by_a_ruling_cites_the_ruling(place, stratagem, cited):
    item = a_war(Blue=[place]).turn(Red=place).items(place, "Blue")[stratagem]
    assert (item.text.startswith("Free"), item.clause) == (True, cited)


@clause("vogen/drawn-defence")
def test_a_defender_is_told_that_a_draw_costs_their_pin_too():
    table = a_war(Blue=["Mint"]).turn(Red="Mint")
    (stake,) = (item for item in table.campaign.view().briefings[0].items if item.title == "At stake")
    assert ("Blue's too, and leaves it to nobody" in stake.text, stake.clause) == (True, "vogen/drawn-defence")


@clause("vogen/holder-stratagems", "vogen/sacred-ground")
@pytest.mark.parametrize(
    ("place", "stratagems"),
    [
        ("Angel Square", {"Sacred Ground"}),
        ("Basilica Imperialis", {"Sacred Ground"}),
        ("Building 235", {"Power Generator"}),
        ("Gibbet Hill", {"Preliminary Bombardment", "Observation Point"}),
        ("Gun Towers", {"Preliminary Bombardment", "2 stratagems from fortifications"}),
        ("Water Purification Plant", {"Sewer Rats"}),
    ],
)
def test_a_places_stratagems_are_its_holders_alone_and_only_there(place, stratagems):
    table = a_war(Blue=[place, "Mint"]).turn(Red=place, Gold="Mint")
    assert set(table.items(place, "Blue")) == stratagems
    assert table.items(place, "Red") == table.items("Mint", "Blue") == {}
    assert "Sacred ground" not in table.items(place)


@clause("vogen/sacred-ground")
@pytest.mark.parametrize("place", ["Angel Square", "Basilica Imperialis"])
def test_unheld_sacred_ground_is_for_both(place):
    assert "for both sides" in meeting(place).items(place)["Sacred ground"].text


@clause("vogen/booby-traps", "vogen/hazards")
@pytest.mark.parametrize("game", [assault, meeting])
def test_each_player_rolls_their_own_booby_traps(game):
    place = "Dealer's Accommodation"
    table = game(place, [1, 5, 1])
    assert (set(table.items(place, "Red")), set(table.items(place, "Blue"))) == ({"5 booby traps"}, {"1 booby trap"})
    assert "of either side" in table.items(place)["Booby traps"].text


@clause("vogen/geysers", "vogen/hazards")
@pytest.mark.parametrize("game", [assault, meeting])
def test_the_genatorium_has_d6_plus_one_geysers(game):
    assert "7 steam geysers" in game("Genatorium", [1, 6]).items("Genatorium")


@clause("vogen/scavengers")
@pytest.mark.parametrize("place", HABS)
def test_scavengers_haunt_each_of_the_four_hab_blocks(place):
    assert "Scavengers" in assault(place).items(place)


@clause("vogen/snipers", "vogen/hazards")
@pytest.mark.parametrize("game", [assault, meeting])
def test_both_players_bombard_in_snipers_alley(game):
    table = game("Sniper's Alley")
    assert [set(table.items("Sniper's Alley", side)) for side in ("Red", "Blue")] == [{"Preliminary Bombardment"}] * 2


@clause("vogen/plain-places")
def test_a_place_with_no_rule_adds_nothing():
    table = assault("Mint", [1])
    assert list(table.items("Mint")) == [
        "Mission: Block by Block (invented sample)",
        "At stake",
        "Cities of Death",
        "Size",
    ]
    assert table.briefing("Mint").attacker.items == table.briefing("Mint").defender.items == ()


@clause("vogen/palace-grounds", "vogen/grounds-details")
def test_the_palace_grounds_have_a_standard_mission_and_no_stratagems():
    table = assault(GROUNDS, Red=SPACEPORT)
    assert {"Mission: A standard mission", "Open ground"} <= set(table.items(GROUNDS))
    assert table.items(GROUNDS, "Red") == table.items(GROUNDS, "Blue") == {}
    assert set(table.items(GROUNDS, "Red", near_misses=True)) == {"Deep Strike"}
    assert set(table.items(GROUNDS, "Blue", near_misses=True)) == {"Fortification dots"}
    assert table.refusal("Red", f'deep-strike "{GROUNDS}"').clause == "vogen/grounds-details"


@clause("vogen/grounds-details")
def test_escalation_and_reserve_re_rolls_remain_in_the_grounds():
    city = CITY | {GATE: {**CITY[GATE], "borders": [GROUNDS]}}
    table = a_war(city, Red=[GATE], Blue="Blue Home", Gold="Gold Home", Green="Green Home")
    table.turn(Red=GROUNDS, Blue=GROUNDS)
    assert "Escalation" in table.items(GROUNDS)
    assert "Reserve re-rolls" in table.items(GROUNDS, "Red")


@clause("vogen/railhead")
def test_the_railhead_cancels_the_dots_of_the_hq_for_a_garrison_or_a_holder():
    assert "3 stratagems from fortifications" in assault(HQ).items(HQ, "Blue")
    for table, defender in (assault(HQ, Red="Railhead"), "Blue"), (a_war(Red="Railhead").turn(Red=HQ), GARRISON):
        assert not any("fortifications" in title for title in table.items(HQ, defender))
        assert "less 3 for Red's Railhead" in table.items(HQ, defender, near_misses=True)["Fortification dots"].source
        assert "Fewer fortifications" in table.items(HQ, "Red")


@clause("vogen/railhead", "vogen/law-courts")
def test_the_railhead_and_the_courts_do_nothing_elsewhere():
    table = assault("Bastion", Red=["Railhead", COURTS])
    assert "2 stratagems from fortifications" in table.items("Bastion", "Blue")


@clause("vogen/law-courts", "vogen/perk-limits")
@pytest.mark.parametrize(("dots", "left"), [(3, {"1 stratagem from fortifications"}), (2, set()), (1, set())])
def test_the_law_courts_take_two_dots_off_the_palace_but_never_go_below_none(dots, left):
    city = CITY | {PALACE: {**CITY[PALACE], "dots": dots}}
    table = a_war(city, Red=["Red Home", "Mint", COURTS], Blue=PALACE, Gold="Gold Home", Green="Green Home")
    assert set(table.turn(Red=PALACE).items(PALACE, "Blue")) == left


@clause("vogen/north-road-gate", "vogen/perk-limits")
def test_the_north_road_gate_re_rolls_reserves_there_and_next_door_in_any_role():
    assert "Reserve re-rolls" in assault(GATE).items(GATE, "Blue")
    assert "Reserve re-rolls" in assault("Lane 1", Blue=[GATE]).items("Lane 1", "Blue")
    assert "Reserve re-rolls" in assault("Lane 1", Red=GATE).items("Lane 1", "Red")
    assert "Reserve re-rolls" in meeting("Lane 1", Red=GATE).items("Lane 1", "Red")
    far = assault("Lane 2", Red=GATE)
    assert far.items("Lane 2", "Red") == {}
    assert far.items("Lane 2", "Red", near_misses=True)["Reserve re-rolls"].text == "Lane 2 is not next to the Gate."


@clause("vogen/perks")
@pytest.mark.parametrize(
    ("held", "place", "perk"),
    [
        ("Railhead", HQ, "Fewer fortifications"),
        (COURTS, PALACE, "Fewer fortifications"),
        (GATE, "Lane 1", "Reserve re-rolls"),
        (SPACEPORT, "Mint", "Deep Strike"),
    ],
)
def test_a_teammates_perk_is_a_near_miss_unless_the_side_shares(held, place, perk):
    personal = assault(place, Gold=held, Red="Treasury")
    assert personal.items(place, "Red") == {}
    assert personal.items(place, "Red", near_misses=True)[perk].clause == "vogen/perks"
    assert assault(place, Gold=held, Red="Treasury", house_rules=SHARED).items(place, "Red")[perk].source == (
        f"Gold's {held}"
    )


@clause("vogen/start-of-turn", "vogen/unplayed")
def test_a_perk_lost_this_turn_still_counts_and_the_briefing_of_a_game_that_slips_is_unchanged():
    table = a_war(Red="Railhead", Blue=HQ).turn(Red=HQ, Green="Railhead")
    before = table.briefing(HQ)
    table.result("Railhead", "Green")
    table.do("gm", "house-rule perks=shared points=500")
    assert table.briefing(HQ) == before
    assert "Fewer fortifications" in table.items(HQ, "Red")


@clause("vogen/start-of-turn")
def test_a_perk_claimed_this_turn_is_a_near_miss():
    table = a_war(Blue="Mint").turn(Red="Mint", Blue=SPACEPORT)
    assert table.items("Mint", "Blue") == {}
    assert table.items("Mint", "Blue", near_misses=True)["Deep Strike"].clause == "vogen/start-of-turn"


@clause("vogen/spaceport", "vogen/meeting-details")
@pytest.mark.parametrize("game", [assault, meeting])
def test_the_deep_strike_goes_by_itself_to_its_holders_only_game(game):
    table = game("Mint", Red=SPACEPORT)
    assert table.items("Mint", "Red")["Deep Strike"].effect == "stratagem"
    assert not table.prompt("Red", "spaceport")


@clause("vogen/spaceport-choice")
def test_with_two_games_the_holder_picks_one_and_may_move_it_until_it_is_used():
    table = a_war(Red=[SPACEPORT, "Bastion"], Blue="Mint").turn(Red="Mint", Blue="Bastion")
    assert not table.prompt("Red", "spaceport").optional
    table.do("Red", "deep-strike Bastion")
    table.do("Red", "deep-strike Mint")
    assert table.items("Mint", "Red")["Deep Strike"].effect == "stratagem"
    assert table.items("Bastion", "Red", near_misses=True)["Deep Strike"].text == "This turn's went to Mint."
    table.result("Mint", "Red")
    assert "was used at Mint" in str(table.refusal("Red", "deep-strike Bastion"))


@clause("vogen/spaceport-choice")
def test_the_deep_strike_is_not_banked():
    table = a_war(Red=[SPACEPORT, "Bastion"], Blue="Mint").turn().turn(Red="Mint", Blue="Bastion")
    table.do("Red", "deep-strike Bastion")
    assert "Deep Strike" not in table.items("Mint", "Red")


@clause("vogen/spaceport-choice", "vogen/garrison-game")
def test_a_stand_in_brings_no_deep_strike():
    table = a_war(Blue=SPACEPORT).turn(Red=HQ)
    table.do("Blue", f'stand-in "{HQ}" Blue')
    assert "Deep Strike" not in table.items(HQ, GARRISON)
    assert table.refusal("Blue", f'deep-strike "{HQ}"').clause == "vogen/spaceport-choice"


@clause("vogen/perks")
def test_a_side_that_shares_has_one_deep_strike_between_its_players():
    table = a_war(Red=SPACEPORT, Blue=["Mint", "Bastion"], house_rules=SHARED).turn(Red="Mint", Gold="Bastion")
    assert table.prompt("Gold", "spaceport").seats == ("Red", "Gold")
    table.do("Gold", "deep-strike Bastion")
    assert ("Deep Strike" in table.items("Bastion", "Gold"), "Deep Strike" in table.items("Mint", "Red")) == (
        True,
        False,
    )


@clause("vogen/battle", "vogen/palace-grounds")
def test_every_briefing_says_whether_the_city_rules_apply():
    table = a_war(Blue=["Bastion", GROUNDS]).turn(Red="Bastion", Gold=GROUNDS)
    assert {"Cities of Death", "Open ground"} & set(table.items("Bastion")) == {"Cities of Death"}
    assert {"Cities of Death", "Open ground"} & set(table.items(GROUNDS)) == {"Open ground"}


@clause("vogen/grounds-details")
def test_a_teammates_spaceport_is_no_near_miss_where_nobody_could_use_it():
    table = a_war(Gold=SPACEPORT, Blue=GROUNDS).turn(Red=GROUNDS)
    assert table.items(GROUNDS, "Red", near_misses=True) == {}
