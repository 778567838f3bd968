"""Leavers, newcomers, changed house rules, starting land and the lists, in the Advanced campaign."""

import json

from tests.marks import clause
from tests.rules.advanced.builders import MAP, RULES, a_battle, a_muster, a_war, harm, hero, lord, squad
from warassist.board import read_map_text
from warassist.engine.log import Step
from warassist.engine.rolls import DiceSource
from warassist.rules.advanced.state import Phase


@clause("advanced/season")
def test_land_that_a_leaver_was_defending_falls_unopposed_for_no_gp():
    war = a_battle()
    war.gm("leave Blue")
    assert (war.owner("Birch"), war.owner("Bluekeep"), war.gp()) == ("Red", None, {})
    assert (war.state.phase, war.state.queue) == (Phase.MOVES, ["Red", "Green"])


def test_a_leavers_attack_is_called_off_and_pins_nobody():
    war = a_war({"Ash": [hero()]}, {"Birch": [hero()]})
    war.attack("Red", "Birch", "Hero")
    war.gm("leave Red")
    assert war.allows("Blue", "attack Ash", units="Hero")


def test_a_held_result_against_a_leaver_stands():
    war = a_war({"Ash": [hero()]}, {"Birch": [squad(), hero()]}, {"Gorse": [squad()]}, defenders="free")
    war.attack("Red", "Birch", "Hero")
    war.attack("Blue", "Gorse", "Hero")
    war.result("Gorse", 5, 1, harm("Green", "Squad", count=2, by="Hero"))
    war.gm("leave Green")
    war.result("Birch", 1, 5)
    assert (war.owner("Gorse"), war.gp()) == ("Blue", {"Blue": 4})
    assert war.unit("Blue", "Hero").xp == 2 * (5 + 5)


def test_nobody_waits_for_a_leavers_army():
    war = a_muster()
    for player in "Red", "Blue":
        war.do(player, "enlist", units=[lord()])
        war.do(player, "ready")
    war.gm("leave Green")
    assert war.state.phase is Phase.ORDER


@clause("advanced/season")
def test_a_newcomer_is_sheltered_until_they_have_entered_an_army():
    war = a_war({"Ash": [hero()]})
    war.gm("join Gold")
    assert war.state.players["Gold"].capital == "Moor"
    assert war.refused("Red", "attack Moor", units="Hero") == "advanced/season"
    war.until(Phase.MUSTER)
    assert [prompt.seats for prompt in war.prompts()] == [("Gold",)]
    assert not war.allows("Red", "enlist", units=[lord()])
    war.do("Gold", "enlist", units=[lord()])
    war.do("Gold", "ready")
    war.gm("order", dice=[6, 5, 4, 3])
    assert war.allows("Red", "attack Moor", units="Hero")


def test_a_newcomer_takes_held_land_only_between_battles_and_never_a_capital():
    war = a_war({"Aspen": [squad()]})
    assert war.refused("gm", "join Gold Aspen") == "advanced/season"
    war.until(Phase.MOVES)
    assert war.refused("gm", "join Gold Redkeep") == "advanced/season"
    war.gm("join Gold Aspen")
    assert (war.owner("Aspen"), war.places("Red")["Squad"]) == ("Gold", "Alder")


@clause("advanced/season")
def test_the_turn_limit_can_shrink_to_the_turn_in_hand_and_no_further():
    war = a_war().next_turn()
    assert war.refused("gm", "house-rule turns=1") == "advanced/ending"
    war.gm("house-rule turns=2")
    assert "That number of turns: 2 (was: 10)" in war.said()
    assert war.until(Phase.ORDER).state.verdict.by_rule


def test_land_allotted_on_the_map_is_kept_and_holds_the_capital():
    document = json.loads(MAP.text) | {"version": 2}
    marks = {"Ash": {"owner": 1}, "Aspen": {"owner": 1, "mark": "capital"}, "Gorse": {"owner": 2}, "Moor": {"owner": 5}}
    document["territories"] = [each | marks.get(each["name"], {}) for each in document["territories"]]
    entrants = [{"name": name, "colour": name} for name in ("Red", "Blue")]
    war = RULES.begin(read_map_text(json.dumps(document)), entrants, {}, Step(DiceSource("test")))
    assert war.owners == {"Ash": "Red", "Aspen": "Red", "Gorse": "Blue"}
    assert [army.capital for army in war.players.values()] == ["Aspen", "Gorse"]


@clause("advanced/missions")
def test_a_mission_is_noted_in_the_briefing_and_labelled_if_it_is_a_sample():
    war = a_battle()
    war.do("Blue", "mission Birch", mission="Pitched battle")
    assert "Mission: Pitched battle (invented sample): Only casualties score VP." in war.briefing("Birch")


def test_a_promotion_draws_on_the_gms_own_list():
    war = a_war().until(Phase.MOVES)
    war.gm("set-list character-abilities", rows=[{"name": "Iron Hide", "text": "+2 Toughness", "toughness": 2}])
    war.give_xp("Red", "Lord", 100)
    war.until(Phase.REINFORCEMENTS)
    assert war.refused("Red", "promote Lord Tough") == "advanced/abilities"
    war.do("Red", "promote Lord", ability="Iron Hide")
    assert war.unit("Red", "Lord").groups[0].toughness == 6
