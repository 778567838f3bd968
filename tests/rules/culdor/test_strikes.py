"""Strikes as a campaign allows and records them. Dice are typed hit rolls first, then damage, then saves."""

import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks
from tests.tables import damage_of

SQUAD = [{"name": "Squad"}]
PAIR = [{"name": "First"}, {"name": "Second"}]


def wounds(war):
    (table,) = war.state.tables.values()
    return damage_of(table, table.entries[-1])


def red_attacks_with(kind, hexes):
    war = a_war()
    war.give_bx("Red", kind, hexes)
    return red_attacks("C7", war)


@clause("culdor/naval-stratagem")
def test_a_naval_bombardment_does_d6_on_a_4_up_with_saves_and_spares_exempt_units():
    war = red_attacks("G7")
    targets = [{"name": "Missed"}, {"name": "Engaged", "exempt": True}, {"name": "Hit", "save": 3}]
    war.do("Red", "strike G7 strike=naval", targets=targets, dice=[3, 4, 4, 1, 2, 3, 6])
    assert wounds(war) == {"Missed": 0, "Hit": 2}
    assert "Pay before the battle, used or not" in war.items("Red")["Naval Bombardment (3 CP)"].text


@clause("culdor/artillery-stratagem")
@pytest.mark.parametrize(
    ("unit", "dice", "sides"), [({"models": 10}, [1], [6]), ({"models": 9}, [1], [3]), ({"character": True}, [], [])]
)
def test_artillery_needs_no_hit_roll_and_does_d6_d3_or_1_by_its_target(unit, dice, sides):
    war = red_attacks("G7")
    war.do("Red", "strike G7 strike=artillery", targets=[{"name": "Aim", **unit}], dice=dice)
    assert wounds(war) == {"Aim": 1}
    assert [thrown.roll.sides for thrown in war.step.dice.thrown] == sides


@clause("culdor/artillery-stratagem")
def test_artillery_splashes_nearby_units_on_a_4_up_but_not_characters():
    war = red_attacks("G7")
    targets = [{"name": "Aim", "character": True}, *PAIR, {"name": "Captain", "character": True}]
    war.do("Red", "strike G7 strike=artillery", targets=targets, dice=[3, 4, 2])
    assert wounds(war) == {"Aim": 1, "First": 0, "Second": 2}
    assert "yours too" in war.items("Red")["Artillery Bombardment (3 CP)"].text


@clause("culdor/naval-stratagem", "culdor/artillery-stratagem")
@pytest.mark.parametrize("strike", ["naval", "artillery"])
def test_each_side_has_each_stratagem_once_per_battle(strike):
    war = red_attacks("G7")
    war.do("Red", f"strike G7 strike={strike} turn=2", targets=SQUAD, dice=[1])
    assert war.forbidden("Red", f"strike G7 strike={strike} turn=3", targets=SQUAD) == f"culdor/{strike}-stratagem"
    assert war.allows("Blue", f"strike G7 strike={strike} turn=3", targets=SQUAD)


@clause("culdor/naval-ops", "culdor/armory")
@pytest.mark.parametrize(("lost", "gone", "kept"), [("D2", "naval", "artillery"), ("D3", "artillery", "naval")])
def test_each_stratagem_needs_its_facility(lost, gone, kept):
    war = red_attacks("G7")
    war.give("Green", lost)
    assert not war.allows("Red", f"strike G7 strike={gone}", targets=SQUAD)
    assert war.allows("Red", f"strike G7 strike={kept}", targets=SQUAD)


@clause("culdor/naval-stratagem")
def test_a_second_battle_for_the_same_hex_in_one_round_has_its_own_stratagem_and_its_own_dice():
    war = red_attacks("G7")
    war.do("Red", "strike G7 strike=naval", targets=SQUAD, dice=[1])
    war.gm("result G7 attacker")
    war.do("Blue", "raid G7")
    war.do("Red", "strike G7 strike=naval", targets=SQUAD, dice=[6, 5])
    assert wounds(war) == {"Squad": 5}


@clause("culdor/devastating")
def test_the_defender_of_naval_operations_does_d3_on_a_4_up_once_each_turn_beside_the_allowance():
    war = red_attacks("J2")
    war.do("Blue", "strike J2 strike=devastating turn=1", targets=PAIR, dice=[3, 4, 3])
    assert wounds(war) == {"First": 0, "Second": 3}
    assert war.forbidden("Blue", "strike J2 strike=devastating turn=1", targets=PAIR) == "culdor/devastating"
    war.do("Blue", "strike J2 strike=devastating turn=2", targets=PAIR, dice=[6, 1, 2])
    assert wounds(war) == {"First": 2, "Second": 0}
    assert "Extra points" in war.items("Blue")


