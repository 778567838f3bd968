import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, card, harm, hero, squad, tank
from warassist.rules.advanced.state import Phase


def red_moves(*units, **set_up):
    """With the units in Redkeep, which is next to Alder and two moves from Aspen."""
    return a_war({"Redkeep": units}, **set_up).until(Phase.MOVES)


def sizes(war):
    return {label: unit.size for label, unit in war.state.players["Red"].units.items() if not unit.is_single}


@clause("advanced/non-combat-move")
def test_a_whole_stack_moves_once_to_a_neighbour_of_its_own():
    war = red_moves(squad(), tank())
    assert war.refused("Red", "move Aspen Squad") == "advanced/fast-movers"
    war.do("Red", "move Ash", units=["Squad", "Tank", "Lord"])
    assert set(war.places("Red").values()) == {"Ash"}
    assert war.refused("Red", "move Moor Squad") == "advanced/non-combat-move"
    assert war.refused("Red", "move Alder Squad") == "advanced/who-moves"


@clause("advanced/who-moves")
def test_those_who_fought_stay_and_others_may_move_into_the_ground_that_they_won():
    war = a_battle(red={"Alder": [squad()]})
    war.result("Birch", 5, 1, harm("Blue", "Squad", count=5))
    assert war.refused("Red", "move Ash Hero") == "advanced/who-moves"
    assert war.allows("Red", "move Birch Squad")


@clause("advanced/fast-movers")
@pytest.mark.parametrize(
    ("unit", "fast"),
    [
        (tank(speed=8), True),
        (tank(speed=7), False),
        (squad(speed=14), True),
        (squad(speed=13), False),
        (tank("walker", speed=13), False),
        (tank("walker", speed=14), True),
    ],
)
def test_two_territories_take_eight_inches_for_a_vehicle_and_fourteen_for_the_rest(unit, fast):
    assert red_moves(unit).allows("Red", "move Aspen", units=unit["name"]) is fast


@clause("advanced/fast-movers")
def test_both_steps_of_a_fast_move_must_be_on_own_land():
    assert red_moves(tank(speed=8), land={"Alder": "Blue"}).refused("Red", "move Aspen Tank")


@clause("advanced/fast-movers")
def test_a_fast_transport_carries_whole_units_that_start_with_it_up_to_its_capacity():
    war = a_war({"Redkeep": [tank(speed=8, capacity=6), squad(), squad()], "Ash": [hero()]}).until(Phase.MOVES)
    for riders in ["Squad", "Squad 2"], ["Hero"]:
        assert war.refused("Red", "move Aspen", units=["Tank", *riders]) == "advanced/fast-movers"
    war.do("Red", "move Aspen", units=["Tank", "Squad", "Lord"])
    assert war.refused("Red", "move Alder Squad") == "advanced/who-moves"


@clause("advanced/boosters")
@pytest.mark.parametrize(("speed", "result", "far"), [(6, "fast", True), (6, "slow", False), (8, "slow", False)])
def test_a_speed_card_is_rolled_once_and_decides_how_far_the_vehicle_goes(speed, result, far):
    war = red_moves(tank(speed=speed, gear=[card()]))
    war.do("Red", f"booster Tank {result}")
    assert war.allows("Red", "move Aspen Tank") is far
    assert war.refused("Red", "booster Tank fast") == "advanced/boosters"


@clause("advanced/boosters")
def test_a_wreck_takes_only_the_model_with_the_card():
    riders = squad(name="Riders", models=[{"name": "Rider", "count": 5, "cost": 10, "gear": [card()]}])
    war = red_moves(tank(capacity=5, gear=[card()]), squad(gear=[card()]), riders)
    assert war.refused("Red", "booster Squad fast") == "advanced/boosters"
    war.do("Red", "booster Tank wrecked")
    war.do("Red", "booster Riders wrecked")
    assert ("Tank" in war.places("Red"), sizes(war)) == (False, {"Squad": 5, "Riders": 4})


@clause("advanced/teleporting")
def test_a_unit_teleports_once_from_the_capital_and_everyone_is_told():
    war = red_moves(squad(5, "teleports"), tank())
    assert war.refused("Red", "teleport Aspen Tank") == "advanced/teleporting"
    war.do("Red", "teleport Aspen Squad")
    assert war.said() == "Red teleports 1 unit to Aspen."


