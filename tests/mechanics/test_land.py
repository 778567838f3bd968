from tests.mechanics.builders import a_map, a_war
from warassist.mechanics import land


def test_starting_owners_are_numbered_in_the_order_of_entry_and_spare_numbers_are_ignored():
    assert land.starting_owners(a_map("2013"), ["Red", "Blue"]) == {"A1": "Blue", "C1": "Red"}


def test_a_frontier_is_every_neighbour_that_is_not_the_player_s_own():
    war = a_war(Red="B1 C1 F1", Blue="D1")
    assert land.frontier(war, "Red") == ["A1", "D1", "E1", "G1"]
    assert land.unowned(war) == ["A1", "E1", "G1"]


def test_a_rival_s_place_breaks_a_connection():
    assert land.connected(a_war(Red="A1 B1 D1", Blue="C1"), "Red", "A1") == {"A1", "B1"}


def test_the_farthest_place_is_measured_from_the_nearest_that_is_taken():
    board = a_map("0000000")
    assert land.farthest(board, board, ["A1"]) == "G1"
    assert land.farthest(board, board, ["A1", "G1"]) == "D1"


def test_a_player_who_is_knocked_out_loses_their_land():
    war = a_war(Red="A1 B1", Blue="G1")
    land.knock_out(war, "Red")
    assert (war.owners, war.in_play, list(land.land_faults(war))) == ({"G1": "Blue"}, ["Blue"], [])


def test_land_off_the_map_or_held_by_a_player_who_is_out_is_a_fault():
    war = a_war(Red="A1", Blue="G1 Z9")
    war.players["Red"].out = True
    assert [fault.split()[0] for fault in land.land_faults(war)] == ["A1", "Z9"]
