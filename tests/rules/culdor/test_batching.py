from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks


def a_batch(*targets, **set_up):
    """Each player in turn raids the hex given, and any players left over pass."""
    war = a_war(battles="batched", **set_up)
    for hex in targets:
        war.do(war.whose_turn, f"raid {hex}")
    war.pass_turns()
    return war


@clause("culdor/batching")
def test_by_default_the_next_turn_waits_for_the_battle():
    war = red_attacks("G7")
    assert war.impossible("Blue", "expand I5") == "culdor/turn"
    war.gm("result G7 draw")
    assert war.allows("Blue", "expand I5")


@clause("culdor/batching")
def test_in_a_batch_play_moves_on_and_the_contested_hex_is_locked():
    war = red_attacks("K9", a_war(battles="batched"))
    war.pass_turn()
    assert war.whose_turn == "Green"
    assert war.impossible("Green", "expand K9") == "culdor/batching"
    assert war.impossible("Green", "raid K9") == "culdor/batching"


@clause("culdor/batching")
def test_a_result_entered_early_waits_until_everyone_has_moved():
    war = red_attacks("G7", a_war(battles="batched"))
    war.gm("result G7 attacker")
    assert war.owner("G7") == "Blue"
    assert war.impossible("gm", "result G7 defender") == "culdor/batching"
    war.pass_turns()
    assert war.owner("G7") == "Red"


@clause("culdor/batching")
def test_results_come_in_any_order_and_take_effect_in_initiative_order():
    war = a_batch("I2", "K10")
    war.gm("result K10 attacker")
    assert war.owner("K10") == "Green"
    war.gm("result I2 attacker")
    assert (war.owner("I2"), war.owner("K10")) == ("Red", "Blue")
    assert [record.facts["place"] for record in war.step.records] == ["I2", "K10"]


@clause("culdor/batching", "culdor/unplayed")
def test_the_round_cannot_end_while_a_battle_is_open():
    war = a_batch("I2")
    assert war.impossible("gm", "end-round") == "culdor/unplayed"
    war.gm("unplayed I2 void")
    assert war.allows("gm", "end-round")


@clause("culdor/batching")
def test_a_side_keeps_a_facility_that_it_loses_earlier_in_the_batch():
    war = a_batch("J2", "K10")
    war.gm("result J2 attacker")
    assert war.owner("J2") == "Red"
    assert "Flyers" in war.items("Blue", "K10")
    assert war.allows("Blue", "strike K10 strike=naval", targets=[{"name": "Squad"}])


@clause("culdor/batching", "culdor/hq-points")
def test_an_hqs_extra_points_are_counted_at_the_declaration():
    war = a_batch("K10", "K11")
    war.gm("result K10 attacker")
    assert war.briefing("K11").defender.points == 2600


@clause("culdor/batching")
def test_nothing_gained_after_the_declaration_reaches_the_briefing():
    war = red_attacks("G7", a_war(battles="batched", bx="I5", stories="H4 J4"))
    war.gm("card 12 reward=Relic")
    declared = war.briefing("G7")
    war.do("Blue", "expand I5", dice=[1])
    war.do("Blue", "expand H4", dice=[16])
    war.gm("event true")
    war.raid_uncountered("Blue", "J4", dice=[12])
    war.gm("event true")
    assert war.briefing("G7") == declared


@clause("culdor/batching", "culdor/fallen-land")
def test_when_two_players_take_each_others_hq_initiative_decides():
    war = a_batch("I3", "C3", players=2)
    war.gm("result C3 attacker")
    war.gm("result I3 attacker")
    assert war.state.verdict.winners == ("Red",)


@clause("culdor/batching", "culdor/hq-falls")
def test_a_fallen_hq_holds_up_the_rest_of_the_batch_until_the_table_plays_on():
    war = a_batch("I3", "K10", "C2")
    for result in "C2 attacker", "K10 draw", "I3 attacker":
        war.gm(f"result {result}")
    assert war.owner("C2") == "Red"
    war.gm("play-on")
    assert war.owner("C2") == "Green"


@clause("culdor/batching", "culdor/hq-falls")
def test_a_player_put_out_earlier_in_the_batch_takes_nothing_by_winning():
    war = a_batch("I3", "K11")
    war.gm("result K11 attacker")
    war.gm("result I3 attacker")
    war.gm("play-on")
    assert (war.owner("K11"), war.state.in_play) == ("Green", ["Red", "Green"])
    assert "Blue is out of the campaign, so takes nothing." in war.said()


@clause("culdor/batching", "culdor/fallen-land")
def test_land_that_goes_neutral_in_mid_batch_is_taken_only_by_an_attacker_who_won():
    war = a_batch("I3", "C2", "I2", "J2", players=4)
    for result in "C2 draw", "I2 attacker", "J2 defender", "I3 attacker":
        war.gm(f"result {result}")
    war.gm("play-on")
    assert (war.owner("I2"), war.owner("J2")) == ("Green", None)


@clause("culdor/batching", "culdor/unplayed")
def test_the_unplayed_battle_of_a_player_who_is_out_still_waits_for_the_gm():
    war = a_batch("I3", "K10")
    war.gm("result I3 attacker")
    war.gm("play-on")
    assert war.impossible("gm", "end-round") == "culdor/unplayed"
    assert "Blue is out of the campaign" in war.conditions()
    war.gm("unplayed K10 void")
    assert war.allows("gm", "end-round")


@clause("culdor/batching", "culdor/nuke-kept")
def test_one_nuke_cannot_serve_two_battles_of_a_batch():
    war = a_war(battles="batched")
    war.give_bx("Red", "arsenal", "C5 C6")
    war.do("Red", "raid I2")
    war.do("Blue", "raid C2")
    war.do("Red", "place-nuke C2")
    assert war.forbidden("Red", "place-nuke I2") == "culdor/nuke-kept"
    assert "Nuke" not in war.items("Red", "I2")


@clause("culdor/batching")
def test_a_held_result_says_what_it_waits_for():
    war = red_attacks("G7", a_war(battles="batched"))
    war.gm("result G7 attacker")
    assert "It waits for the rest of this round's moves." in war.said()
    war.pass_turns()
    assert "That is the round's last move, so held results now take effect." in war.said()
    war = a_batch("I2", "K10")
    war.gm("result K10 attacker")
    assert "It waits for the result at I2." in war.said()
