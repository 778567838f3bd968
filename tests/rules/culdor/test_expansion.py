from tests.marks import clause
from tests.rules.culdor.builders import a_war


def without_barracks():
    war = a_war()
    war.give("Blue", "C4")
    return war


@clause("culdor/expansion")
def test_a_move_must_touch_a_hex_of_the_players_own():
    war = a_war()
    assert war.forbidden("Red", "expand C6") == "culdor/expansion"
    war.do("Red", "expand C5")
    assert war.owner("C5") == "Red"


@clause("culdor/expansion", "culdor/barracks")
def test_without_a_barracks_there_is_one_move():
    war = without_barracks()
    war.do("Red", "expand E3")
    assert war.forbidden("Red", "expand E4") == "culdor/turn"


@clause("culdor/barracks-move", "culdor/barracks")
def test_a_barracks_gives_a_second_move_that_may_build_on_the_first_but_no_third():
    war = a_war()
    war.do("Red", "expand C5")
    war.do("Red", "expand C6")
    assert war.owner("C6") == "Red"
    assert war.forbidden("Red", "expand C7") == "culdor/turn"


@clause("culdor/expansion", "culdor/barracks-move", "culdor/cut-off-expansion")
def test_only_the_normal_move_can_start_from_an_island():
    war = a_war()
    war.give("Red", "G9")
    assert war.forbidden("Red", "expand G8 barracks") == "culdor/barracks-move"
    war.do("Red", "expand G8")
    assert war.forbidden("Red", "expand G7") == "culdor/barracks-move"
    assert war.allows("Red", "expand C5")


@clause("culdor/barracks-move")
def test_moving_near_home_first_keeps_the_normal_move_for_an_island():
    war = a_war()
    war.give("Red", "G9")
    war.do("Red", "expand C5")
    assert war.allows("Red", "expand G8")


@clause("culdor/barracks-move")
def test_the_barracks_move_reaches_as_far_as_the_chain_to_the_hq():
    war = a_war()
    war.give("Red", "C6 C7")
    assert not war.allows("Red", "expand C8 barracks")
    war.do("Red", "expand C5 normal")
    assert war.allows("Red", "expand C8 barracks")


@clause("culdor/stronghold-move", "culdor/benefits")
def test_a_stronghold_gives_a_move_at_once_into_a_hex_that_touches_it():
    war = a_war(bx="C6")
    war.do("Red", "expand C5")
    war.do("Red", "expand C6", dice=[4])
    assert war.forbidden("Red", "expand E3") == "culdor/stronghold-move"
    war.do("Red", "expand C7")
    assert not war.allows("Red", "expand D6")


@clause("culdor/stronghold-move", "culdor/duplicates")
def test_each_stronghold_gives_its_own_move():
    war = a_war()
    war.give_bx("Red", "stronghold", "C5 E3")
    for hex in "C6", "F3", "A3", "C1":
        war.do("Red", f"expand {hex}")
    assert war.vp("Red") == 7 + 6 + 4
    assert not war.offers("expand")


@clause("culdor/stronghold-move", "culdor/connection", "culdor/power")
def test_a_stronghold_that_is_cut_off_or_unpowered_gives_no_move():
    war = a_war()
    war.give_bx("Red", "stronghold", "C5 G9")
    assert war.allows("Red", "expand C6 C5")
    assert not war.allows("Red", "expand G8 G9")
    war.give("Blue", "B2")
    assert not war.allows("Red", "expand C6 C5")


@clause("culdor/stronghold-move")
def test_a_strongholds_move_lapses_when_all_its_neighbours_are_the_players():
    war = a_war()
    war.give_bx("Red", "stronghold", "C5")
    war.give("Red", "B4 B5 C6 D4 D5")
    war.do("Red", "expand C7")
    war.do("Red", "expand C8")
    assert war.awaited().text == "raid any hex"


@clause("culdor/expansion", "culdor/attack-ends-moves")
def test_moving_into_a_rivals_hex_starts_a_battle_and_forfeits_every_other_move_and_the_raid():
    war = a_war()
    war.give_bx("Red", "stronghold", "C5")
    war.give("Blue", "E3")
    war.do("Red", "expand E3")
    assert (war.briefing().attacker.name, war.briefing().defender.name, war.owner("E3")) == ("Red", "Blue", "Blue")
    assert war.impossible("Red", "expand C6") == "culdor/attack-ends-moves"
    assert war.impossible("Red", "raid G7") == "culdor/attack-ends-moves"
    war.gm("result E3 attacker")
    assert war.whose_turn == "Blue"


@clause("culdor/attack-ends-moves")
def test_a_move_that_may_start_a_battle_carries_a_warning():
    war = a_war(stories="C5")
    war.give("Blue", "E3")
    warned = {hex: warning for hex, warning in war.targets("expand").items() if warning}
    assert set(warned) == {"C5", "E3"}
    assert all("peaceful moves first" in warning for warning in warned.values())


@clause("culdor/turn", "culdor/own-hexes")
def test_nobody_moves_out_of_turn_or_into_their_own_hex():
    war = a_war()
    assert war.impossible("Blue", "expand I5") == "culdor/turn"
    assert war.impossible("Red", "expand C4") == "culdor/own-hexes"
    assert war.impossible("Red", "raid C4") == "culdor/own-hexes"


@clause("culdor/turn")
def test_expansion_comes_before_the_raid_and_never_after_it():
    war = a_war()
    war.do("Red", "expand C5")
    war.raid_uncountered("Red", "G7")
    assert war.impossible("Red", "expand C6") == "culdor/turn"


@clause("culdor/passing")
def test_the_moves_and_the_raid_may_each_be_passed():
    war = a_war()
    war.do("Red", "pass")
    assert not war.allows("Red", "expand C5")
    assert war.allows("Red", "raid G7")
    war.do("Red", "pass")
    assert (war.whose_turn, war.vp("Red")) == ("Blue", 7)


@clause("culdor/benefits")
def test_a_hex_taken_unopposed_helps_in_the_same_turns_battle():
    war = a_war(bx="C5")
    war.give("Blue", "C6")
    war.do("Red", "expand C5", dice=[3])
    war.do("Red", "expand C6")
    assert "Arsenal bombardment" in war.items("Red")


@clause("culdor/benefits", "culdor/ranges")
def test_a_hex_that_is_fought_over_serves_its_holder_until_the_result():
    war = a_war()
    war.give_bx("Blue", "arsenal", "I5")
    war.do("Red", "raid I5")
    assert "Arsenal bombardment" in war.items("Blue")
    assert "Experimental Weaponry" not in war.items("Red")
