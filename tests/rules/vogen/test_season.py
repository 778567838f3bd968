"""Leavers, newcomers, changed rules, ending early and the GM's corrections."""

from tests.marks import clause
from tests.rules.vogen.builders import HQ, PALACE, SPACEPORT, Table, a_war


@clause("vogen/stalemate")
def test_the_gm_calls_a_stalemate_on_vp():
    ahead, level = a_war(Green="Lane 1"), a_war()
    for table in ahead, level:
        table.do("gm", "end-campaign")
    assert (ahead.war.verdict.winners, ahead.war.verdict.by_rule) == (("Blue", "Green"), False)
    assert level.war.verdict.text == "The campaign is drawn: 1 VP to 1."


@clause("vogen/season")
def test_a_leavers_pins_and_order_go_and_nobody_waits_for_them():
    table = a_war(Red="Bastion")
    table.do("Red", "pin Mint")
    table.do("gm", "leave Red")
    assert table.war.awaited == ["Gold", "Blue", "Green"]
    assert (table.turn().owner("Mint"), table.owner("Bastion"), table.vp()["Red"]) == (None, None, 0)


@clause("vogen/season")
def test_a_leavers_games_are_void_and_their_attackers_find_the_ground_empty():
    table = a_war(Red=["Bastion", HQ], Blue="Mint").turn(Red="Mint", Blue="Bastion", Green=HQ)
    table.do("gm", "leave Red")
    assert (table.owner("Mint"), table.owner("Bastion")) == ("Blue", "Blue")
    assert table.briefing(f"{HQ} (garrison)").defender.role == "Played by Gold"


@clause("vogen/season")
def test_a_side_whose_last_player_leaves_has_lost():
    table = a_war()
    table.do("gm", "leave Red")
    table.do("gm", "leave Gold")
    assert table.war.verdict.winners == ("Blue", "Green")


@clause("vogen/season")
def test_a_newcomer_joins_the_smaller_side_on_free_ground():
    table = a_war()
    table.do("gm", "leave Green")
    assert "is Red's already" in str(table.refusal("gm", 'join Teal "Red Home"'))
    assert "The sides are Hammer and Anvil" in str(table.refusal("gm", "join Teal side=Tongs"))
    table.do("gm", "join Teal Bastion")
    assert (table.war.players["Teal"].side, table.vp()["Teal"]) == ("Anvil", 3)
    assert "Teal" in table.war.awaited


@clause("vogen/season")
def test_a_newcomer_before_the_deal_is_dealt_a_start_and_one_during_the_games_plays_from_the_next_turn():
    early = Table()
    early.do("gm", "join Teal side=anvil")
    early.do("gm", "deal")
    assert early.vp()["Teal"] == 0.5
    late = a_war().turn(Red="Mint", Blue="Mint")
    assert "being fought over" in str(late.refusal("gm", "join Teal Mint"))
    late.do("gm", "join Teal")
    late.result("Mint", "Red")
    assert "Teal" in late.war.awaited


@clause("vogen/season", "vogen/held-vp")
def test_a_change_to_a_running_sum_adds_to_the_last_count():
    table = a_war(Red="Bastion").turn().turn()
    table.do("gm", "house-rule scoring=added-up")
    assert table.vp()["Red"] == 3.5
    assert table.turn().vp()["Red"] == 7


@clause("vogen/gm")
def test_the_gm_awards_halves_which_count_for_the_palace():
    table = a_war(Red="Mint")
    assert "awards Red +½ VP. Reason: painting" in table.do("gm", "award-vp red 0.5 painting")
    assert PALACE in table.lit("Red")


@clause("vogen/gm")
def test_an_owner_set_during_the_games_changes_no_briefing_and_contested_ground_cannot_be_set():
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    before = table.briefing("Bastion")
    table.give(SPACEPORT, "Red")
    assert table.briefing("Bastion") == before
    assert "being fought over" in str(table.refusal("gm", "set-owner Bastion Red why"))
    table.result("Bastion", "Blue")
    assert table.vp()["Red"] == 2.5


@clause("vogen/gm")
def test_land_brings_back_a_player_who_was_knocked_out():
    table = a_war()
    table.give("Red Home")
    assert "Red" not in table.turn().war.in_play
    table.give("Mint", "Red")
    assert "Red" in table.war.awaited


@clause("vogen/gm")
def test_the_gm_changes_a_mission_to_any_other():
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    table.do("gm", 'set-mission Bastion "Last Stand" "we played it"')
    assert "Mission: Last Stand" in table.items("Bastion")
