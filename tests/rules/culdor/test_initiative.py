import pytest

from tests.marks import clause
from tests.rules.culdor.builders import a_war, red_attacks


def order_after(war, dice):
    war.end_round()
    war.gm("initiative", dice=dice)
    return war.state.in_order


@clause("culdor/round", "culdor/initiative")
def test_a_round_gives_each_player_a_turn_from_the_highest_roll_down_and_ends_with_a_tally():
    war = a_war()
    order_after(war, [1, 3, 6])
    turns = []
    while war.whose_turn:
        assert war.impossible("gm", "end-round") == "culdor/round"
        turns.append(war.whose_turn)
        war.pass_turn()
    assert turns == ["Green", "Blue", "Red"]
    war.gm("end-round")
    assert "Round 2 ends: Red 7, Blue 7, Green 7." in war.said()


@clause("culdor/round")
def test_initiative_is_rolled_once_a_round():
    assert a_war().impossible("gm", "initiative") == "culdor/round"


@clause("culdor/initiative")
def test_last_rounds_winner_adds_one_and_its_loser_takes_one_off():
    war = red_attacks("G7")
    war.gm("result G7 attacker")
    assert order_after(war, [4, 4, 4]) == ["Red", "Green", "Blue"]
    assert [placing.total for placing in war.state.order] == [5, 4, 3]


@clause("culdor/initiative")
def test_a_result_counts_for_one_roll_only():
    war = red_attacks("G7")
    war.gm("result G7 attacker")
    war.next_round()
    war.end_round()
    assert war.initiative_bonuses() == {"Red": 0, "Blue": 0, "Green": 0}


@clause("culdor/initiative-modifiers")
def test_two_wins_count_once_and_a_win_cancels_any_number_of_losses():
    war = red_attacks("G7")
    war.gm("result G7 attacker")
    war.do("Blue", "raid C2")
    war.gm("result C2 defender")
    war.do("Green", "raid I2")
    war.gm("result I2 defender")
    assert war.initiative_bonuses() == {"Red": 1, "Blue": 0, "Green": -1}


@clause("culdor/initiative-modifiers")
@pytest.mark.parametrize(("winner", "bonus"), [("attacker", 1), ("defender", -1), ("draw", 0)])
def test_a_game_against_npcs_counts_unless_it_is_drawn(winner, bonus):
    war = a_war(stories="G7")
    war.raid_uncountered("Red", "G7", dice=[7])
    war.gm(f"result G7 {winner}")
    assert war.initiative_bonuses() == {"Red": bonus, "Blue": 0, "Green": 0}


@clause("culdor/initiative-modifiers")
def test_a_counter_counts_for_both_sides():
    war = a_war()
    war.do("Red", "raid G7")
    war.do("Blue", "counter")
    war.gm("result G7 defender")
    assert war.initiative_bonuses() == {"Red": -1, "Blue": 1, "Green": 0}


@clause("culdor/initiative-ties")
def test_a_roll_off_is_unmodified():
    war = red_attacks("G7")
    war.gm("result G7 attacker")
    # Red's 3 + 1 ties with Blue's 5 − 1; then Blue's bare 3 beats Red's bare 2.
    assert order_after(war, [3, 5, 1, 2, 3]) == ["Blue", "Red", "Green"]


@clause("culdor/initiative-ties")
def test_tied_players_roll_off_until_parted_and_only_for_the_places_they_share():
    assert order_after(a_war(), [2, 2, 3, 6, 6, 5, 6]) == ["Green", "Blue", "Red"]


@clause("culdor/initiative", "culdor/hex-terms")
def test_a_hex_modifies_the_initiative_of_whoever_holds_it():
    war = a_war()
    war.gm("ground G7 initiative=2")
    assert war.initiative_bonuses() == {"Red": 0, "Blue": 0, "Green": 0}
    war.give("Green", "G7")
    assert order_after(war, [5, 3, 4]) == ["Green", "Red", "Blue"]


@clause("culdor/initiative", "culdor/story-cards")
def test_a_story_card_can_modify_its_holders_initiative():
    war = a_war(stories="G7")
    war.gm("card 12 initiative=-2")
    war.raid_uncountered("Red", "G7", dice=[12])
    war.gm("event true")
    assert war.initiative_bonuses()["Red"] == -2
