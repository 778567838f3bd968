import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, harm, hero, squad, tank
from warassist.rules.advanced.state import Phase

ONE_WAY_OUT = {"Beech": "Red"}
"""Blue can then retreat from Birch only to Bluekeep."""


def red_attacks_bluekeep(*defenders):
    war = a_war({"Birch": [hero()]}, {"Bluekeep": defenders}, land={"Birch": "Red"})
    war.attack("Red", "Bluekeep", "Hero")
    return war.until(Phase.COMBAT)


def blue_strikes_reds_origin(*garrison):
    """Red attacks Birch from Alder, and then Blue attacks Alder from Beech."""
    war = a_war({"Alder": [hero(), *garrison]}, {"Birch": [squad()], "Beech": [hero()]})
    war.attack("Red", "Birch", "Hero")
    war.attack("Blue", "Alder", "Hero")
    return war.until(Phase.COMBAT)


@clause("advanced/battle", "advanced/fragments")
def test_every_legal_unit_in_the_territory_defends_it():
    war = a_battle([], [squad(), tank(), squad(4, name="Few")])
    assert war.forces("Birch")["Blue"] == ["Squad", "Tank"]
    assert "Few sits out" in war.briefing("Birch", "Blue")


@clause("advanced/battle", "advanced/game-points", "advanced/capture", "advanced/tie")
@pytest.mark.parametrize(
    ("vp", "gp", "owner", "attackers", "defenders"),
    [
        ((1, 0), {"Red": 2}, "Red", "Birch", "Bluekeep"),
        ((3, 4), {"Blue": 2}, "Blue", "Ash", "Birch"),
        ((3, 3), {"Red": 1, "Blue": 1}, "Blue", "Ash", "Birch"),
        ((0, 0), {}, "Blue", "Ash", "Birch"),
    ],
)
def test_the_victory_points_decide_the_gp_the_ground_and_who_leaves(vp, gp, owner, attackers, defenders):
    war = a_battle(land=ONE_WAY_OUT)
    war.result("Birch", *vp)
    assert (war.gp(), war.owner("Birch")) == (gp, owner)
    assert (war.places("Red")["Hero"], war.places("Blue")["Squad"]) == (attackers, defenders)
    assert [(each.facts["attacker_score"], each.facts["defender_score"]) for each in war.step.records] == [vp]


@clause("advanced/capture", "advanced/daemons")
def test_a_win_with_no_survivor_but_daemons_leaves_the_territory_empty_and_its_owners():
    war = a_battle(red={"Redkeep": [squad(5, "daemon")]}, land=ONE_WAY_OUT)
    war.do("Red", "summon Birch Squad")
    war.result("Birch", 5, 1, harm("Red", "Hero"))
    assert (war.gp(), war.owner("Birch"), war.places("Blue")["Squad"]) == ({"Red": 2}, "Blue", "Bluekeep")


@clause("advanced/retreat", "advanced/allies")
def test_beaten_defenders_all_go_to_one_neighbour_of_their_own():
    war = a_battle([], [squad(), tank()])
    war.result("Birch", 5, 1)
    assert [choice.value for choice in war.offers("retreat")[0].fields[0].choices] == ["Beech", "Bluekeep"]
    assert war.refused("Blue", "retreat Gorse") == war.refused("Blue", "retreat") == "advanced/retreat"
    war.do("Blue", "retreat Beech")
    assert war.places("Blue") == {"Squad": "Beech", "Tank": "Beech", "Lord": "Bluekeep"}


@clause("advanced/retreat")
def test_a_force_with_nowhere_to_go_is_destroyed_once_that_is_confirmed_and_gives_no_xp():
    war = a_war({"Alder": [hero()]}, {"Aspen": [squad()]}, land={"Aspen": "Blue"})
    war.attack("Red", "Aspen", "Hero")
    war.result("Aspen", 5, 1)
    assert "Squad" in war.places("Blue")
    war.do("Blue", "retreat")
    assert (list(war.places("Blue")), war.unit("Red", "Hero").xp) == (["Lord"], 0)


