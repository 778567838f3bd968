from itertools import product

import pytest

from tests.marks import clause
from tests.rules.endurance.builders import a_war, deployed, unpriced
from warassist.rules.endurance.turn.orders import Move
from warassist.rules.endurance.turn.paths import Front


@clause("endurance/initiative", "endurance/initiative-die")
def test_a_tie_is_rolled_again_and_the_winner_must_move_first():
    war = deployed().gm("initiative", dice=[3, 3, 2, 5])
    assert war.awaited() == ["Blue", "Green"]
    assert war.refused("Red", "move Ash") == "endurance/initiative"
    assert war.do("Blue", "hold").do("Green", "hold").awaited() == ["Red", "Gold"]


@clause("endurance/initiative-die")
def test_the_gm_can_roll_real_dice_for_the_sides():
    war = deployed().gm("real-dice gm").gm("initiative")
    assert war.awaited() == ["gm", "gm"]
    assert war.gm("roll 16").state.mover == "Chaos"


@clause("endurance/week")
def test_nothing_is_reported_until_both_sides_have_moved():
    war = a_war().do("Red", "move Cedar Dale").do("Gold", "hold")
    assert war.refused("Red", "report 1 0") == war.refused("gm", "assign Skirmish") == "endurance/week"
    assert war.refused("gm", "initiative") == "endurance/week"


@clause("endurance/movement")
@pytest.mark.parametrize("path", ["Cedar Heath Ivy", "Heath", "Cedar Ivy"])
def test_a_move_is_two_bordering_steps_at_most(path):
    assert a_war().refused("Red", f"move {path}") == "endurance/movement"


@clause("endurance/taking", "endurance/control")
def test_empty_ground_flips_on_the_way_and_stays_taken_even_if_it_was_the_enemys():
    war = a_war({"Red": "Birch", "Blue": "Cedar Gorse", "Gold": "Ash"}).move(Red="Gorse Heath")
    assert [war.owner(place) for place in ("Birch", "Gorse", "Heath")] == ["Red"] * 3
    assert war.points() == {"Imperium": 5, "Chaos": 3}


@clause("endurance/through-friends", "endurance/control")
def test_a_unit_passes_through_a_friend_whose_ground_stays_theirs():
    war = a_war({"Red": "Ash", "Gold": "Birch", "Blue": "Keep"}).move(Red="Birch Cedar")
    assert (war.owner("Birch"), war.owner("Cedar"), *war.places("Red")) == ("Gold", "Red", "Cedar")


@clause("endurance/through-friends")
def test_a_unit_may_go_out_and_back():
    war = a_war().move(Red="Cedar Birch")
    assert (war.owner("Cedar"), *war.places("Red")) == ("Red", "Birch")


@clause("endurance/stopping")
def test_a_unit_cannot_stop_on_a_friend_or_where_a_friend_is_going():
    war = a_war()
    assert war.refused("Red", "move Ash Fen") == "endurance/stopping"
    assert war.do("Gold", "move Gorse").refused("Red", "move Gorse") == "endurance/stopping"


@clause("endurance/blocking")
def test_a_unit_cannot_pass_an_enemy():
    assert a_war({"Red": "Birch", "Blue": "Cedar"}).refused("Red", "move Cedar Dale") == "endurance/blocking"


@clause("endurance/attacking", "endurance/engagement")
@pytest.mark.parametrize(("start", "path"), [("Birch", "Cedar Dale"), ("Cedar", "Dale")])
def test_an_attack_on_either_step_pins_the_defender_and_takes_nothing_yet(start, path):
    war = a_war({"Red": start, "Blue": "Dale", "Green": "Keep"}).do("Red", f"move {path}")
    assert war.awaited() == ["Green"]
    assert war.refused("Blue", "move Elm") == "endurance/engagement"
    assert war.owner("Dale") == "Blue"


@clause("endurance/one-attacker", "endurance/closed", "endurance/through-friends")
def test_a_battle_is_closed_to_both_sides():
    war = a_war({"Red": "Birch", "Gold": "Heath", "Blue": "Dale", "Green": "Elm"}).do("Red", "move Cedar Dale")
    assert war.refused("Gold", "move Ivy Dale") == "endurance/one-attacker"
    war.do("Gold", "hold")
    assert war.refused("Green", "move Dale") == "endurance/one-attacker"
    assert war.refused("Green", "move Dale Cedar") == "endurance/blocking"


@clause("endurance/side-order")
def test_a_side_moves_in_the_order_given_so_a_vacated_place_can_be_entered():
    war = a_war().do("Gold", "move Gorse Heath")
    assert war.places("Gold") == ("Fen",)
    assert "Heath" not in war.log("Blue")
    assert "Heath" in war.log("Red")
    war.do("Red", "move Gorse Fen")
    assert war.places("Gold", "Red") == ("Heath", "Fen")
    assert war.owner("Gorse") == "Gold"
    assert "Gold moves Fen → Gorse → Heath" in war.said("Blue")


