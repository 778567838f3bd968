import pytest

from tests.board.builders import a_hex_map, a_map_of_squares
from warassist.board import sample_map
from warassist.board.files import map_file_of
from warassist.mapmaking.edits import changed
from warassist.mapmaking.hex_edits import without_hexes
from warassist.mapmaking.map_check import check_map
from warassist.mechanics.cartography import Severity
from warassist.rules import NAMES, rule_set

THREE = a_map_of_squares(West=["Middle"], Middle=["West", "East"], East=["Middle"])


def finding(words, map_file, rules=None, players=4):
    """The one that has these words, which must name each of its places."""
    (found,) = [each for each in check_map(map_file, rules and rule_set(rules), players) if words in each.text]
    assert all(place in found.text for place in found.places)
    return found


@pytest.mark.parametrize("name", NAMES)
def test_nothing_is_wrong_with_a_sample(name):
    assert check_map(map_file_of(sample_map(name)), rule_set(name), 4) == []


def test_each_island_is_named_but_not_the_mainland():
    map_file = without_hexes(a_hex_map(8, 1), [(2, 1), (6, 1)])
    assert [each.places for each in check_map(map_file)] == [("G1", "H1"), ("A1",)]
    assert finding("is an island", map_file).text.startswith("A1 ")


def test_a_one_way_link_is_a_warning():
    found = finding("from West to East is one-way", a_map_of_squares(West=["East"], East=[]))
    assert found.severity is Severity.WARNING


def test_every_fault_is_found_and_not_just_the_first():
    map_file = changed(THREE, {0: {"borders": ["Middle", "Atlantis"]}, 2: {"name": "West"}})
    faults = [each.text for each in check_map(map_file) if each.severity is Severity.FAULT]
    assert faults == [
        "Testland lists territory West more than once.",
        "Testland says that West borders 'Atlantis', which is not another of its territories.",
        "Testland says that Middle borders 'East', which is not another of its territories.",
    ]


def test_two_hexes_with_one_name():
    map_file = changed(a_hex_map(), {0: {"name": "Saltgate"}, 5: {"name": "SALTGATE"}})
    assert finding("same name, Saltgate", map_file).places == ("A1", "B2")


def test_a_terrain_or_a_mark_that_means_nothing():
    map_file = changed(THREE, {0: {"terrain": "lava"}, 1: {"mark": "story"}})
    assert finding("“lava”", map_file).places == ("West",)
    assert finding("“story”", map_file, "advanced", 2).places == ("Middle",)


def test_starting_owners_that_do_not_match_the_players():
    map_file = changed(THREE, {0: {"owner": 1}, 2: {"owner": 3}})
    assert finding("nobody to start at", map_file, "advanced", 2).places == ("East",)
    assert finding("none to number 2", map_file, "advanced", 2)


def test_whatever_would_stop_a_campaign_being_founded_is_a_fault():
    assert finding("too few territories for 4 capitals", THREE, "advanced").severity is Severity.FAULT
    assert finding("Culdor is played on hexes", THREE, "culdor").severity is Severity.FAULT


def test_too_few_base_sites_for_culdor():
    found = finding("too few base sites for 2 players", a_hex_map(4, 3), "culdor", 2)
    assert (found.places, found.severity) == (("B2", "C2"), Severity.FAULT)
    assert not [each for each in check_map(a_hex_map(8, 3), rule_set("culdor"), 2) if "base sites" in each.text]


def test_culdors_last_target_needs_150_vp_on_the_map():
    map_file = changed(a_hex_map(14, 10), {0: {"mark": "story"}, 1: {"mark": "expansion"}})
    assert "is worth 149" in finding("150 VP, is out of reach", map_file, "culdor", 2).text
    assert check_map(changed(map_file, {2: {"mark": "expansion"}}), rule_set("culdor"), 2) == []


def test_advanced_capitals_that_touch_or_share_an_owner():
    map_file = changed(THREE, {at: {"mark": "capital", "owner": 1} for at in (0, 1)})
    assert finding("border each other", map_file, "advanced", 2).places == ("West", "Middle")
    assert finding("only one of the capitals", map_file, "advanced", 2).places == ("West", "Middle")


def test_a_ladder_hex_with_no_holder():
    map_file = changed(a_hex_map(3, 1), {0: {"owner": 1}, 1: {"owner": 2}})
    assert finding("never be attacked", map_file, "ladder", 2).places == ("C1",)


def test_endurance_has_only_two_bases():
    assert (
        len(finding("two sides", changed(THREE, {at: {"mark": "base"} for at in range(3)}), "endurance", 2).places) == 3
    )


def test_vogens_target_starts_and_named_places():
    map_file = changed(THREE, {0: {"mark": "palace", "value": 29.5}, 1: {"mark": "palace", "value": 29.5}})
    assert "59½" in finding("60 VP, is out of reach", map_file, "vogen", 2).text
    assert finding("too few starts for 2 players", map_file, "vogen", 2).places == ("East",)
    assert finding("each marked as Palace of Peace", map_file, "vogen", 2).places == ("West", "Middle")
    assert finding("no Fortification", changed(THREE, {2: {"mark": "harikons-gate"}}), "vogen", 2).places == ("East",)
