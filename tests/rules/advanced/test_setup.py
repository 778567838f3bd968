import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_muster, a_new_war, a_war, card, harm, hero, lord, squad
from warassist.errors import BadInput
from warassist.rules.advanced.state import Phase


@clause("advanced/land")
def test_the_gm_may_change_the_suggested_land_but_leaves_nobody_without_a_capital():
    war = a_new_war()
    capital = war.state.players["Red"].capital
    assert war.refused("gm", f"allot {capital}") == "advanced/land"
    other = next(place for place in war.state.board if place not in [a.capital for a in war.state.players.values()])
    war.gm(f"allot {other} Red capital=true")
    war.gm(f"allot {capital}")
    assert (war.state.players["Red"].capital, war.owner(other), war.owner(capital)) == (other, "Red", None)


@clause("advanced/land")
def test_an_army_deploys_in_secret_and_only_on_its_own_land():
    war = a_muster()
    war.do("Red", "enlist", units=[lord()])
    assert war.refused("Red", "deploy Birch Lord") == war.refused("Red", "deploy Moor Lord") == "advanced/land"
    war.do("Red", "deploy Aspen Lord")
    assert (war.places("Red"), war.said("gm"), war.said("Blue")) == ({"Lord": "Aspen"}, "", "")


@clause("advanced/starting-army")
@pytest.mark.parametrize(
    ("commander", "others", "legal"),
    [(100, 1400, True), (100, 1401, False), (60, 1400, True), (60, 1401, False), (300, 1200, True), (300, 1201, False)],
)
def test_the_commander_may_draw_on_the_1400_but_the_army_may_not_draw_on_the_100(commander, others, legal):
    war = a_muster()
    war.do("Red", "enlist", units=[lord(commander), hero(cost=others)])
    assert war.allows("Red", "ready") is legal


@clause("advanced/commander")
def test_an_army_needs_a_commander_and_keeps_none_of_its_unspent_points():
    war = a_muster()
    war.do("Red", "enlist", units=[hero()])
    assert war.refused("Red", "ready") == "advanced/commander"
    assert a_war().until(Phase.REINFORCEMENTS).savings("Red") == 100


@clause("advanced/commander")
def test_a_dead_commander_costs_nothing_and_can_be_bought_again():
    war = a_battle([lord()])
    war.result("Birch", 5, 1, harm("Red", "Lord"), harm("Blue", "Squad", count=5))
    war.until(Phase.REINFORCEMENTS).do("Red", "buy", units=[lord()])
    assert (war.gp(), war.state.players["Red"].commander.place) == ({"Red": 2}, "Redkeep")
    assert war.refused("Red", "buy", units=[lord(0)]) == "advanced/commander"


@clause("advanced/squads")
def test_a_squad_cannot_be_entered_above_its_largest_size():
    war = a_muster()
    assert war.allows("Red", "enlist", units=[squad(10)])
    assert war.refused("Red", "enlist", units=[squad(11)]) == "advanced/squads"
    with pytest.raises(BadInput, match="smallest"):
        war.do("Red", "enlist", units=[squad(smallest=11)])


@clause("advanced/one-use", "advanced/warp-jump", "advanced/teleport")
def test_the_discount_and_the_surcharge_apply_to_the_starting_army():
    gear = [card("Flask", 12, "one-use"), card("Pebble", 3, "one-use"), card("Jump", 10, "warp-jump")]
    war = a_war({"Redkeep": [hero(gear=gear), squad(5, "teleports", cost=11)]})
    assert (war.unit("Red", "Hero").cost, war.unit("Red", "Squad").cost) == (50 + 7 + 1 + 10, 55 + 28)


@clause("advanced/special-characters")
def test_a_special_character_goes_to_whoever_is_ready_first():
    war = a_muster()
    for player in "Red", "Blue":
        war.do(player, "enlist", units=[lord(), hero("special")])
    war.do("Blue", "ready")
    assert war.refused("Red", "ready") == "advanced/special-characters"


@clause("advanced/phases", "advanced/in-order", "advanced/order", "advanced/order-ties")
def test_one_order_holds_through_the_phases_and_each_phase_waits_for_everyone():
    war = a_war().until(Phase.ORDER)
    war.gm("order", dice=[3, 6, 3, 1, 2])
    for verb, phase in ("hold", Phase.COMBAT_MOVES), ("done", Phase.MOVES), ("done", Phase.REINFORCEMENTS):
        assert phase is Phase.REINFORCEMENTS or war.refused("Red", verb) == "advanced/in-order"
        for player in "Blue", "Green", "Red":
            assert war.state.phase is phase
            war.do(player, verb)
    assert war.refused("Blue", "hold") == "advanced/phases"
