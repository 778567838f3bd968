import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, card, harm, hero, squad, tank
from warassist.rules.advanced.state import Phase


@clause("advanced/combat-move", "advanced/one-attack", "advanced/escort")
def test_one_character_leads_a_force_from_several_neighbours_and_that_ends_the_go():
    war = a_war({"Ash": [hero()], "Alder": [squad(), hero(name="Scout")]}, {"Birch": [squad()]})
    assert war.refused("Red", "attack Birch Squad") == "advanced/escort"
    war.attack("Red", "Birch", "Hero", "Squad")
    assert war.refused("Red", "attack Beech Scout") == "advanced/in-order"
    assert war.until(Phase.COMBAT).forces("Birch") == {"Red": ["Hero", "Squad"], "Blue": ["Squad"]}


@clause("advanced/combat-move", "advanced/one-attack")
def test_not_even_a_fast_unit_attacks_from_two_territories_away():
    war = a_war({"Ash": [hero()], "Redkeep": [tank(speed=12)]})
    assert war.refused("Red", "attack Birch", units=["Hero", "Tank"]) == "advanced/combat-move"
    assert war.refused("Red", "attack Alder Hero") == "advanced/combat-move"


@clause("advanced/in-order", "advanced/secrets")
def test_later_players_see_the_target_but_not_the_force():
    war = a_war({"Ash": [hero()]})
    war.attack("Red", "Birch", "Hero")
    assert war.said("Blue") == war.said("gm") == "Red attacks Birch, held by Blue."
    assert war.map_notes("Birch", "Blue") == "Attacked by Red."


@clause("advanced/fragments")
def test_part_of_a_squad_cannot_attack_and_outside_a_capital_retreats_without_a_fight():
    war = a_war({"Alder": [hero(), squad(4)]}, {"Beech": [squad(4)]})
    assert war.refused("Red", "attack Beech", units=["Hero", "Squad"]) == "advanced/fragments"
    war.attack("Red", "Beech", "Hero")
    war.until(Phase.COMBAT).do("Blue", "retreat Birch")
    assert (war.owner("Beech"), war.places("Blue")["Squad"], war.gp()) == ("Red", "Birch", {})


@clause("advanced/pinning")
def test_by_default_the_attacked_are_pinned_but_others_may_strike_the_origin():
    war = a_war({"Alder": [hero()]}, {"Birch": [hero()], "Beech": [hero(name="Scout")]})
    war.attack("Red", "Birch", "Hero")
    assert war.refused("Blue", "attack Alder Hero") == "advanced/pinning"
    assert "Hero is pinned" in war.notes()
    assert war.allows("Blue", "attack Alder Scout")


@clause("advanced/pinning")
def test_with_free_defenders_two_armies_pass_each_other():
    war = a_war({"Ash": [hero()]}, {"Birch": [hero()]}, defenders="free")
    war.attack("Red", "Birch", "Hero")
    war.attack("Blue", "Ash", "Hero")
    war.until(Phase.MOVES)
    assert (war.owner("Birch"), war.owner("Ash"), war.gp()) == ("Red", "Blue", {})


@clause("advanced/empty-target", "advanced/who-moves")
@pytest.mark.parametrize("target", ["Moor", "Birch"])
def test_an_empty_territory_is_taken_for_no_gp_and_the_land_left_behind_stays_owned(target):
    war = a_war({"Ash": [hero()]}, {"Beech": [squad()]})
    war.attack("Red", target, "Hero")
    war.until(Phase.MOVES)
    assert (war.owner(target), war.owner("Ash"), war.gp()) == ("Red", "Red", {})
    assert war.refused("Red", "move Ash Hero") == "advanced/who-moves"


@clause("advanced/two-attackers")
@pytest.mark.parametrize(("vp", "holder"), [((5, 1), "Red"), ((1, 5), "Blue")])
def test_the_second_attacker_fights_whoever_then_holds_the_territory_as_they_stand(vp, holder):
    war = a_war({"Ash": [hero()]}, {"Birch": [hero()]}, {"Gorse": [hero()]}, land={"Beech": "Red"})
    war.attack("Red", "Birch", "Hero")
    war.attack("Green", "Birch", "Hero")
    assert "Green will then attack" in war.briefing("Birch")
    war.result("Birch", *vp, harm(holder, "Hero", "wounded"))
    assert war.forces("Birch") == {"Green": ["Hero"], holder: ["Hero"]}
    assert "2 of 3 wounds" in war.briefing("Birch")


@clause("advanced/teleport-attack")
def test_teleporters_join_an_attack_from_the_capital_and_are_announced():
    war = a_war({"Ash": [hero()], "Redkeep": [squad(5, "teleports"), squad(4, "teleports", name="Few")]})
    assert war.refused("Red", "attack Birch Squad") == "advanced/escort"
    assert war.refused("Red", "attack Birch", units=["Hero", "Few"]) == "advanced/fragments"
    war.attack("Red", "Birch", "Hero", "Squad")
    assert "Red teleports 1 unit into Birch." in war.said()


@clause("advanced/teleport-attack")
def test_teleporters_reach_only_the_frontier_and_may_teleport_in_when_they_defend():
    war = a_war({"Redkeep": [hero("teleports")]})
    assert war.allows("Red", "attack Beech Hero")
    assert not war.allows("Red", "attack Bluekeep Hero")
    assert "May teleport onto the table" in a_battle([], [squad(5, "teleports")]).briefing("Birch")


