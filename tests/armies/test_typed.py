import pytest

from warassist.armies import ModelGroup, read_list_text
from warassist.errors import BadInput

CAPTAIN = "Reeve, 80 pts\n"


def only_unit(text):
    army = read_list_text(text)
    assert army.warnings == []
    [unit] = army.units
    return unit


@pytest.mark.parametrize(
    "line",
    [
        "10 x Pikeman, 12 each",
        "10x Pikeman, 12 pts each",
        "10xPikeman; 12 EACH",
        "10 × Pikeman @ 12",
        "10 Pikeman at 12 points each",
        "10\u00a0x\u00a0Pikeman,\u00a012\u00a0each",
        "Pikeman x10 - 12 per model",
        "Pikeman, 10 models, 120 total",
        "Pikeman: 10 models, total 120",
        "10 x Pikeman, 120 points",
        "10 x Pikeman (12 pts each)",
        "10 Pikeman (120 pts)",
        "Pikeman (10) (120 pts)",
        "Pikeman (10 models, 120 pts)",
        "```10 x Pikeman, 12 each```",
        "\x1b[32m10 x Pikeman, 12 each\x1b[0m",
        "10 x Pikeman, 12 each = 120",
        "10 x Pikeman, 12 each, 120 pts",
        "- 10 x Pikeman, 12 each.",
        "1. 10 x Pikeman, 12 each",
        "10 x Pikeman\t12 each",
        '"10 x Pikeman, 12 each"',
    ],
)
def test_a_squad_can_be_typed_in_many_ways(line):
    unit = only_unit(line)
    assert (unit.name, unit.points, unit.groups) == (
        "Pikeman",
        120,
        (ModelGroup(name="Pikeman", count=10, points_each=12),),
    )


@pytest.mark.parametrize(
    "facts", ["T4, W2, 3+", "t4 w2 sv3+", "toughness 4, 2 wounds, 3+ save", "(T4, 2W, save 3)", "T 4 W 2 3+"]
)
def test_toughness_wounds_and_the_save_are_optional_facts(facts):
    [group] = only_unit(f"5 x Warden, 30 each, {facts}").groups
    assert (group.toughness, group.wounds, group.save, group.wargear) == (4, 2, 3, ())


@pytest.mark.parametrize(
    ("line", "character", "vehicle"),
    [
        ("Reeve, 80, character", True, False),
        ("Reeve (character) 80 pts", True, False),
        ("Reeve (80 pts), HQ", True, False),
        ("Wagon, 80 pts, Vehicle", False, True),
        ("Vehicle Hunter, 80", False, False),
    ],
)
def test_a_unit_can_be_marked_as_a_character_or_a_vehicle(line, character, vehicle):
    unit = only_unit(line)
    assert (unit.points, unit.character, unit.vehicle) == (80, character, vehicle)


@pytest.mark.parametrize("name", ["T9 Crawler", "Xebec", "2nd Lancers", "Squad 2", "Total Eclipse", "Reeve (mounted)"])
def test_a_name_may_look_like_a_fact(name):
    assert only_unit(f"{name}, 90 pts").name == name


def test_other_words_are_wargear():
    [group] = only_unit("5 x Warden, 30 each, halberd, 2x net").groups
    assert group.wargear == ("halberd", "2x net")


def test_a_line_that_starts_with_a_plus_adds_models_to_the_unit_above():
    unit = only_unit("9 x Pikeman, 12 each\n+ Corporal, 20, W2\n+ 2 x Drummer, 5 each")
    assert (unit.name, unit.models, unit.points) == ("Pikeman", 12, 138)
    assert [(group.points_each, group.wounds) for group in unit.groups] == [(12, None), (20, 2), (5, None)]


def test_models_added_under_an_unread_line_do_not_join_an_earlier_unit():
    army = read_list_text(CAPTAIN + "9 x Pikeman\n+ Corporal, 20")
    assert (army.points, [unread.line for unread in army.unread]) == (80, [2, 3])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("10 x Pikeman, 12", "each model or for all 10"),
        ("10 x Pikeman, 12 pts", "each model or for all 10"),
        ("Colossus, 1.234 pts", "thousands or decimals"),
        ("10 x Pikeman, 12.5 each", "not a whole number"),
        ("10 x Pikeman, 12,5 each", "not a whole number"),
        ("10 x Pikeman, -12 each", "not a whole number"),
        ("Pikeman,10,120", "no label"),
        ("Pikeman\t10\t12", "header row"),
        ("10 x Pikeman", "no cost"),
        ("Pikeman (10)", "no cost"),
        ("=" * 1_990 + "a", "no cost"),
        ("remember the dice", "no cost"),
        ("0 x Pikeman, 12 each", "from 1 to 1,000"),
        ("5000 x Pikeman, 1 each", "from 1 to 1,000"),
        ("Colossus, 999999 pts", "from 0 to 100,000"),
        ("Wagon, 80 pts, T99", "Toughness"),
        ("5 x Warden, 30 each, 5 x Pikeman, 12 each", "own line"),
        ("x" * 2_001, "longer than"),
    ],
)
def test_an_unclear_line_is_left_out_with_its_number_and_the_cause(line, cause):
    army = read_list_text(f"{CAPTAIN}\n{line}")
    [unread] = army.unread
    assert (army.points, unread.line) == (80, 3)
    assert cause in unread.why


@pytest.mark.parametrize("part", ["4++", "5+ invulnerable", "inv 5+"])
def test_an_invulnerable_save_is_not_taken_for_armour(part):
    army = read_list_text(f"Reeve, 80 pts, {part}")
    assert army.units[0].groups[0].save is None
    assert part in army.warnings[0]


def test_a_total_that_disagrees_with_the_cost_of_each_wins_and_is_flagged():
    army = read_list_text("10 x Pikeman, 12 each, 135 total")
    assert (army.points, army.units[0].groups[0].points_each) == (135, None)
    assert "120, not 135" in army.warnings[0]


def test_a_typed_list_may_have_a_title_headings_and_a_total():
    army = read_list_text("Fen Levy\n\nHQ\nReeve, 80\nThe big guns:\nBombard, 1,100 pts\nTotal: 1,200")
    assert (army.name, [unit.role for unit in army.units]) == ("Fen Levy", ["HQ", "The big guns"])
    assert army.warnings == ["The units add up to 1180 points, but the list says 1200."]


def test_only_the_first_line_without_a_cost_is_a_title():
    army = read_list_text("Fen Levy\nReeve\n10 x Pikeman, 12 each")
    assert [unread.text for unread in army.unread] == ["Reeve"]


def test_a_long_name_is_cut_to_60_characters():
    assert only_unit("a" * 100 + ", 5").name == "a" * 59 + "…"


@pytest.mark.parametrize("text", ["", " \n", "hello", "10 x Pikeman, 12"])
def test_text_with_no_unit_is_refused(text):
    with pytest.raises(BadInput, match="no unit"):
        read_list_text(text)


def test_a_small_cost_for_several_models_is_their_total_but_is_queried():
    army = read_list_text("5 x Pikeman, 30 pts\n5 x Archer, 30 total\n5 x Knight, 150 pts")
    assert [unit.points for unit in army.units] == [30, 30, 150]
    assert [(each.line, each.why) for each in army.unread] == [
        (1, "30 was read as the cost of all 5; write “each” or “total” after it")
    ]
