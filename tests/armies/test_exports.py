import re

import pytest

from warassist.armies import read_list, read_list_text

APP = """Fen Levy (495 points)

Marsh Folk
Strike Force (2000 points)
Reed Cutters (2 Detachment Points)

CHARACTERS

Réeve’s Heir (95 points)
  • Warlord
  • 1x Bog sabre
    1x Flare gun
  • Enhancement: Heron Cloak

BATTLELINE

Pike Block (120 points)
  • 1x Corporal
    • 1x Bog sabre
      1x Whistle
  • 9x Pikeman
    • 8x Eel pike
      1x Net
      9x Knife

OTHER DATASHEETS

Peat Wagon (280 points)
  • 4x Swivel gun
    1x Ram

Exported with App Version: v9.9.9 (1), Data Version: v1
"""

TOURNAMENT = """+++++++++++++++++++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Marsh Folk
+ TOTAL ARMY POINTS: 495pts
+
+ ENHANCEMENT: Heron Cloak (on Char1: Réeve’s Heir)
& Lucky Eel (on Char1: Réeve’s Heir)
+ NUMBER OF UNITS: 3
+++++++++++++++++++++++++++++++++++++++++++++++

Char1: 1x Réeve’s Heir (95 pts): Warlord, Bog sabre, Flare gun
Enhancement: Heron Cloak (+20 pts)
Leading Pike Block

10x Pike Block (120 pts)
• 1x Corporal: Bog sabre, Whistle
• 9x Pikeman
    8 with Eel pike, Knife
    1 with Net, Knife
1x Peat Wagon (280 pts): 4x Swivel gun, Ram
"""

NEW_RECRUIT = """Marsh Folk - Fen Levy - [495 pts]

# ++ Army Roster ++ [495 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)
Detachment [2 Detachment Points]: Reed Cutters
Show/Hide Options

## Character [95 pts]
Réeve’s Heir [95 pts]: Warlord, Bog sabre, Flare gun, Heron Cloak [20 pts]

## Battleline [120 pts]
Pike Block [120 pts]:
• 1x Corporal [12 pts]: Bog sabre, Whistle
• 9x Pikeman: 8x Eel pike, 1x Net, Knife

## Vehicle [280 pts]
Peat Wagon [280 pts]: 4x Swivel gun, Ram

Created with newrecruit.eu v1.0
"""

BATTLESCRIBE = """++ Patrol (Marsh Folk) [25 PL, 495pts, 3CP] ++

+ Configuration [3CP] +

Battle Size [3CP]: Small

+ HQ [5 PL, 95pts] +

Réeve’s Heir [5 PL, 95pts, -1CP]: Bog sabre, Flare gun, Heron Cloak [20pts], Warlord

+ Troops [6 PL, 120pts] +

Pike Block [6 PL, 120pts]
. Corporal: Bog sabre, Whistle
. 9x Pikeman: 8x Eel pike, 9x Knife
. . 1x Net

+ Heavy Support [14 PL, 280pts] +

Peat Wagon [14 PL, 280pts]: 4x Swivel gun, Ram

++ Total: [25 PL, 3CP, 495pts] ++

Created with BattleScribe
"""

EXPORTS = pytest.mark.parametrize(
    "text", [APP, TOURNAMENT, NEW_RECRUIT, BATTLESCRIBE], ids=["app", "tournament", "new recruit", "battlescribe"]
)
LEVY = [("Réeve’s Heir", 1, 95), ("Pike Block", 10, 120), ("Peat Wagon", 1, 280)]


def units(army):
    assert army.warnings == []
    return [(unit.name, unit.models, unit.points) for unit in army.units]


@EXPORTS
def test_every_export_gives_the_same_units_and_total(text):
    army = read_list_text(text)
    assert (units(army), army.stated_points) == (LEVY, 495)
    assert [unit.character for unit in army.units] == [True, False, False]


@EXPORTS
def test_wargear_stays_with_the_models_that_carry_it(text):
    groups = [group for unit in read_list_text(text).units for group in unit.groups]
    assert [(group.name, set(group.wargear)) for group in groups] == [
        ("Réeve’s Heir", {"Bog sabre", "Flare gun", "Heron Cloak"}),
        ("Corporal", {"Bog sabre", "Whistle"}),
        ("Pikeman", {"8x Eel pike", "1x Net", "Knife"}),
        ("Peat Wagon", {"4x Swivel gun", "Ram"}),
    ]


@EXPORTS
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_encodings_line_endings_and_no_break_spaces_change_nothing(text, encoding):
    saved = text.replace(" ", "\u00a0").replace("\n", "\r\n").encode(encoding)
    assert read_list(saved) == read_list_text(text)


@EXPORTS
@pytest.mark.parametrize("change", [str.lower, str.upper, lambda text: re.sub("\n+", "\n", text)])
def test_letter_case_and_blank_lines_change_no_figure(text, change):
    assert [unit[1:] for unit in units(read_list_text(change(text)))] == [unit[1:] for unit in LEVY]


def test_the_title_names_the_list_and_headings_give_roles():
    army = read_list_text(APP)
    assert (army.name, [unit.role for unit in army.units]) == (
        "Fen Levy",
        ["Characters", "Battleline", "Other Datasheets"],
    )
    assert read_list_text(NEW_RECRUIT).units[2].vehicle


