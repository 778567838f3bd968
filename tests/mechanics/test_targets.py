from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from warassist.errors import BadInput
from warassist.mechanics.targets import Target, Targets, read_targets

GUARDS = Target(name="Road Guards", models=10, wounds=20, save=5)
WARDEN = Target(name="Warden", wounds=5, save=3, character=True)


def names(text):
    return [target.name for target in read_targets(text)]


@pytest.mark.parametrize("typed", ["3", " 3\r\n", "3 units", "3 Targets", "3 enemy units", "x3", "\uff13"])
def test_a_count_gives_that_many_numbered_units(typed):
    assert names(typed) == ["Unit 1", "Unit 2", "Unit 3"]


def test_an_empty_box_has_no_targets():
    assert read_targets(" \n\t\n") == []


@pytest.mark.parametrize(
    "typed",
    [
        "10x Road Guards, 20 wounds, 5+",
        "10 Road Guards 20W 5+",
        "10xRoad Guards; W20; Sv5+",
        "Road Guards x10 - 20 wounds - 5+ save",
        "Road Guards (10 models, 2 wounds each, save 5)",
        "Road Guards: models: 10, wounds: 20, save: 5+",
        "10 × Road Guards, T3, W2, WS4+, BS 3+, Sv 5+, Ld7+",
        "Road Guards, 10 x 2 wounds, 5+",
        "- 10x Road Guards (120 pts), 20 wounds, 5+",
        "1. 10X Road Guards [120 points] 20 WOUNDS 5+",
        "Road Guards\t10 models\t20 wounds\t5+\t",
        "\ufeff10x\u00a0Road\u00a0Guards,\u200b 20\u00a0wounds, 5+\r\n",
        '"10x Road Guards","20 wounds","5+"',
    ],
)
def test_a_unit_is_read_however_it_is_typed(typed):
    assert read_targets(typed) == [GUARDS]


@pytest.mark.parametrize(
    "typed",
    ["Warden, 5W, 3+, character", "Warden (Character) 5W 3+", "Character: Warden, 5W, 3+", "Warden 5W 3+ character"],
)
def test_a_character_is_marked_by_the_word(typed):
    assert read_targets(typed) == [WARDEN]


@pytest.mark.parametrize(
    "name", ["XV8 Crisis", "9th Company", "Squad 2", "X4 Gunship", "Mk3 Walker", "D’Arcé", "Mob (left)", "Charnel Host"]
)
def test_a_name_is_kept_whole_with_or_without_numbers_around_it(name):
    assert read_targets(name) == [Target(name=name)]
    assert read_targets(f"3 {name}, 9 wounds") == [Target(name=name, models=3, wounds=9)]


def test_a_number_that_starts_a_name_stays_when_the_models_are_given():
    assert read_targets("101 Airborne, 10 models") == [Target(name="101 Airborne", models=10)]


@pytest.mark.parametrize(
    ("saves", "taken"),
    [
        ("3+/4++", 3),
        ("6+, 4++", 4),
        ("4++", 4),
        ("4+ invuln, 2+", 2),
        ("5+, invulnerable save 4+", 4),
        ("5+ FNP, 6+", 6),
        ("6+ FNP 5+", 6),
        ("6+/5+++", 6),
    ],
)
def test_the_better_of_armour_and_invulnerable_is_the_save(saves, taken):
    assert read_targets(f"Tank, {saves}") == [Target(name="Tank", save=taken)]


@pytest.mark.parametrize(
    "pasted",
    [
        "Name\tModels\tWounds\tSave\tCharacter\r\nRoad Guards\t10\t20\t5+\t\r\nWarden\t1\t5\t3+\tyes\r\n",
        "Targets;;;;;\n\nUnit;Points;Sv;Qty;W;Char\nRoad Guards;120;5;10;2;FALSE\n;;;;;\nWarden;80;3;1;5;TRUE",
        'size,name,wounds,save,character\n10.0,"Road Guards",20 wounds,5+,no\n,Warden,5,3+/4++,x',
        "| Unit | Wounds | Sv | Char |\n|---|---|---|---|\n| 10x Road Guards | 20 | 5+ | - |\n| Warden | 5 | 3+ | y |",
    ],
)
def test_spreadsheet_cells_are_read_by_their_header_row(pasted):
    assert read_targets(pasted) == [GUARDS, WARDEN]


def test_a_line_that_ends_in_a_colon_is_a_heading():
    assert names("Round 3 targets:\n\n- Tank\n- Mob\nIn reserve:\n- Bikes") == ["Tank", "Mob", "Bikes"]


def test_wargear_after_a_cost_is_not_read_as_the_units_numbers():
    pasted = "Char1: 1x Warden (80 pts): 2x Pistol\nTank [100 pts]: 4x Gun, Smoke"
    assert read_targets(pasted) == [Target(name="Warden", character=True), Target(name="Tank")]