@clause("culdor/devastating", "culdor/sustained")
@pytest.mark.parametrize(("strike", "hex", "elsewhere"), [("devastating", "J2", "J3"), ("sustained", "J3", "J2")])
def test_a_facilitys_own_bombardment_is_only_for_its_defender(strike, hex, elsewhere):
    assert not red_attacks(hex).allows("Red", f"strike {hex} strike={strike}", targets=SQUAD)
    assert not red_attacks(elsewhere).allows("Blue", f"strike {elsewhere} strike={strike}", targets=SQUAD)


@clause("culdor/sustained")
def test_a_sustained_bombardment_does_d3_on_a_5_up_and_replaces_the_allowance():
    war = red_attacks("J3")
    war.do("Blue", "strike J3 strike=sustained", targets=PAIR, dice=[4, 5, 2])
    assert wounds(war) == {"First": 0, "Second": 2}
    assert "Extra points" not in war.items("Blue")
    assert war.allows("Blue", "strike J3 strike=sustained turn=2", targets=PAIR)


@clause("culdor/sustained")
def test_a_defender_who_fields_a_lord_of_war_has_no_sustained_bombardment():
    war = red_attacks("J3")
    assert not war.allows("Red", "terms J3 lord_of_war=true")
    war.do("Blue", "terms J3 lord_of_war=true")
    assert war.forbidden("Blue", "strike J3 strike=sustained", targets=SQUAD) == "culdor/sustained"
    assert "Extra points" in war.items("Blue")


@clause("culdor/sustained")
def test_a_defender_who_has_fired_it_cannot_then_claim_the_allowance_too():
    war = red_attacks("J3")
    war.do("Blue", "strike J3 strike=sustained", targets=SQUAD, dice=[1])
    assert war.forbidden("Blue", "terms J3 lord_of_war=true") == "culdor/sustained"


@clause("culdor/sustained")
def test_the_lord_of_war_question_arises_only_at_an_armory():
    war = a_war(stories="C5")
    war.do("Red", "expand C5", dice=[7])
    assert war.impossible("gm", "terms C5 lord_of_war=false") == "culdor/sustained"


@clause("culdor/sustained", "culdor/gm")
def test_a_sustained_bombardment_granted_to_the_attacker_leaves_the_defenders_allowance_alone():
    war = red_attacks("J3")
    war.overrule("strike J3 strike=sustained", player="Red", targets=SQUAD, dice=[1])
    assert "Extra points" in war.items("Blue")


@clause("culdor/bx-bombardment")
@pytest.mark.parametrize("kind", ["airstrip", "arsenal"])
def test_a_bx_bombards_free_once_in_the_first_turn_doing_d3_on_a_4_up(kind):
    war = red_attacks_with(kind, "C5 C6")
    assert war.items("Red")[f"{kind.title()} bombardment"].text.startswith("Free, once")
    assert war.forbidden("Red", f"strike C7 strike={kind} turn=2", targets=PAIR) == "culdor/bx-bombardment"
    war.do("Red", f"strike C7 strike={kind}", targets=PAIR, dice=[3, 4, 3])
    assert wounds(war) == {"First": 0, "Second": 3}
    assert war.forbidden("Red", f"strike C7 strike={kind}", targets=PAIR) == "culdor/bx-bombardment"


@clause("culdor/tower-bonus", "culdor/tower")
@pytest.mark.parametrize(("towers", "bonus"), [("C5", 1), ("C5 C6", 3), ("C5 C6 D4", 3), ("C5 G9", 1)])
def test_one_active_tower_adds_1_to_the_unit_aimed_at_even_on_a_miss_and_two_or_more_add_3(towers, bonus):
    war = red_attacks_with("tower", towers)
    war.do("Red", "strike C7 strike=orbital", targets=PAIR, dice=[3, 4, 2])
    assert wounds(war) == {"First": bonus, "Second": 2}
    assert f"Orbital strike +{bonus}" in war.items("Red")


@clause("culdor/tower-bonus")
def test_the_tower_bonus_goes_to_a_campaign_bombardment_only_if_the_gm_ticks_it():
    plain, ticked = red_attacks_with("tower", "C5"), red_attacks_with("tower", "C5")
    assert not plain.allows("Red", "strike C7 strike=artillery tower=true", targets=SQUAD)
    plain.do("Red", "strike C7 strike=artillery", targets=SQUAD, dice=[2])
    ticked.gm("strike C7 strike=artillery tower=true", player="Red", targets=SQUAD, dice=[2])
    assert (wounds(plain), wounds(ticked)) == ({"Squad": 2}, {"Squad": 3})


@clause("culdor/array", "culdor/bans-stand")
def test_an_orbital_strike_is_refused_for_the_right_reason():
    war = red_attacks_with("tower", "C5")
    assert "no active Comm Tower" in str(war.refusal("Blue", "strike C7 strike=orbital", targets=SQUAD))
    war.give("Green", "C2")
    assert war.forbidden("Red", "strike C7 strike=orbital", targets=SQUAD) == "culdor/array"