@clause("advanced/retreat")
def test_attackers_whose_origin_has_fallen_retreat_to_another_neighbour():
    war = a_war({"Alder": [hero()]}, {"Birch": [squad()], "Beech": [hero()]}, defenders="free")
    war.until(Phase.ORDER).gm("order", dice=[5, 6, 4])
    war.attack("Blue", "Alder", "Hero")
    war.attack("Red", "Birch", "Hero")
    war.result("Birch", 1, 5)
    assert (war.owner("Alder"), war.places("Red")["Hero"]) == ("Blue", "Ash")


@clause("advanced/retreat")
def test_units_that_retreat_into_a_pending_battle_sit_it_out_and_share_its_outcome():
    war = blue_strikes_reds_origin(squad())
    war.result("Birch", 1, 5)
    assert (war.places("Red")["Hero"], war.forces("Alder")["Red"]) == ("Alder", ["Squad"])
    war.result("Alder", 5, 1)
    war.do("Red", "retreat Aspen")
    assert war.places("Red") == {"Hero": "Aspen", "Squad": "Aspen", "Lord": "Redkeep"}


@clause("advanced/battle-order")
def test_a_result_that_comes_early_is_held_until_the_battle_declared_before_it_is_settled():
    war = blue_strikes_reds_origin(squad())
    assert "Birch is next door and is settled first" in war.briefing("Alder")
    war.result("Alder", 1, 5, harm("Blue", "Hero"))
    assert "It waits for the battle for Birch." in war.said()
    assert (war.gp(), "Hero" in war.places("Blue")) == ({}, True)
    war.result("Birch", 2, 2)
    assert (war.gp(), "Hero" in war.places("Blue")) == ({"Red": 3, "Blue": 1}, False)


@clause("advanced/unplayed")
@pytest.mark.parametrize(
    ("ruling", "gp", "owner"),
    [
        ("defender-forfeits", {"Red": 2}, "Red"),
        ("attacker-forfeits", {"Blue": 2}, "Blue"),
        ("draw", {"Red": 1, "Blue": 1}, "Blue"),
        ("void", {}, "Blue"),
    ],
)
def test_only_the_gm_settles_an_unplayed_battle(ruling, gp, owner):
    war = a_battle(land=ONE_WAY_OUT)
    war.refused("Red", f"unplayed Birch {ruling}")
    war.gm(f"unplayed Birch {ruling}")
    assert (war.gp(), war.owner("Birch")) == (gp, owner)
    assert war.places("Red")["Hero"] == ("Birch" if owner == "Red" else "Ash")


@clause("advanced/capital", "advanced/capital-fragments")
def test_in_a_capital_parts_of_squads_join_up_where_they_can_and_the_rest_start_broken():
    war = red_attacks_bluekeep(squad(2), squad(9), squad(2))
    assert {label: war.unit("Blue", label).size for label in war.forces("Bluekeep")["Blue"]} == {
        "Squad 2": 10,
        "Squad 3": 3,
        "Lord": 1,
    }
    page = war.briefing("Bluekeep")
    assert "hidden or on overwatch" in page
    assert [line.split(":")[0] for line in page.splitlines() if "Starts broken" in line] == ["Squad 3"]


@clause("advanced/capture")
def test_a_captured_capital_is_ordinary_ground_to_its_captor():
    war = red_attacks_bluekeep()
    war.result("Bluekeep", 5, 1)
    war.next_turn().attack("Blue", "Bluekeep", "Lord")
    assert "Home ground" not in war.until(Phase.COMBAT).briefing("Bluekeep")


