import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, card, harm, hero, squad, tank
from warassist.rules.advanced.state import Phase


def red_shops(red=None, **set_up):
    """With 100 points."""
    return a_war(red, **set_up).until(Phase.REINFORCEMENTS)


def red_is_hurt(*harms):
    """It is the non-combat phase of the turn in which Red's Hero and Tank lost a battle, and went back to Ash."""
    war = a_battle([tank()])
    war.result("Birch", 1, 5, *harms)
    return war


@clause("advanced/purchases", "advanced/secrets")
def test_purchases_arrive_in_the_capital_and_are_announced_without_their_carriers():
    logs = set()
    for mine, yours in ([card()], []), ([], [card()]):
        war = red_shops()
        war.do("Red", "buy", units=[hero(gear=mine), squad(2, gear=yours)])
        logs.add(war.said())
    assert logs == {"Red pays for 1 × Hero (50), 2 × Squad (20), Charm (10), and has 20 left."}
    assert war.places("Red") == {"Lord": "Redkeep", "Hero": "Redkeep", "Squad": "Redkeep"}


@clause("advanced/savings", "advanced/income", "advanced/spies")
def test_what_is_not_spent_is_saved_and_can_all_go_in_one_turn():
    war = red_shops()
    war.do("Red", "buy-spies 2")
    assert war.refused("Red", "buy", units=[hero(cost=71)]) == "advanced/savings"
    war.next_turn().until(Phase.REINFORCEMENTS).do("Red", "buy", units=[hero(cost=170)])
    assert (war.savings("Red"), war.places("Red")["Spy 2"]) == (0, "Redkeep")


@clause("advanced/income")
def test_a_capital_alone_gives_twenty_and_being_cut_off_changes_nothing():
    assert red_shops(land={"Gorse": "Blue"}).savings("Green") == 20
    assert red_shops(land={"Ash": "Blue", "Alder": "Blue"}).savings("Red") == 100


@clause("advanced/capital-lost")
def test_by_default_an_army_without_its_capital_fights_on_with_its_savings_frozen():
    war = red_shops({"Ash": [hero(gear=[card()])]})
    war.until(Phase.ORDER).give("Blue", "Redkeep")
    war.until(Phase.REINFORCEMENTS)
    assert (war.savings("Red"), [action.verb for action in war.prompts()[0].actions]) == (100, ["discard", "done"])
    assert war.refused("Red", "equip Hero Axe 5") == war.refused("Red", "buy-spies") == "advanced/capital-lost"
    war.next_turn().attack("Red", "Redkeep", "Hero")
    assert war.until(Phase.REINFORCEMENTS).savings("Red") == 200


@clause("advanced/teleport", "advanced/teleporting")
def test_teleporters_cost_half_as_much_again_and_may_arrive_in_any_own_territory():
    war = red_shops()
    assert war.refused("Red", "buy", units=[squad()], teleport_to="Aspen") == "advanced/teleporting"
    war.do("Red", "buy", units=[squad(5, "teleports", cost=11)], teleport_to="Aspen")
    assert (war.savings("Red"), war.places("Red")["Squad"]) == (100 - 55 - 28, "Aspen")
    assert "Red teleports 1 unit to Aspen." in war.said()


@clause("advanced/wargear")
def test_wargear_reaches_its_model_anywhere_and_is_discarded_for_nothing():
    war = red_shops({"Aspen": [hero()]})
    war.do("Red", "equip Hero Charm 30")
    assert (war.unit("Red", "Hero").cost, war.said()) == (80, "Red pays for Charm (30), and has 70 left.")
    war.do("Red", "discard Hero Charm")
    assert (war.unit("Red", "Hero").cost, war.savings("Red"), war.said()) == (50, 70, "")


@clause("advanced/rarity")
@pytest.mark.parametrize(
    ("rarity", "most", "house_rules"),
    [("unique", 1, {}), ("rare", 1, {}), ("uncommon", 2, {}), ("rare", 3, {"rare_cards": 3})],
)
def test_each_army_has_its_own_deck_and_a_discarded_card_goes_back_into_it(rarity, most, house_rules):
    war = red_shops(blue={"Birch": [hero(gear=[card(rarity=rarity)])]}, **house_rules)
    buy = f"equip Lord Charm 5 rarity={rarity}"
    for _ in range(most):
        war.do("Red", buy)
    assert war.refused("Red", buy) == "advanced/rarity"
    war.do("Red", "discard Lord Charm")
    assert war.allows("Red", buy)


