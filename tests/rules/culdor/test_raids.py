import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks


def blue_counters(war=None, dice=()):
    war = war or a_war()
    war.do("Red", "raid G7")
    war.do("Blue", "counter", dice=dice)
    return war


@clause("culdor/raid")
def test_a_raid_takes_any_unowned_hex_once_everyone_has_declined():
    war = a_war()
    war.do("Red", "raid A13")
    war.do("Blue", "decline")
    assert war.owner("A13") is None
    war.do("Green", "decline")
    assert (war.owner("A13"), war.whose_turn) == ("Red", "Blue")


@clause("culdor/raid", "culdor/counter-targets")
def test_a_raid_on_a_rivals_hex_is_a_battle_that_nobody_can_counter():
    war = red_attacks("G7")
    assert war.briefing().defender.name == "Blue"
    assert war.impossible("Green", "counter") == "culdor/counter-targets"


@clause("culdor/counter-targets")
def test_an_expansion_cannot_be_countered():
    war = a_war()
    war.do("Red", "expand C5")
    assert war.impossible("Blue", "counter") == "culdor/counter-targets"


@clause("culdor/hq-raids")
def test_by_default_an_hq_can_be_raided_in_round_one_with_a_warning():
    war = a_war()
    war.do("Red", "pass")
    assert "Blue is out" in war.targets("raid")["I3"]
    war.do("Red", "raid I3")
    assert war.briefing().place == "I3"


@clause("culdor/hq-raids")
def test_with_hq_raids_banned_an_hq_is_open_only_to_expansion():
    war = a_war(hq_raids="banned")
    war.give("Red", "H3")
    assert war.forbidden("Red", "raid I3") == "culdor/hq-raids"
    assert war.allows("Red", "raid I2")
    assert war.allows("Red", "expand I3")


@clause("culdor/hq-raids")
def test_the_ban_does_not_shelter_an_hq_that_has_already_fallen():
    war = a_war(hq_raids="banned")
    war.give("Green", "I3")
    war.gm("play-on")
    assert war.allows("Red", "raid I3")


@clause("culdor/counter")
def test_nobody_counters_their_own_raid_or_hurries_past_the_question():
    war = a_war()
    war.do("Red", "raid G7")
    assert war.impossible("Red", "counter") == "culdor/counter"
    assert war.impossible("Red", "pass") == "culdor/counter"
    assert not war.allows("Red", "nobody-counters")


@clause("culdor/counter", "culdor/who-may-counter")
def test_countering_costs_this_rounds_raid_but_not_the_expansion_moves():
    war = blue_counters()
    war.gm("result G7 draw")
    war.do("Blue", "expand I5")
    war.do("Blue", "expand I6")
    assert war.forbidden("Blue", "raid A13") == "culdor/counter"
    war.next_round()
    war.pass_turn()
    assert war.allows("Blue", "raid A13")


@clause("culdor/who-may-counter")
def test_neither_side_of_a_counter_can_counter_again_that_round():
    war = blue_counters()
    war.gm("result G7 draw")
    war.pass_turn()
    war.do("Green", "raid A13")
    assert "Nobody is able to counter." in war.said()
    assert war.owner("A13") == "Green"


@clause("culdor/who-may-counter")
def test_a_player_whose_raid_hit_a_rival_cannot_counter_but_the_rival_can():
    war = red_attacks("K10")
    war.gm("result K10 draw")
    war.do("Blue", "raid G7")
    assert war.forbidden("Red", "counter") == "culdor/who-may-counter"
    assert war.allows("Green", "counter")


@clause("culdor/who-may-counter")
def test_a_player_whose_raid_hit_npcs_cannot_counter():
    war = a_war(stories="A13")
    war.raid_uncountered("Red", "A13", dice=[7])
    war.gm("result A13 attacker")
    war.do("Blue", "raid G7")
    assert war.forbidden("Red", "counter") == "culdor/who-may-counter"


