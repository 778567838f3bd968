import pytest

from tests.marks import clause
from tests.rules.culdor.builders import REFEREE, a_new_war, a_war, red_attacks
from warassist.engine.log import Step
from warassist.engine.referee import SeatCommand
from warassist.engine.rolls import DiceSource
from warassist.errors import BadInput
from warassist.rules.culdor.turn.moves import Expand

WHY = {"reason": "A slip."}


@clause("culdor/gm")
def test_an_override_logs_the_rule_it_breaks_and_the_reason():
    war = a_war()
    war.gm("expand G7", player="Red", override="A landing by sea.")
    assert war.owner("G7") == "Red"
    assert "does not touch" in war.said()
    assert "Reason: A landing by sea." in war.said()


@clause("culdor/gm")
def test_only_the_gm_overrides():
    assert "Only the GM" in str(a_war().refusal("Red", "expand G7", override="Please."))


@clause("culdor/gm")
@pytest.mark.parametrize(
    "correction",
    ["set-owner G7 Red", "award-vp vp=5", "add-xp Scout 5", "availability Scout false", "mark-hex G7 story"],
)
def test_a_correction_is_the_gms_alone_and_needs_a_reason_that_is_logged(correction):
    war = a_war()
    war.do("Red", "name hero Scout")
    whose = {} if "G7" in correction else {"player": "Red"}
    assert not war.allows("Red", correction, **WHY)
    with pytest.raises(BadInput, match="Reason must be filled in"):
        war.gm(correction, **whose)
    war.gm(correction, **whose, **WHY)
    assert "Reason: A slip." in war.said()


@clause("culdor/gm")
@pytest.mark.parametrize(("typed", "how"), [([3], "real dice"), ([], "tool dice")])
def test_a_roll_is_typed_in_or_made_by_the_tool_and_says_which(typed, how):
    step = Step(DiceSource("a seed", typed=typed))
    state = REFEREE.play(a_war(bx="C5").state, SeatCommand("Red", Expand(player="Red", hex="C5")), step)
    assert state.sites["C5"].kind
    assert str(step.dice.thrown[0]).endswith(f"({how})")


@clause("culdor/gm")
def test_an_extra_move_by_override_leaves_the_raid_in_hand():
    war = a_war()
    war.do("Red", "pass")
    war.overrule("expand C5", player="Red")
    assert (war.owner("C5"), war.awaited().text) == ("Red", "raid any hex")


@clause("culdor/gm", "culdor/hq-raids")
def test_a_banned_hq_raid_that_is_overridden_is_a_proper_hq_battle():
    war = a_war(hq_raids="banned")
    war.overrule("raid I3", player="Red")
    assert war.briefing().defender.points == 2600


@clause("culdor/gm", "culdor/counter")
def test_a_counter_out_of_order_by_override_has_its_usual_cost():
    war = a_war()
    war.do("Red", "raid G7")
    war.overrule("counter", player="Green")
    war.gm("result G7 defender")
    war.pass_turn()
    assert war.owner("G7") == "Green"
    assert war.forbidden("Green", "raid A13") == "culdor/counter"


@clause("culdor/gm", "culdor/build")
def test_changing_a_build_by_override_starts_the_clock_again():
    war = a_war()
    war.give_bx("Red", "station", "C5")
    war.do("Red", "build C5 tower")
    war.next_round()
    war.next_round()
    war.overrule("build C5 arsenal", player="Red")
    assert "Arsenal, ready at the end of round 6" in war.said()
    assert war.state.sites["C5"].build.rounds_left == 3


@pytest.mark.parametrize(
    "command",
    ["expand Z99 player=Red", "raid Z99 player=Red", "expand C5 player=Mauve", "ground Z99", "move-story Z99 G7"],
)
def test_no_override_conjures_a_hex_or_a_player(command):
    assert "There is no" in str(a_war().refusal("gm", command, override="Please."))


@clause("culdor/gm", "culdor/held-vp")
def test_vp_can_be_awarded_and_taken_away():
    war = a_war()
    war.award("Red", 5)
    war.award("Red", -2)
    assert war.vp("Red") == 10


@clause("culdor/gm")
def test_xp_can_be_taken_away_but_not_below_nothing():
    war = a_war()
    war.do("Red", "name hero Scout")
    war.gm("add-xp Scout 30", player="Red", **WHY)
    war.gm("add-xp Scout -50", player="Red", **WHY)
    assert war.state.players["Red"].named("Scout").xp == 0


@clause("culdor/gm")
def test_no_owner_is_set_before_the_bases_or_for_a_player_who_is_out():
    assert a_new_war().impossible("gm", "set-owner G7 Red", **WHY) == "culdor/gm"
    war = a_war()
    war.give("", "I3")
    assert war.impossible("gm", "set-owner I3 Blue", **WHY) == "culdor/hq-falls"


@clause("culdor/gm", "culdor/batching")
@pytest.mark.parametrize("correction", ["set-owner G7 Green", "mark-hex G7 tower"])
def test_a_hex_that_is_being_fought_over_cannot_be_corrected(correction):
    assert red_attacks("G7").impossible("gm", correction, **WHY) == "culdor/batching"


@clause("culdor/gm", "culdor/hq-falls")
def test_taking_away_the_hq_of_a_player_in_mid_raid_drops_them_and_their_raid():
    war = a_war()
    war.do("Red", "raid G7")
    war.give("", "C3")
    war.gm("play-on")
    assert (war.state.holdings("Red"), war.state.contested(), war.whose_turn) == ([], set(), "Blue")


@clause("culdor/gm", "culdor/hq-falls")
@pytest.mark.parametrize(("face", "command"), [(12, "event true"), (7, "fight player=Red")])
def test_a_player_dropped_in_the_middle_of_a_story_cannot_go_on_to_win_it(face, command):
    war = a_war(stories="E3")
    war.give_bx("Red", "fortress", "C5")
    war.do("Red", "expand E3", dice=[face])
    war.give("", "C3")
    assert war.impossible("gm", command) == "culdor/hq-falls"
    war.gm("play-on")
    assert (war.owner("E3"), war.whose_turn) == (None, "Blue")


@clause("culdor/special-hexes")
def test_the_gm_can_change_any_hex_outside_a_base_and_the_score_follows():
    war = a_war(stories="G7")
    war.give("Red", "C5")
    war.gm("mark-hex C5 tower", **WHY)
    war.gm("mark-hex G7 plain", **WHY)
    assert (war.vp("Red"), war.state.stories) == (7 + 3, {})
    assert war.impossible("gm", "mark-hex C4 story", **WHY) == "culdor/base-site"
    assert war.impossible("gm", "mark-hex C5 bx", **WHY) == "culdor/bx-table"