@clause("advanced/teleporting")
def test_a_unit_that_has_ever_moved_cannot_teleport_even_from_the_capital():
    war = red_moves(squad(5, "teleports"))
    for place in "Ash", "Redkeep":
        war.do("Red", f"move {place} Squad")
        war.next_turn().until(Phase.MOVES)
    assert war.refused("Red", "teleport Aspen Squad") == "advanced/teleporting"


@clause("advanced/jumping")
def test_a_warp_jump_takes_its_bearer_alone_to_any_own_territory_and_is_spent():
    war = red_moves(squad(6, gear=[card("Jump", kind="warp-jump")]), land={"Gorse": "Red"})
    assert war.refused("Red", "warp-jump Moor Squad/1") == war.refused("Red", "warp-jump Ash Squad/0")
    war.do("Red", "warp-jump Gorse Squad/1")
    bearer = war.unit("Red", "Squad 2")
    assert (bearer.place, bearer.size, bearer.gear, war.places("Red")["Squad"]) == ("Gorse", 1, [], "Redkeep")


@clause("advanced/jumping")
def test_nobody_jumps_after_fighting():
    war = a_battle([hero(name="Seer", gear=[card("Jump", kind="warp-jump")])])
    war.result("Birch", 1, 5)
    assert war.refused("Red", "warp-jump Aspen Seer") == "advanced/who-moves"


@clause("advanced/merging", "advanced/squads")
def test_squads_merge_only_with_their_own_kind_in_one_place_and_within_their_size():
    war = a_war({"Ash": [squad(7), squad(3), squad(4), squad(2, name="Others")], "Alder": [squad(1)]})
    war.until(Phase.MOVES)
    assert war.refused("Red", 'merge "Squad 3" Squad') == "advanced/squads"
    assert war.refused("Red", "merge Others Squad") == "advanced/squads"
    assert war.refused("Red", 'merge "Squad 4" Squad') == "advanced/merging"
    war.do("Red", 'merge "Squad 2" Squad')
    assert sizes(war) == {"Squad": 10, "Squad 3": 4, "Others": 2, "Squad 4": 1}


@clause("advanced/merging", "advanced/who-moves")
def test_merging_gives_nobody_a_second_move():
    war = a_war({"Ash": [squad()], "Redkeep": [squad()]}).until(Phase.MOVES)
    war.do("Red", 'move Ash "Squad 2"')
    war.do("Red", 'merge "Squad 2" Squad')
    assert war.refused("Red", "move Alder Squad") == "advanced/who-moves"


@clause("advanced/splitting")
def test_a_split_needs_two_legal_squads_and_no_xp_is_made_or_lost_by_it():
    war = red_moves(squad(10, smallest=3))
    war.give_xp("Red", "Squad", 25)
    assert war.refused("Red", "split Squad 2") == war.refused("Red", "split Squad 8") == "advanced/splitting"
    war.do("Red", "split Squad 4")
    assert (war.unit("Red", "Squad").xp, war.unit("Red", "Squad 2").xp) == (15, 10)
    war.do("Red", 'merge "Squad 2" Squad')
    assert war.unit("Red", "Squad").xp == 25


@clause("advanced/splitting", "advanced/daemons")
def test_daemons_do_not_split_below_three():
    war = red_moves(squad(5, "daemon", smallest=1))
    assert (war.refused("Red", "split Squad 2"), war.offers("split")) == ("advanced/splitting", [])


def a_split_limited_squad():
    war = a_war({"Ash": [hero(), squad(10, "limited")]}, {"Birch": [squad()]}).until(Phase.MOVES)
    war.do("Red", "split Squad 5")
    return war


@clause("advanced/limited")
def test_the_inactive_half_of_a_limited_squad_is_public_and_unusable_until_it_rejoins():
    war = a_split_limited_squad()
    assert "inactive half of Red's Squad" in war.map_notes("Ash")
    assert war.next_turn().refused("Red", "attack Birch", units=["Hero", "Squad 2"]) == "advanced/limited"
    war.until(Phase.MOVES).do("Red", 'merge Squad "Squad 2"')
    assert war.map_notes("Ash") == ""
    assert war.next_turn().allows("Red", "attack Birch", units=["Hero", "Squad 2"])


@clause("advanced/limited")
def test_the_inactive_half_takes_over_when_the_main_half_dies():
    war = a_split_limited_squad().next_turn()
    war.attack("Red", "Birch", "Hero", "Squad")
    war.result("Birch", 1, 5, harm("Red", "Squad", count=5))
    assert war.next_turn().allows("Red", "attack Birch", units=["Hero", "Squad 2"])