def test_a_costly_unit_is_a_target_once_the_line_says_more():
    assert read_targets("Colossus, 40 wounds (800 pts)") == [Target(name="Colossus", wounds=40)]


def test_units_with_one_name_are_numbered():
    assert names("Mob\nTank\nMob") == ["Mob (1)", "Tank", "Mob (2)"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Tank\n\nMob, 10", "Line 3: is 10 wounds or models"),
        ("Mob (10)", "is 10 wounds or models"),
        ("Mob\t10\t20", "is 10 wounds or models"),
        ("3x Suits, 4W", "is 4 for each model or for all 3"),
        ("5x Guards, 2 wounds", "is 2 for each model or for all 5"),
        ("Guards, 2 wounds each", "need the number of models"),
        ("Tank, 10 wounds, 12W", "given twice"),
        ("Mob, Tank, Bikes", "cannot read “Tank”"),
        ("Mob, 10 wounds; Tank, 12 wounds", "cannot read “Tank”"),
        ("Tank, 2.5 wounds", "cannot read “2.5 wounds”"),
        ("Tank 8/11 wounds", "cannot read “Tank 8/11 wounds”"),
        ("Tank, -3 wounds", "cannot read"),
        ("Tank 3+ 4+", r"cannot read “4\+”"),
        ("2x10 Guards", "cannot read “2x10 Guards”"),
        ("Name,Wounds\nTank,11,3+", "Line 2 has more cells"),
        ("Mob, 10 wounds\nName,Wounds\nTank,11", "Line 2: cannot read “Wounds”"),
        ("Name,Wounds\n,11", "Line 2 has no name"),
        ('Name,Wounds\n"Big\nTank",11', "Line 2 has a quote"),
    ],
)
def test_what_could_be_read_two_ways_is_refused_with_its_line(typed, message):
    with pytest.raises(BadInput, match=message):
        read_targets(typed)


@pytest.mark.parametrize(
    ("pasted", "line"),
    [
        ("Spring List (1995 points)\nWarden (65 points)", 1),
        ("Liste 2 (1.995 Points)\nWarden (65 points)", 1),
        ("Warden (65 points)\nForce de Frappe (2\u00a0000 points)", 2),
        ("Road Wardens - Spring - [2000 pts]\nWarden [65 pts]", 1),
        ("Road Wardens\nWarden (65 points)\nTank (100 points)", 1),
        ("Warden\nOTHER DATASHEETS\nTank", 2),
        ("Guards (100 points)\n  • 4x Guard", 2),
        ("Guards [100 pts]\n• 5x Guard: Rifle", 2),
        ("Guards\n\t4x Rifle", 2),
        ("Warden [65 pts]\n## Vehicle [100 pts]", 2),
        ("+++++\n+ TOTAL ARMY POINTS: 495pts\n+++++\n10x Guards (100 pts)", 2),
        ("Char1: 1x Warden (80 pts)\nEnhancement: Old Sword (+20 pts)", 2),
        ("Round 3 targets\n\nTank\nMob", 1),
        ("Unit\nTank\nMob", 1),
        ("Name,Wounds\nTank,11\nTotal,11", 3),
    ],
)
def test_a_title_a_heading_or_wargear_never_becomes_a_target(pasted, line):
    with pytest.raises(BadInput, match=f"Line {line}: .*(whole army|heading)"):
        read_targets(pasted)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("0", "from 1 to 200 targets"),
        ("201", "from 1 to 200 targets"),
        ("Mob\n" * 201, "from 1 to 200 targets"),
        ("a" * 50_001, "50,000 characters"),
        ("101x Mob", "Line 1: Models .* 100"),
        ("Tank, 0 wounds", "Line 1: Wounds .* 1"),
        ("Tank, 1001 wounds", "Line 1: Wounds .* 1,000"),
        ("Tank, 1+", "Line 1: Save .* 2"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_past_a_limit_is_refused_with_the_limit(typed, message):
    with pytest.raises(BadInput, match=message):
        read_targets(typed)


PIECES = [*' \n\t,;:()[]"+-/x', "Mob", "Name", "Wounds", "W", "1", "2", "10", " pts", " each", "character"]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_is_refused_or_gives_targets_that_a_command_accepts(text):
    targets = []
    with suppress(BadInput):
        targets = read_targets(text)
    assert not targets or TypeAdapter(Targets).validate_python([each.model_dump() for each in targets])


def test_a_command_refuses_two_targets_with_one_name():
    with pytest.raises(ValidationError, match="a name of its own"):
        TypeAdapter(Targets).validate_python([WARDEN, WARDEN])