@clause("advanced/support", "advanced/support-details")
def test_each_side_brings_on_one_of_each_kind_who_then_share_its_fate():
    gun = squad(2, name="Gun", kind="support-weapon", smallest=2)
    war = a_battle(red={"Alder": [squad(), squad(), tank(), gun, hero(name="Scout")]}, blue={"Beech": [squad()]})
    assert "From battle turn 2" in war.briefing("Birch")
    for unit in "Squad", "Tank", "Scout":
        war.do("Red", f"support Birch {unit}")
    assert (
        war.refused("Red", 'support Birch "Squad 2"') == war.refused("Red", "support Birch Gun") == "advanced/support"
    )
    war.do("Blue", 'support Birch "Squad 2"')
    war.result("Birch", 1, 5)
    assert (war.places("Red")["Tank"], war.places("Blue")["Squad 2"]) == ("Alder", "Birch")
    assert war.refused("Red", "move Aspen Tank") == "advanced/who-moves"


@clause("advanced/support-details", "advanced/allies")
def test_no_support_comes_from_afar_from_a_fragment_or_from_a_third_player():
    war = a_battle(red={"Alder": [squad(4)]}, green={"Gorse": [squad()]})
    assert war.refused("Red", "support Birch Lord") == "advanced/support-details"
    assert war.refused("Red", "support Birch Squad") == "advanced/fragments"
    assert war.refused("Green", "support Birch Squad") == "advanced/allies"


@clause("advanced/support-details")
def test_no_support_comes_from_a_battle_site_even_once_its_battle_is_over():
    war = blue_strikes_reds_origin(squad())
    assert war.refused("Red", "support Birch Squad") == "advanced/support-details"
    war.gm("unplayed Birch void")
    assert war.refused("Blue", "support Alder Squad") == "advanced/support-details"


@clause("advanced/indirect-fire")
def test_a_gun_fires_into_one_battle_stays_put_earns_xp_and_uses_no_support_slot():
    war = a_war({"Ash": [hero()], "Alder": [tank("indirect"), tank()]}, {"Birch": [squad()]}, {"Gorse": [hero()]})
    war.attack("Red", "Birch", "Hero")
    war.attack("Green", "Birch", "Hero")
    assert war.refused("Red", 'fire Birch "Tank 2"') == "advanced/indirect-fire"
    war.do("Red", "fire Birch Tank")
    assert war.allows("Red", 'support Birch "Tank 2"')
    assert "Each shot first needs a 4+" in war.briefing("Birch")
    war.result("Birch", 5, 1, harm("Blue", "Squad", count=5, by="Tank"))
    assert (war.unit("Red", "Tank").xp, war.places("Red")["Tank"]) == (5 * (5 + 5), "Alder")
    assert war.refused("Red", "fire Birch Tank") == "advanced/indirect-fire"


@clause("advanced/daemons")
def test_daemons_wait_off_the_map_come_in_threes_once_a_turn_and_gain_no_xp():
    daemons = [squad(4, "daemon", smallest=1), squad(2, "daemon", name="Pair", smallest=1)]
    war = a_war({"Ash": [hero(), *daemons]}, {"Birch": [squad()]}, {"Gorse": [hero()]})
    assert war.refused("Red", "attack Birch", units=["Hero", "Squad"]) == "advanced/daemons"
    war.attack("Red", "Birch", "Hero")
    war.attack("Green", "Birch", "Hero")
    assert "Summoning points count only in this battle" in war.briefing("Birch", "Red")
    assert war.refused("Red", "summon Birch Pair") == "advanced/daemons"
    war.do("Red", "summon Birch Squad")
    war.result("Birch", 5, 1, harm("Red", "Squad"), harm("Blue", "Squad", count=5, by="Squad"))
    pack = war.unit("Red", "Squad")
    assert (pack.size, pack.place, pack.xp) == (3, None, 0)
    assert war.refused("Red", "summon Birch Squad") == "advanced/daemons"


@clause("advanced/indirect-fire")
def test_the_briefing_gives_the_indirect_fire_rule_before_any_gun_has_fired():
    assert "Each shot first needs a 4+" in a_battle(red={"Alder": [tank("indirect")]}).briefing("Birch", "Blue")


@clause("advanced/unplayed")
def test_an_unplayed_draw_pays_each_side_one_gp():
    war = a_battle()
    war.gm("unplayed Birch draw")
    assert war.gp() == {"Red": 1, "Blue": 1}
