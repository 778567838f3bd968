"""Culdor's strikes, nuke and heroes at the table. Blue's Naval Ops is at J2, and their Armory at J3."""

import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks
from tests.tables import ids, unused, wounds_left
from warassist.mechanics.table.odds import prospects
from warassist.mechanics.table.rules import find_setting, tabletop
from warassist.rules.culdor.state import Nuke


def top_of(war):
    return tabletop(war.state, find_setting(war.state, war.state.battles[0].place))


def with_armies(hex="G7", arsenals="C5 C6"):
    war = a_war()
    war.give_bx("Red", "arsenal", arsenals)
    red_attacks(hex, war)
    war.do("Red", f"table-army {hex} Red", units=[{"name": "Captain", "wounds": 5, "character": True}])
    war.do("Blue", f"table-army {hex} Blue", units=[{"name": "Wagon", "wounds": 16}])
    return war


def gone_off():
    war = with_armies()
    war.do("Red", "table-use G7 Red/marker")
    war.do("Blue", "table-round G7 2")
    war.do("Red", "table-use G7 Red/roll/nuke/2", dice=[6])
    return war


@clause("culdor/nuke")
@pytest.mark.parametrize("typed", [False, True])
def test_a_captain_who_lost_4_of_5_wounds_to_a_strike_is_certain_to_die_in_the_nuke(typed):
    war = gone_off()
    captain = ids(top_of(war).table)["Captain"]
    if typed:
        war.do("Blue", "strike G7", strike="naval", targets=[{"name": "captain"}], dice=[4, 4])
    else:
        war.do("Blue", "table-use G7 Blue/naval", damage={captain: 4})
    top = top_of(war)
    assert wounds_left(top.table)["Captain"] == 1
    assert [each.destroyed for each in prospects(top, "Red", top.ability("Red/blast/2").attack, {}, {})] == [0, 1]
    war.do("Red", "table-use G7 Red/blast/2", dice=[3, 1])
    war.do("Red", "table-round G7 3")
    war.do("Red", "table-use G7 Red/fallout/3", dice=[2])
    assert wounds_left(top_of(war).table) == {"Captain": 0, "Wagon": 11}


@clause("culdor/nuke-countdown")
def test_missed_turns_of_the_countdown_fall_due_one_by_one_and_the_choice_comes_in_the_fourth():
    war = with_armies()
    war.do("Red", "table-use G7 Red/marker")
    assert unused(top_of(war)) == []
    war.do("Red", "table-round G7 4")
    for round, face in (2, 5), (3, 4):
        assert unused(top_of(war)) == [f"Red/roll/nuke/{round}"]
        war.do("Red", f"table-use G7 Red/roll/nuke/{round}", face=face)
    assert unused(top_of(war)) == ["Red/roll/nuke/4", "Red/detonate/nuke/4", "Red/call-off/nuke/4"]
    war.do("Red", "table-use G7 Red/call-off/nuke/4")
    war.do("Red", "table-round G7 5")
    assert (unused(top_of(war)), war.state.players["Red"].nuke) == ([], Nuke.SPENT)


@clause("culdor/nuke-kept")
def test_taking_back_the_marker_gives_back_the_nuke_but_not_once_it_has_been_rolled_for():
    war = gone_off()
    marker, roll = (each.id for each in top_of(war).table.entries)
    assert "Take back “Nuke” first" in str(war.refusal("Red", "table-take-back G7", entry=marker))
    for entry in roll, marker:
        war.do("Red", "table-take-back G7", entry=entry)
    assert war.state.players["Red"].nuke is Nuke.READY


@clause("culdor/devastating", "culdor/sustained")
@pytest.mark.parametrize(("hex", "strike"), [("J2", "devastating"), ("J3", "sustained")])
def test_a_defenders_bombardment_is_due_in_every_round_and_a_missed_one_stays_due(hex, strike):
    war = with_armies(hex)
    war.do("Red", f"table-round {hex} 3")
    war.do("Blue", f"table-use {hex} Blue/{strike}/2", dice=[5, 2])
    assert unused(top_of(war)) == [f"Blue/{strike}/1", f"Blue/{strike}/3"]
    assert wounds_left(top_of(war).table) == {"Captain": 3, "Wagon": 16}


@clause("culdor/bx-bombardment")
def test_an_arsenal_in_range_is_due_once_whichever_way_it_is_entered():
    war = with_armies(arsenals="C5 D5 E6")
    war.do("Red", "table-round G7 2")
    assert unused(top_of(war)) == ["Red/arsenal"]
    war.do("Red", "strike G7", strike="arsenal", targets=[{"name": "Wagon"}], dice=[4, 3])
    assert (unused(top_of(war)), wounds_left(top_of(war).table)["Wagon"]) == ([], 13)


def test_a_typed_strike_adds_the_targets_that_the_table_lacks():
    war = with_armies()
    war.do("Red", "strike G7", strike="naval", targets=[{"name": "Bikes", "wounds": 9}], dice=[4, 2])
    assert wounds_left(top_of(war).table) == {"Captain": 5, "Wagon": 16, "Bikes": 7}


@clause("culdor/xp-per-round")
def test_the_result_starts_from_the_kills_that_were_ticked_and_from_a_destroyed_unit_of_the_heros_name():
    war = with_armies()
    war.do("Red", "name hero Captain")
    war.do("Red", "table-use G7 Red/assist/Captain/1")
    war.do("Red", "table-use G7 Red/kill/Captain/1")
    war.do("Red", "table-round G7 3")
    war.do("Red", "table-use G7 Red/assist/Captain/3")
    war.do("Blue", "table-damage G7", unit=ids(top_of(war).table)["Captain"], wounds=5)
    deeds = {"player": "Red", "name": "Captain", "rounds": ["kill", "none", "assist"], "survived": False}
    assert top_of(war).result == {"deeds": [deeds]}


def test_a_result_can_give_the_games_score_and_warns_if_the_winner_scored_less():
    war = red_attacks("G7")
    war.gm("result G7 attacker attacker_score=41 defender_score=60")
    assert "The game's score: Red 41, Blue 60." in war.said()
    assert "The result does not follow the game's score." in war.said()
    assert war.owner("G7") == "Red"


@clause("culdor/nuke-kept")
@pytest.mark.parametrize("held", [Nuke.NONE, Nuke.SPENT])
def test_taking_back_a_marker_that_the_gm_allowed_gives_the_player_no_nuke(held):
    war = a_war()
    red_attacks("G7", war)
    war.state.players["Red"].nuke = held
    war.do("gm", "place-nuke G7 player=Red", override="a story's gift")
    war.do("gm", "table-take-back G7", entry=top_of(war).table.entries[0].id)
    assert war.state.players["Red"].nuke is held


@clause("culdor/sustained")
def test_taking_back_every_sustained_bombardment_leaves_the_lord_of_war_to_be_decided():
    war = with_armies("J3")
    war.do("Red", "table-round J3 2")
    for round in 1, 2:
        war.do("Blue", f"table-use J3 Blue/sustained/{round}", damage={})
    for entry in list(top_of(war).table.entries):
        assert war.state.battles[0].lord_of_war is False
        war.do("Blue", "table-take-back J3", entry=entry.id)
    assert war.state.battles[0].lord_of_war is None