@clause("endurance/side-order")
def test_a_side_can_put_an_order_first():
    war = a_war({"Red": "Birch", "Gold": "Fen", "Pink": "Ash", "Blue": "Keep"})
    war.do("Gold", "move Gorse Heath").do("Red", "move Gorse").do("Red", "go-first").do("Pink", "hold")
    assert war.owner("Gorse") == "Red"


@clause("endurance/side-order")
def test_an_order_can_be_changed_unless_a_teammate_counts_on_it():
    war = a_war({"Red": "Birch", "Gold": "Ash", "Pink": "Fen", "Blue": "Keep"})
    war.do("Red", "move Cedar").do("Gold", "move Birch")
    assert war.refused("Red", "hold") == war.refused("Gold", "go-first") == "endurance/stopping"
    assert war.do("Red", "move Gorse").do("Pink", "hold").places("Red", "Gold") == ("Gorse", "Birch")
    assert war.owner("Cedar") is None


@clause("endurance/missed-orders")
def test_a_forfeited_move_holds_and_the_unit_still_defends():
    war = a_war().do("Gold", "move Gorse")
    assert war.refused("Gold", "missed-orders") is None
    war.gm("missed-orders")
    assert war.places("Red", "Gold") == ("Birch", "Gorse")
    assert war.move(Blue="Cedar Birch").awaited() == ["Blue", "Red"]


def test_the_gm_who_enters_a_move_is_shown_what_it_takes_and_pins():
    assert "taking Cedar (3), and attacks Blue, which is pinned" in a_war().previewed(
        "gm", "move Cedar Dale player=Red"
    )


def three_a_side():
    return a_war({"Red": "Birch", "Gold": "Fen", "Pink": "Ash", "Blue": "Keep"})


@clause("endurance/secrets")
def test_the_gm_learns_of_a_clash_with_a_sealed_order_only_by_a_step_that_everyone_sees():
    war, other = three_a_side().do("Gold", "move Gorse"), three_a_side().do("Gold", "hold")
    preview = war.previewed("gm", "move Gorse player=Red")
    assert preview == other.previewed("gm", "move Gorse player=Red")
    assert "Red moves Birch → Gorse" in preview
    war.gm("move Gorse player=Red")
    assert war.said("Blue") == "What the GM enters for Red clashes with a sealed order, and does not stand."
    assert "Gold will be there" in war.said("Red")
    assert war.awaited() == ["Red", "Pink"]
    assert other.gm("move Gorse player=Red").awaited() == ["Pink"]
    assert "entered by the GM" in other.said("Blue")


@clause("endurance/secrets")
@pytest.mark.parametrize("command", ["hold player=Red", "go-first player=Pink"])
def test_nor_does_a_refusal_tell_the_gm_that_one_order_counts_on_another(command):
    war = three_a_side().do("Red", "move Cedar").do("Pink", "move Birch")
    assert not war.campaign.preview("gm", command).refusal
    assert "does not stand" in war.gm(command).said("Blue")
    assert war.do("Gold", "hold").places("Red", "Pink") == ("Cedar", "Birch")


def test_the_gm_is_told_at_once_of_a_clash_that_no_secret_is_needed_to_see():
    war = three_a_side().do("Gold", "move Gorse Heath")
    assert war.refused("gm", "move Ash player=Red") == "endurance/stopping"
    assert war.gm("move Cedar player=Red").refused("gm", "move Birch Cedar player=Pink") == "endurance/stopping"


def test_a_player_cannot_pass_an_order_off_as_the_gms():
    assert three_a_side().do("Gold", "move Gorse").refused("Red", "move Gorse by_gm=true") == "endurance/stopping"


def test_anyone_can_be_told_the_public_reasons_against_a_move_but_not_a_sealed_one():
    war = a_war().do("Gold", "move Gorse").state
    assert Move(player="Red", first="Heath").public_refusal(war).clause == "endurance/movement"
    assert Move(player="Red", first="Gorse").public_refusal(war) is None


def test_the_gm_can_allow_a_longer_move():
    war = a_war({"Red": "Ash", "Blue": "Keep"}).gm("move Birch Cedar Heath player=Red", override="A rail link.")
    assert war.places("Red") == ("Heath",)


def test_the_paths_on_offer_are_exactly_those_that_are_allowed():
    war = a_war({"Red": "Gorse", "Gold": "Birch", "Blue": "Heath", "Green": "Ash"})
    board = war.state.board
    tried = [*product(board), *product(board, board)]
    allowed = {path for path in tried if not war.campaign.preview("Red", f"move {' '.join(path)}").refusal}
    expected = {"Fen", "Heath", "Fen Ash", "Fen Gorse", "Birch Ash", "Birch Cedar", "Birch Gorse"}
    assert allowed == set(Front.of(war.state).paths("Red", 2)) == {tuple(path.split()) for path in expected}


def test_a_teammates_order_leaves_a_players_prompt_as_it_was():
    war = a_war()
    before = [prompt for prompt in war.campaign.view("Red").prompts if prompt.actions]
    war.do("Gold", "move Gorse Heath")
    assert unpriced(prompt for prompt in war.campaign.view("Red").prompts if prompt.actions) == before
