import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks
from warassist.rules.culdor.state import Nuke

UNITS = [{"name": "Near"}, {"name": "Middle"}, {"name": "Far"}]
BANDS = {"Near": "inner", "Middle": "middle", "Far": "outer"}


def has_nuke(war):
    return war.state.players["Red"].nuke is Nuke.READY


def red_holds_arsenals(hexes, war=None):
    war = war or a_war()
    war.give_bx("Red", "arsenal", hexes)
    return war


def a_marker_placed():
    war = red_attacks("G7", red_holds_arsenals("C5 C6"))
    war.do("Red", "place-nuke G7")
    return war


def countdown_after(*faces):
    war = a_marker_placed()
    for face in faces:
        war.do("Red", "tick-nuke G7", dice=[face])
    return war


def went_off_on(war):
    return next(
        (each.round for each in war.state.tables["G7"].entries_of("Red", "roll", "detonate") if each.passed), None
    )


@clause("culdor/nuke-parts")
def test_by_default_the_nuke_needs_at_least_two_arsenals_whatever_is_still_hidden():
    war = red_holds_arsenals("C5", a_war(bx="A13"))
    assert not has_nuke(war)
    assert has_nuke(red_holds_arsenals("C6", war))


@clause("culdor/nuke-parts")
@pytest.mark.parametrize("holder", ["Blue", ""], ids=["a rival's", "neutral"])
def test_by_default_it_needs_every_arsenal_found_so_far(holder):
    war = a_war()
    war.gm("mark-hex C7 arsenal", reason="Set-up.")
    if holder:
        war.give(holder, "C7")
    assert not has_nuke(red_holds_arsenals("C5 C6", war))
    war.give("Red", "C7")
    assert has_nuke(war)


@clause("culdor/nuke-parts")
def test_every_arsenal_must_be_active():
    war = red_holds_arsenals("C5 C7")
    assert not has_nuke(war)
    war.do("Red", "expand C6")
    assert has_nuke(war)


@clause("culdor/nuke-parts")
def test_a_built_arsenal_counts_from_the_moment_it_is_finished():
    war = red_holds_arsenals("C5")
    war.give_bx("Red", "station", "C6")
    war.do("Red", "build C6 arsenal")
    for _ in range(3):
        war.next_round()
    assert not has_nuke(war)
    war.end_round()
    assert has_nuke(war)


@clause("culdor/nuke-parts")
@pytest.mark.parametrize(("last_bx", "assembled"), [(1, True), (3, False)])
def test_a_house_rule_waits_until_every_bx_is_revealed(last_bx, assembled):
    war = red_holds_arsenals("C5 C6", a_war(bx="A13", nuke_needs="all-revealed"))
    assert not has_nuke(war)
    war.give("Blue", "A13", dice=[last_bx])
    assert has_nuke(war) is assembled


@clause("culdor/nuke-parts")
def test_a_house_rule_asks_for_a_set_number_whoever_holds_the_rest():
    war = a_war(nuke_needs="set-number", nuke_arsenals=3)
    war.give_bx("Blue", "arsenal", "I5")
    assert not has_nuke(red_holds_arsenals("C5 C6", war))
    assert has_nuke(red_holds_arsenals("C7", war))


@clause("culdor/nuke-parts")
def test_a_player_without_the_arsenals_has_no_nuke_to_place():
    assert red_attacks("G7").forbidden("Red", "place-nuke G7") == "culdor/nuke-parts"


@clause("culdor/nuke-kept")
def test_an_assembled_nuke_outlasts_the_arsenals():
    war = red_holds_arsenals("C5 C6")
    war.give("Blue", "C5 C6")
    assert "Nuke" in red_attacks("G7", war).items("Red")


@clause("culdor/nuke-kept")
def test_placing_the_marker_spends_the_only_nuke_a_player_will_ever_have():
    war = a_marker_placed()
    assert war.impossible("Red", "place-nuke G7") == "culdor/nuke"
    war.gm("result G7 attacker")
    red_holds_arsenals("C7", war).do("Blue", "raid G7")
    assert war.forbidden("Red", "place-nuke G7") == "culdor/nuke-kept"


@clause("culdor/nuke-kept")
def test_a_nuke_used_away_from_the_screen_is_spent_with_the_result():
    war = red_attacks("G7", red_holds_arsenals("C5 C6"))
    assert war.forbidden("gm", "result G7 draw", nukes=["Blue"]) == "culdor/nuke-parts"
    war.gm("result G7 draw", nukes=["Red"])
    assert war.state.players["Red"].nuke is Nuke.SPENT


@clause("culdor/nuke-countdown")
@pytest.mark.parametrize(
    ("faces", "turn"), [([6], 2), ([5, 5], 3), ([5, 4, 4], 4), ([5, 4, 3, 4], 5), ([5, 4, 3, 3], None)]
)
def test_the_nuke_goes_off_on_a_6_in_turn_2_a_5_in_turn_3_and_a_4_after_that(faces, turn):
    assert went_off_on(countdown_after(*faces)) == turn


@clause("culdor/nuke-countdown")
@pytest.mark.parametrize("faces", [[], [1]], ids=["turn 2", "turn 3"])
@pytest.mark.parametrize("choice", ["detonate", "call-off"])
def test_before_turn_4_the_owner_has_no_choice(faces, choice):
    assert countdown_after(*faces).forbidden("Red", f"tick-nuke G7 {choice}") == "culdor/nuke-countdown"


@clause("culdor/nuke-countdown")
@pytest.mark.parametrize(("choice", "turn"), [("detonate", 4), ("call-off", None)])
def test_from_turn_4_the_owner_may_detonate_it_or_call_it_off_for_good(choice, turn):
    war = countdown_after(1, 1)
    war.do("Red", f"tick-nuke G7 {choice}")
    assert (went_off_on(war), war.state.players["Red"].nuke) == (turn, Nuke.SPENT)
    assert war.impossible("Red", "tick-nuke G7") == "culdor/nuke-countdown"


@clause("culdor/nuke")
def test_the_blast_does_4d6_2d6_and_d6_by_band_and_fallout_d2_in_each_later_turn():
    war = countdown_after(6)
    war.do("Red", "nuke-damage G7", targets=UNITS, bands=BANDS, dice=[6] * 7)
    war.do("Red", "nuke-damage G7", targets=UNITS, dice=[1, 2, 1])
    assert war.step.dice.thrown[0].roll.sides == 2
    war.do("Red", "nuke-damage G7", targets=UNITS, dice=[2, 1, 2])
    assert [(each.round, [hit.wounds for hit in each.damage]) for each in war.state.tables["G7"].entries[2:]] == [
        (2, [24, 12, 6]),
        (3, [1, 2, 1]),
        (4, [2, 1, 2]),
    ]


@clause("culdor/nuke")
def test_a_nuke_that_has_not_gone_off_does_no_damage():
    assert countdown_after(1).impossible("Red", "nuke-damage G7", targets=UNITS) == "culdor/nuke"


@clause("culdor/nuke-countdown")
def test_the_briefing_says_that_both_armies_suffer_and_how_the_bands_meet():
    text = a_marker_placed().items("Red")["Nuke"].text
    for term in "both armies", '4D6 within 12"', '2D6 out to 24"', "nearer band", "each later battle round":
        assert term in text
