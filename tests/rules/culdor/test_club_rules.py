"""A club's numbers that cannot work, that change in mid-season, and that are played with at the table."""

import random

import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_new_war, a_war, red_attacks
from warassist import BadInput
from warassist.rules.culdor.house_rules import HouseRules
from warassist.rules.culdor.ruleset import RULES
from warassist.simulation import bots


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"stage_targets": "30,60"}, "There are 3 stages, but only 2 targets"),
        ({"stage_targets": "60,30,90"}, "must rise, since the map and VP carry on"),
        ({"level_xp": "10,25,45"}, "needs 4 values"),
        ({"level_xp": "10,25,25,75"}, "25 is followed by 25"),
        ({"nuke_inches": "24,12"}, "must rise"),
        ({"nuke_damage": "D6-3,2D6,D6"}, "rolls -2 to 3"),
        ({"nuke_first_turn": 5}, "cannot choose from turn 4"),
        ({"hq_spacing": 2}, "must be from 3"),
        ({"hq_spacing": 20}, "no room for 3 bases.*20 apart"),
        ({"bare_hq_penalty": 2000}, "would have no army"),
        (
            dict.fromkeys(["plain_vp", "base_vp", "bx_vp", "story_held_vp", "story_bonus_vp"], 0),
            "could be won",
        ),
    ],
)
def test_numbers_that_cannot_work_are_refused_with_the_reason(rules, reason):
    with pytest.raises(BadInput, match=reason):
        a_new_war(**rules)


@clause("culdor/stages", "culdor/between-stages")
def test_targets_may_be_level_if_the_map_is_reset_between_stages():
    assert a_new_war(stage_targets="40,40,40", between_stages="reset").state.target == 40


@clause("culdor/stages", "culdor/story-vp")
def test_the_listed_choices_spell_out_the_clubs_numbers():
    war = a_new_war(stages=2, stage_targets="30,60,90", story_held_vp=2)
    listed = dict(RULES.scene(war.state, "Red").house_rules)
    assert listed["Stages"] == "Two: 30, 60 VP"
    assert listed["A story hex is worth"] == "2 VP held, and 5 banked by its first taker"


@clause("culdor/story-vp", "culdor/season")
def test_a_new_bonus_is_paid_from_now_on_and_what_is_banked_keeps_its_value():
    war = a_war(stories="C5 C6")
    war.give("Red", "C5")
    war.gm("house-rule story_bonus_vp=2")
    assert war.vp("Red") == 7 + 3 + 5
    war.give("Red", "C6")
    assert war.vp("Red") == 7 + 3 + 5 + 3 + 2


@clause("culdor/levels", "culdor/season")
def test_new_thresholds_give_a_character_their_level_at_once():
    war = a_war()
    war.do("Red", "name hero Scout")
    war.gm("add-xp Scout 12", player="Red", reason="Set-up.")
    war.gm("house-rule level_xp=10,25,45,75")
    assert "Scout is now level 2" in war.said()
    assert war.offers("ability", "Red")


@clause("culdor/expansion", "culdor/barracks-move")
def test_each_of_several_normal_moves_can_be_spent_and_has_one_button():
    war = a_war(normal_moves=2)
    assert [each.label for each in war.offers("expand")] == ["Expand", "Normal move", "Barracks move"]
    war.do("Red", "expand C5 normal")
    war.do("Red", "expand C6 normal")
    assert war.forbidden("Red", "expand C7 normal") == "culdor/expansion"
    war.do("Red", "expand C7")
    assert war.awaited().text == "raid any hex"


def a_marker_placed(**rules):
    war = a_war(**rules)
    war.give_bx("Red", "arsenal", "C5 C6")
    red_attacks("G7", war).do("Red", "place-nuke G7")
    return war


@clause("culdor/nuke", "culdor/nuke-countdown")
def test_a_clubs_nuke_is_played_with_real_dice_of_its_own_kinds():
    war = a_marker_placed(nuke_first_turn=1, nuke_rolls="3,2,2", nuke_damage="D20+D4,D6,1", fallout_damage="D8")
    war.do("Red", "tick-nuke G7", dice=[3])
    assert "Turn 1: a 3, needing 3+. The nuke goes off." in war.said()
    targets = [{"name": "Near"}, {"name": "Far"}]
    war.do("Red", "nuke-damage G7", targets=targets, bands={"Near": "inner"}, dice=[17, 4])
    assert "turn 1: 22 wounds" in war.said()
    war.do("Red", "nuke-damage G7", targets=targets, dice=[8, 7])
    assert "turn 2: 15 wounds" in war.said()


@clause("culdor/season")
def test_a_change_that_would_strand_the_position_is_refused():
    assert "countdown has begun at G7" in str(a_marker_placed().refusal("gm", "house-rule nuke_first_turn=3"))
    assert "Red has 2 main codices" in str(a_war(red={"codices": "A, B"}).refusal("gm", "house-rule main_codices=1"))
    assert "no room" in str(a_new_war().refusal("gm", "house-rule hq_spacing=20"))


@pytest.mark.parametrize("seed", [1, 2])
def test_bots_finish_under_random_numbers(seed, monkeypatch):
    rules = HouseRules.at_random(random.Random(seed), {"stages": 1, "stage_targets": 25})
    monkeypatch.setattr(bots, "house_rules_of_run", lambda *_: rules)
    result = bots.play("culdor", first_seed=seed, players=3, save=None, number=0)
    assert len(rules) > 20
    assert result.finished, result.ending