@clause("advanced/spying", "advanced/spy-report")
def test_spies_come_on_top_of_the_attack_report_only_once_it_is_fixed_and_are_spent():
    war = a_war({"Ash": [hero()]}, {"Birch": [squad(7)]}, spies=["Alder", "Alder"])
    war.do("Red", "spy Birch Spy")
    war.do("Red", 'spy Beech "Spy 2"')
    assert "Trooper" not in war.said("Red") + war.map_notes("Birch", "Red")
    war.attack("Red", "Moor", "Hero")
    assert war.map_notes("Birch", "Red") == "Report of turn 1: Squad: 7 × Trooper."
    assert war.map_notes("Beech", "Red") == "Report of turn 1: empty."
    assert "Red spies on Birch." in war.said()
    assert "Trooper" not in war.said("gm") + war.said("Blue") + war.previewed("Red")
    assert list(war.places("Red")) == ["Hero", "Lord"]


@clause("advanced/spy-report")
def test_a_report_shows_weapons_but_no_card_nor_that_one_model_is_unlike_the_rest():
    blue = {"Birch": [squad(gear=[card()]), hero(gear=[card("Axe", kind="weapon")])]}
    war = a_war(blue=blue, spies=["Ash"])
    war.do("Red", "spy Birch Spy")
    war.do("Red", "hold")
    assert war.map_notes("Birch", "Red") == "Report of turn 1: 1 × Hero (Axe). Squad: 5 × Trooper."


@clause("advanced/spying", "advanced/spy-report")
def test_a_spy_cannot_fight_looks_only_next_door_holds_nothing_and_dies_if_overrun():
    war = a_war({"Alder": [hero()]}, {"Birch": [hero()]}, spies=["Ash"])
    assert war.refused("Red", "attack Birch", units=["Hero", "Spy"]) == "advanced/spying"
    assert war.refused("Red", "spy Beech Spy") == war.refused("Red", "spy Moor Spy") == "advanced/spying"
    war.attack("Blue", "Ash", "Hero")
    war.until(Phase.MOVES)
    assert (war.owner("Ash"), "Spy" in war.places("Red")) == ("Blue", False)


@clause("advanced/infiltrators")
@pytest.mark.parametrize(("face", "place"), [(1, "Ash"), (4, "Ash"), (5, None), (6, None)])
def test_infiltrators_always_report_and_return_on_one_to_four(face, place):
    war = a_war({"Ash": [squad(5, "infiltrator")]}, {"Birch": [tank()]})
    war.do("Red", "spy Birch Squad")
    war.do("Red", "hold", dice=[face])
    assert "Tank" in war.map_notes("Birch", "Red")
    assert war.places("Red").get("Squad") == place


@clause("advanced/infiltrators")
def test_infiltrators_who_spy_neither_attack_support_nor_move():
    war = a_war({"Ash": [hero(), hero("infiltrator", name="Scout"), squad(4, "infiltrator")]}, {"Birch": [tank()]})
    assert war.refused("Red", "spy Birch Squad") == war.refused("Red", "spy Birch Hero") == "advanced/infiltrators"
    war.do("Red", "spy Birch Scout")
    assert war.refused("Red", "attack Birch Scout") == "advanced/infiltrators"
    war.attack("Red", "Birch", "Hero", dice=[1])
    assert war.until(Phase.COMBAT).refused("Red", "support Birch Scout") == "advanced/support-details"
    war.result("Birch", 1, 5)
    assert war.refused("Red", "move Alder Scout") == "advanced/who-moves"


@clause("advanced/infiltrators")
def test_infiltrators_who_spied_still_defend_their_home_and_deploy_first():
    war = a_war({"Ash": [squad(5, "infiltrator")]}, {"Birch": [hero("infiltrator")]})
    war.do("Red", "spy Birch Squad")
    war.do("Red", "hold", dice=[2])
    war.attack("Blue", "Ash", "Hero")
    assert "Red deploys theirs first" in war.until(Phase.COMBAT).briefing("Ash")


@clause("advanced/spy-report")
def test_two_spies_on_one_territory_bring_one_report_and_both_are_spent():
    war = a_war(blue={"Birch": [squad(7)]}, spies=["Alder", "Alder"])
    war.do("Red", "spy Birch Spy")
    war.do("Red", 'spy Birch "Spy 2"')
    war.do("Red", "hold")
    assert war.said("Red").count("7 × Trooper") == 1
    assert list(war.places("Red")) == ["Lord"]


@clause("advanced/splitting", "advanced/combat-move")
def test_a_squad_splits_before_a_combat_move_so_that_one_half_attacks_and_the_other_stays():
    war = a_war({"Ash": [hero(), squad(10)]}, {"Birch": [squad()]})
    assert war.offers("split")
    war.do("Red", "split Squad 5")
    assert not war.said("Blue")
    war.attack("Red", "Birch", "Hero", "Squad 2")
    assert (war.places("Red")["Squad"], war.places("Red")["Squad 2"]) == ("Ash", "Birch")


@clause("advanced/splitting", "advanced/infiltrators")
def test_a_squad_that_has_been_sent_to_spy_stays_whole():
    war = a_war({"Ash": [squad(10, "infiltrator")]})
    war.do("Red", "spy Birch Squad")
    assert war.refused("Red", "split Squad 5") == "advanced/infiltrators"
    assert not war.offers("split")