def test_a_translated_battle_size_is_not_a_unit():
    french = APP.replace("Strike Force (2000", "Force de Frappe (2 000").replace("CHARACTERS", "PERSONNAGES")
    army = read_list_text(french.replace("BATTLELINE", "LIGNE"))
    assert units(army) == LEVY
    assert army.units[0].character


def test_a_title_without_points_does_not_take_the_battle_size_for_its_total():
    army = read_list_text(APP.replace(" (495 points)", ""))
    assert (army.name, army.stated_points, units(army)) == ("Fen Levy", None, LEVY)


@pytest.mark.parametrize("total", ["1,495", "1.495", "1 495"])
def test_an_app_marks_thousands_to_suit_the_language(total):
    assert read_list_text(APP.replace("495", total)).stated_points == 1495


def test_a_sum_that_differs_from_the_title_is_flagged():
    army = read_list_text(APP.replace("495", "500"))
    assert army.warnings == ["The units add up to 495 points, but the list says 500."]


def test_attached_units_are_read_one_by_one():
    army = read_list_text(
        "Levy (215 Points)\n\nMarsh Folk\n\nATTACHED UNITS\n\nAttached unit 1\n\n"
        "Reeve (95 Points)\n• Attached as: Leader (Character)\n• 1x Bog sabre\n\n"
        "Pike Block (120 Points)\n• Attached as: Bodyguard (Battleline)\n"
        "• 1x Corporal\n◦ 1x Whistle\n• 9x Pikeman\n◦ 9x Eel pike\n• 1x Banner\n"
    )
    assert units(army) == [("Reeve", 1, 95), ("Pike Block", 10, 120)]
    assert [(unit.role, unit.character) for unit in army.units] == [("Character", True), ("Battleline", False)]


def test_models_are_still_found_when_a_web_page_strips_the_indents():
    army = read_list_text(re.sub("(?m)^ +", "", APP))
    assert [unit.models for unit in army.units] == [1, 10, 1]


@pytest.mark.parametrize(
    ("body", "models"),
    [
        ("  • 3x Mire Hound", 3),
        ("  • 3x Mire Hound\n    3x Teeth", 3),
        ("  • 1x Handler\n    1x Whip\n  • 4x Pup\n    4x Teeth", 5),
        ("  • 1x Handler\n  • 4x Mire Hound", 5),
        ("  • 4x Mire Hound\n  • 1x Handler", 5),
        ("  • 2x Hound cannon\n  • 4x Claw", 1),
    ],
)
def test_models_without_bulleted_wargear_are_told_by_name_or_layout(body, models):
    assert read_list_text(f"Mire Hounds (60 points)\n{body}").units[0].models == models


def test_bullets_that_could_be_models_or_wargear_are_flagged():
    army = read_list_text("Pike Block (120 points)\n• 1x Corporal\n• 1x Whistle\n• 9x Levyman\n• 9x Knife")
    assert "check the model count" in army.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "1x Wagon (200 pts)\nReeve (100 pts)\nSeer (100 pts)",
        "Wagon (200 pts)\n\nReeve (100 pts)\n\nSeer (100 pts)\n\nTotal: 400",
        "- Wagon (200 pts)\n- Reeve (100 pts)\n- Seer (100 pts)",
        "+ TOTAL ARMY POINTS: 400pts\n\nWagon (200 pts)\nReeve (100 pts)\nSeer (100 pts)",
    ],
)
def test_a_list_without_a_title_keeps_its_first_unit(text):
    assert units(read_list_text(text)) == [("Wagon", 1, 200), ("Reeve", 1, 100), ("Seer", 1, 100)]


@pytest.mark.parametrize("first", ["Levy (200 points)", "Levy - 1400 points", "Levy (200 points) second draft"])
def test_a_first_unit_that_may_be_the_title_is_flagged(first):
    army = read_list_text(f"{first}\nReeve (120 pts)\nSeer (80 pts)")
    assert len(army.units) == 3
    assert "may be the title" in army.warnings[0]


def test_two_units_of_equal_cost_are_not_a_title_and_its_list():
    assert units(read_list_text("Reeve (80 pts)\n\nSeer (80 pts)")) == [("Reeve", 1, 80), ("Seer", 1, 80)]


def test_added_models_are_not_taken_for_a_tournament_header():
    assert units(read_list_text("Reeve (80 pts)\n+ Squire: 20\n+ Page: 15")) == [("Reeve", 3, 115)]


def test_a_title_may_stand_above_a_tournament_header():
    army = read_list_text(f"Fen Levy (495 Points)\n\n{TOURNAMENT}")
    assert (army.name, units(army)) == ("Fen Levy", LEVY)


def test_units_can_be_typed_into_an_export():
    army = read_list_text(APP.replace("    1x Ram\n", "    1x Ram\n+ Stoker, 5\n5 x Warden, 30 each\n"))
    assert [(unit.models, unit.points) for unit in army.units[2:]] == [(2, 285), (5, 150)]


def test_a_stray_line_in_an_export_is_listed():
    army = read_list_text(APP.replace("BATTLELINE\n", "BATTLELINE\nask Sam about proxies\n"))
    assert [(unread.line, unread.text) for unread in army.unread] == [(16, "ask Sam about proxies")]


def test_a_unit_whose_models_outnumber_its_count_is_flagged():
    assert "says 8 models but lists 10" in read_list_text(TOURNAMENT.replace("10x Pike", "8x Pike")).warnings[0]
