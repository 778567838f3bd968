from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks

SEATS = "Red", "Blue", "Green", "gm", "public"


def in_the_log(war, army):
    return {seat for seat in SEATS if army in war.said(seat)}


def in_the_briefing(war, army):
    return {seat for seat in SEATS if army in repr(war.briefing(seat=seat))}


@clause("culdor/declarations")
def test_a_declaration_is_sealed_from_everyone_else_including_the_gm():
    war = red_attacks("G7")
    war.do("Red", "declare G7 Reavers")
    assert in_the_log(war, "Reavers") == in_the_briefing(war, "Reavers") == {"Red"}
    assert "Reavers" not in repr(war.prompts())


@clause("culdor/declarations", "culdor/array")
def test_declarations_are_revealed_together_to_the_two_sides_and_the_gm():
    war = red_attacks("G7")
    war.do("Red", "declare G7 Reavers")
    war.do("Blue", "declare G7 Wardens")
    for army in "Reavers", "Wardens":
        assert in_the_log(war, army) == in_the_briefing(war, army) == {"Red", "Blue", "gm"}
    assert war.step.reveals


@clause("culdor/declarations")
def test_a_declaration_can_be_replaced_until_both_are_in():
    war = red_attacks("G7")
    war.do("Red", "declare G7 Reavers")
    war.do("Red", "declare G7 Raptors")
    war.do("Blue", "declare G7 Wardens")
    assert in_the_log(war, "Reavers") == set()
    assert war.items("Blue", seat="Blue")["Word of the enemy"].text == "Red brings Raptors."
    assert war.forbidden("Red", "declare G7 Reavers") == "culdor/declarations"


@clause("culdor/declarations")
def test_a_player_with_no_array_declares_but_is_shown_nothing():
    war = a_war()
    war.give("Green", "I2")
    red_attacks("G7", war)
    assert war.impossible("Red", "declare G7 Reavers") == "culdor/declarations"
    war.do("Blue", "declare G7 Wardens")
    assert war.items("Red", seat="Red")["Word of the enemy"].text == "Blue brings Wardens."
    assert "Word of the enemy" not in war.items("Blue", seat="Blue")


@clause("culdor/declarations")
def test_a_player_who_loses_their_array_before_the_reveal_is_shown_nothing():
    war = red_attacks("G7")
    war.do("Red", "declare G7 Reavers")
    war.give("Green", "I2")
    war.do("Blue", "declare G7 Wardens")
    assert "Blue" not in in_the_log(war, "Reavers") | in_the_briefing(war, "Reavers")


@clause("culdor/declarations")
def test_nobody_declares_for_another_player_or_from_outside_the_battle():
    war = red_attacks("G7")
    assert not war.allows("Blue", "declare G7 Reavers", player="Red")
    assert war.impossible("Green", "declare G7 Choir") == "culdor/battle"


@clause("culdor/array")
def test_against_npcs_an_array_brings_word_from_the_gm():
    war = a_war(stories="C5")
    war.do("Red", "expand C5", dice=[7])
    assert "The GM tells you" in war.items("Red")["Word of the enemy"].text
    assert not war.offers("declare")