@clause("advanced/special-characters")
def test_a_special_character_is_never_bought_again_by_anyone_however_it_is_entered():
    war = a_battle([hero("special", name="Legend")])
    war.result("Birch", 1, 5, harm("Red", "Legend"))
    for player in "Red", "Blue":
        war.until(Phase.REINFORCEMENTS, player)
        for again in hero("special", name="Legend"), hero(name="legend"):
            assert war.refused(player, "buy", units=[again]) == "advanced/special-characters"
    assert war.allows("Blue", "buy", units=[hero("special", name="Myth")])


@clause("advanced/limited")
def test_a_limited_squad_can_be_reinforced_up_to_its_size_but_never_doubled():
    war = red_shops({"Ash": [squad(5, "limited"), hero("limited")]})
    for second in hero("limited"), squad(6, "limited"), squad(5):
        assert war.refused("Red", "buy", units=[second]) == "advanced/limited"
    war.do("Red", "buy", units=[squad(5, "limited")])
    assert "inactive half of Red's Squad" in war.map_notes("Redkeep")


@clause("advanced/limited", "advanced/capital")
def test_loose_reinforcements_for_a_limited_squad_stay_secret_and_defend_the_capital():
    war = red_shops({"Aspen": [squad(5, "limited")]}, blue={"Ash": [hero()]}, land={"Ash": "Blue"})
    war.do("Red", "buy", units=[squad(2, "limited")])
    assert "inactive" not in war.map_notes("Redkeep")
    war.next_turn().attack("Blue", "Redkeep", "Hero")
    assert war.until(Phase.COMBAT).forces("Redkeep")["Red"] == ["Lord", "Squad 2"]


@clause("advanced/healing", "advanced/healing-roll", "advanced/savings")
@pytest.mark.parametrize(
    ("place", "face", "left"), [("Alder", 3, 2), ("Alder", 4, 1), ("Redkeep", 4, 2), ("Redkeep", 1, 3)]
)
def test_a_model_heals_from_the_turn_after_its_battle_even_on_the_move_and_before_any_spending(place, face, left):
    war = red_is_hurt(harm("Red", "Hero", "wounded", wounds=2))
    war.next_turn().until(Phase.MOVES).do("Red", f"move {place} Hero")
    assert war.until(Phase.REINFORCEMENTS).refused("Red", "buy-spies") == "advanced/savings"
    war.do("Red", "recover", dice=[face])
    assert war.unit("Red", "Hero").groups[0].left == left
    assert war.refused("Red", "recover") == "advanced/healing"


@clause("advanced/repair")
@pytest.mark.parametrize(("dice", "left"), [([], ["Hull"]), ([4], ["Hull"]), ([3], ["Hull", "Turret"])])
def test_the_owner_picks_one_location_which_needs_a_four_only_after_moving(dice, left):
    war = red_is_hurt(*(harm("Red", "Tank", "damaged", location=each) for each in ("Hull", "Turret")))
    war.next_turn().until(Phase.MOVES)
    if dice:
        war.do("Red", "move Alder Tank")
    war.until(Phase.REINFORCEMENTS).do("Red", "recover", first={"Tank": "Turret"}, dice=dice)
    assert war.unit("Red", "Tank").damage == left


@clause("advanced/paid-repair")
def test_an_army_pays_for_one_repair_a_turn_even_after_fighting():
    war = red_is_hurt(harm("Red", "Hero", "wounded"), harm("Red", "Tank", "damaged", location="Hull"))
    war.until(Phase.REINFORCEMENTS).do("Red", "repair Hero")
    assert (war.savings("Red"), war.unit("Red", "Hero").is_hurt) == (80, False)
    assert war.refused("Red", "repair Tank") == "advanced/paid-repair"