@clause("culdor/who-may-counter")
def test_a_player_who_raided_in_peace_may_counter_at_no_cost_next_round():
    war = a_war()
    war.raid_uncountered("Red", "A13")
    war.do("Blue", "raid G7")
    war.do("Red", "counter")
    war.gm("result G7 draw")
    war.next_round()
    assert war.allows("Red", "raid G7")


@clause("culdor/who-may-counter")
@pytest.mark.parametrize(("hex", "dice"), [("E3", []), ("C5", [7])], ids=["a rival", "NPCs"])
def test_a_player_who_fought_by_expansion_may_counter(hex, dice):
    war = a_war(stories="C5")
    war.give("Green", "E3")
    war.do("Red", f"expand {hex}", dice=dice)
    war.gm(f"result {hex} attacker")
    war.do("Blue", "raid G7")
    assert war.allows("Red", "counter")


@clause("culdor/counter-order")
def test_counters_are_offered_in_initiative_order_and_a_no_is_final():
    war = a_war()
    war.end_round()
    war.gm("initiative", dice=[6, 1, 3])
    war.do("Red", "raid G7")
    assert war.awaited().seats == ("Green",)
    assert war.forbidden("Blue", "counter") == "culdor/counter-order"
    war.do("Green", "decline")
    assert war.forbidden("Green", "counter") == "culdor/counter-order"
    assert war.allows("Blue", "counter")


@clause("culdor/counter-order")
def test_the_first_yes_has_the_counter_and_the_others_have_spent_nothing():
    war = blue_counters()
    assert war.impossible("Green", "counter") == "culdor/counter-targets"
    war.gm("result G7 draw")
    war.pass_turn()
    assert war.allows("Green", "raid G7")


@clause("culdor/counter-battle", "culdor/draws")
@pytest.mark.parametrize(("winner", "owner"), [("attacker", "Red"), ("defender", "Blue"), ("draw", None)])
def test_the_raider_attacks_the_counterer_defends_and_the_winner_takes_the_hex(winner, owner):
    war = blue_counters()
    assert (war.briefing().attacker.name, war.briefing().defender.name) == ("Red", "Blue")
    war.gm(f"result G7 {winner}")
    assert war.owner("G7") == owner


@clause("culdor/counter-battle")
def test_a_counterer_has_no_owners_perks_even_on_a_facility_they_founded():
    war = a_war(captured_facilities="replacement")
    war.give("", "I4")
    war.do("Red", "raid I4")
    war.do("Blue", "counter")
    assert not {"Extra points", "Endless Troops"} & set(war.items("Blue"))


@clause("culdor/counter-battle", "culdor/counter-order")
def test_a_story_is_rolled_only_after_the_counter_and_one_game_settles_it():
    war = a_war(stories="G7")
    war.do("Red", "raid G7")
    assert war.state.stories["G7"].card is None
    war.do("Blue", "counter", dice=[7])
    assert "Daemonic Incursion" in war.conditions()
    assert "fall on both players" in war.conditions()
    war.gm("result G7 defender")
    assert (war.owner("G7"), war.vp("Blue"), war.state.battles) == ("Blue", 7 + 3 + 5, [])


@clause("culdor/counter-battle", "culdor/story-cards")
def test_a_counter_on_a_story_that_needs_no_game_is_still_fought_for_its_reward():
    war = blue_counters(a_war(stories="G7"), dice=[16])
    war.gm("result G7 defender")
    assert [len(war.state.players[name].mercenaries) for name in ("Red", "Blue")] == [0, 1]


@clause("culdor/counter-battle", "culdor/story-failure")
def test_a_drawn_counter_leaves_the_story_waiting():
    war = blue_counters(a_war(stories="G7"), dice=[7])
    war.gm("result G7 draw")
    assert war.state.event_at("G7").title == "Daemonic Incursion"


@clause("culdor/counter-battle", "culdor/bx-table")
def test_a_countered_bx_is_rolled_by_the_winner_after_the_game():
    war = blue_counters(a_war(bx="G7"))
    assert war.state.sites["G7"].kind is None
    war.gm("result G7 defender", dice=[2])
    assert war.state.sites["G7"].kind == "airstrip"
    assert [thrown.roll.owner for thrown in war.step.dice.thrown] == ["Blue"]
