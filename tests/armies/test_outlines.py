"""Telling models from wargear, in the layouts that list builders write."""

import pytest

from warassist.armies import read_list, read_list_text
from warassist.errors import BadInput

CLEAR = {
    "indents lost": ("Guard (90 pts)\n• 1x Chief\n• 1x Maul\n• 9x Warden\n• 2x Axe\n7x Sling", [1, 9]),
    "one indent": ("Guard (90 pts)\n  • 1x Chief\n  • 1x Maul\n    1x Net\n  • 4x Warden\n  • 4x Axe", [1, 4]),
    "indents lost, a banner first": ("Guard (90 pts)\n• 1x Flag\n• 3x Warden\n• 3x Axe\n3x Net", [3]),
    "indents lost, one weapon each": ("Imps (90 pts)\n• 10x Imp\n• 10x Imp claws", [10]),
    "bullets lost": ("Imps [90 pts]\n10x Imps\nWeapons: Claws x10", [10]),
    "counts without x": ("Guard [90 pts]\n\t• 1 Chief with Maul and Net\n\t• 4 Wardens with Axe", [1, 4]),
    "wargear without x": ("Wagon [90 pts]\n\t• 2 Cannons, Ram and Lamp with wick", [1]),
    "bundled wargear": ("Wagon (90 pts)\n • 2 guns\n   • 2x Gun\n • Ram and net\n   • Ram\n   • Eel net", [1]),
    "an option that holds models": ("Imps [90pts]\n. B: 7 knives\n. . 7x Imp: 7x Knife\n. Brute w/ club", [7, 1]),
    "a size that holds models": ("Guard [90pts]\n. 1 Chief and 9 Wardens\n. . Chief: Maul\n. . 9x Warden: Axe", [1, 9]),
    "a model with no options": ("Pike Squad [90pts]\n. 4x Pikeman: 4x Pike\n. Corporal", [4, 1]),
    "a model with no wargear": ("Imps [90 pts]:\n• 2x Overseer\n• 8x Imp: Claws", [2, 8]),
    "a squad with wargear of its own": ("Guard [90 pts]: Flag\n• 1x Chief: Maul\n• 4x Warden: Axe", [1, 4]),
    "a model named for its gun": ("Mortar Squad [90pts]\n. 3x Mortar Team: 3x Mortar", [3]),
    "models after the colon": ("Bog Boyz [4 PL, 90pts]: 5x Boy, 5x Fangs", [5]),
    "models after the colon and beneath": ("Imps [90pts]: 9x Imp\n. Overseer: Whip", [1, 9]),
    "a longer name after the colon": ("Gnats [90pts]: 3x Gnat Swarm", [3]),
    "a namesake gun after the colon": ("Mortar Wagon [90pts]: 2x Mortar", [1]),
    "a hero's options": ("+ HQ +\nReeve [90pts]\n. Relic: Lamp\n. Trait: Sly", [1]),
    "dashes under a typed line": ("20 Imps [150 pts]\n- Pikes\n- Musician", [20]),
    "models under a typed line": ("Guard - 90 pts\n • 1x Chief\n   • 1x Maul\n • 4x Warden\n   • 4x Axe", [1, 4]),
}


@pytest.mark.parametrize(("text", "counts"), CLEAR.values(), ids=CLEAR)
def test_a_layout_that_shows_its_models_is_read_without_a_warning(text, counts):
    army = read_list_text(text)
    assert ([[group.count for group in unit.groups] for unit in army.units], army.warnings) == ([counts], [])


@pytest.mark.parametrize(
    "text", ["Imps (90 pts)", "Guard (90 pts)\n• 9 Wardens", "Reeve [90 pts]: Maul\n• 2x Otter: Teeth"]
)
def test_a_unit_whose_models_are_in_doubt_is_flagged(text):
    [unread] = read_list_text(text).unread
    assert (unread.line, unread.why.endswith("check the model count")) == (1, True)


PAGE = (
    '<html><head><style>p {}</style></head><body><h1>Levy [200pts]</h1><ul><li class="force"><h2>Patrol [200pts]</h2>'
    '<ul><li class="category"><h3>HQ [80pts]</h3><ul><li class="rootselection"><h4>Doctrine</h4></li>'
    '<li class="rootselection"><h4>Reeve [80pts]</h4><p><span>Selections:</span> Maul</p><br></li></ul></li>'
    '<li class="category"><h3>Troops</h3><ul><li class="rootselection"><h4>Imps [120pts]</h4>'
    "<ul><li><h4>10x Biter [120pts]</h4></li></ul></li></ul></li></ul></li></ul></body></html>"
)
IMPS = "Imps (120 pts)\n• 10x Imp"
LISTS = {
    "settings": f"Levy [200 points]\nMarsh Folk\nBattle Size: Raid (1000 point limit)\n\nReeve (80 pts)\n{IMPS}",
    "errors": f"Levy (200 points)\n\nMarsh Folk\nERRORS\n• Pick a general.\n\nHQ\nReeve (80 pts)\n{IMPS}",
    "subtotal": f"Levy\n\n----Attached Unit A [200 pts]----\nReeve (80 pts)\n{IMPS}\nTotal: 200",
    "own heading": "Levy [200 points]\nDetachment: Host\nReeve's Crew\n  Reeve (80 pts)\nRabble\n  10x Imps (120 pts)",
    "no pts": "Levy 200/500 pts\n\nMarsh Folk\nDrops: 2\n\nRegiment 1\nReeve (80)\nRegiment 2\n10x Imps (120)",
    "bare cost": "Levy\nReeve 80\n10 x Imps, 12 each\nTotal 200",
    "upgrades to add": "Levy\nReeve ... 74 pts\n  Maul +6\nImps (10) ... 111 pts\n  Net +9 pts\nTotal 200",
    "upgrades included": "Levy\nReeve ... 80 pts\n  Maul +6\nImps (10) ... 120 pts\nTotal 200",
    "markdown": "# Levy\n\n|Unit|Models|Pts|\n|-|-|-|\n|**Reeve**|1|80|\n|Imps|10|120|\n|**Total**||**200**|",
    "web page": PAGE,
}


@pytest.mark.parametrize("text", LISTS.values(), ids=LISTS)
def test_what_stands_around_the_units_is_not_read_as_one(text):
    army = read_list_text(text)
    assert (army.name, army.stated_points, army.warnings) == ("Levy", 200, [])
    assert [(unit.name, unit.models, unit.points) for unit in army.units] == [("Reeve", 1, 80), ("Imps", 10, 120)]


def test_a_bare_cost_can_end_the_first_line_but_a_year_or_a_single_digit_is_no_cost():
    assert [unit.points for unit in read_list_text("Reeve 100\nSeer 65, character").units] == [100, 65]
    army = read_list_text("Levy 2024\nReeve 100\nSquad 2")
    assert (army.name, army.points, [unread.line for unread in army.unread]) == ("Levy 2024", 100, [3])


def test_any_other_web_page_is_refused_with_what_to_do():
    with pytest.raises(BadInput, match=r"web page.*Paste"):
        read_list(b"<!DOCTYPE html><html><p>Reeve, 80</p></html>")
