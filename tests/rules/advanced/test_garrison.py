"""Forming the defenders into squads. Every squad here is legal at 5 to 10 models."""

from itertools import combinations_with_replacement

import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, hero, squad
from warassist.engine.log import Step
from warassist.engine.rolls import DiceSource
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.battle.garrison import form_garrison
from warassist.rules.advanced.house_rules import DEFAULTS
from warassist.rules.advanced.models import Models
from warassist.rules.advanced.state import Phase
from warassist.rules.advanced.units import Profile


def an_army(*squads):
    """Each is a size, with "veteran" for a promoted squad or "recruits" for models bought as veterans."""
    army = Army(name="Blue", colour="Blue", capital="Keep")
    for size, status in (each if isinstance(each, tuple) else (each, "") for each in squads):
        models = Models(name="Trooper", cost=10, count=size, veteran=bool(status))
        unit = army.raise_unit(Profile(name="Squad", smallest=5, largest=10), [models], "Field", DEFAULTS)
        unit.promotions, unit.xp = int(status == "veteran"), 3 * size
    return army


def defenders(army):
    return army.living(form_garrison(army, "Field", Step(DiceSource(None))))


def sizes(war, place):
    return sorted(war.unit("Blue", label).size for label in war.forces(place)["Blue"])


@clause("advanced/battle", "advanced/forming-squads")
def test_two_squads_cut_to_four_defend_as_one_of_eight_and_only_their_owner_is_told_how():
    war = a_battle([], [squad(4), squad(4)])
    assert sizes(war, "Birch") == [8]
    assert "joins" in war.said("Blue")
    assert "joins" not in war.said("Red")


@clause("advanced/forming-squads")
@pytest.mark.parametrize(
    ("before", "fighting"),
    [((4, 4, 4), [5, 7]), ((9, 4), [10]), ((10, 4), [10]), ((8, 8, 4), [10, 10]), ((2, 2), []), ((6, 3), [9])],
)
def test_parts_are_shared_out_but_no_legal_squad_is_broken_up(before, fighting):
    assert sorted(unit.size for unit in defenders(an_army(*before))) == fighting


@clause("advanced/forming-squads")
def test_as_many_fight_as_can_and_no_model_or_xp_is_lost():
    for before in combinations_with_replacement((1, 2, 3, 4, 5, 9, 10), 4):
        army = an_army(*before)
        fighting = [unit.size for unit in defenders(army)]
        loose, room = sum(n for n in before if n < 5), sum(10 - n for n in before if n >= 5)
        left_out = max(0, loose - room) if loose < 5 else 0
        assert sum(fighting) == sum(before) - left_out, before
        assert all(5 <= size <= 10 for size in fighting), before
        assert (army.cost, sum(unit.xp for unit in army.units.values())) == (10 * sum(before), 3 * sum(before))


@clause("advanced/forming-squads", "advanced/veteran-recruits")
@pytest.mark.parametrize(
    ("before", "fighting"),
    [
        ((5, (2, "recruits"), (5, "veteran")), [(5, False), (7, True)]),
        ((5, (5, "recruits"), (5, "veteran")), [(5, False), (10, True)]),
        ((5, (2, "recruits"), (10, "veteran")), [(7, False), (10, True)]),
        (((3, "veteran"), (2, "recruits"), 5), [(5, False), (5, True)]),
        (((4, "veteran"), 4), [(8, False)]),
        (((5, "veteran"), 4), [(5, True)]),
    ],
)
def test_veterans_join_veterans_first_and_rookies_never_join_them_unpaid(before, fighting):
    assert sorted((unit.size, unit.is_veteran_squad) for unit in defenders(an_army(*before))) == fighting


def with_a_limited_squad_of_three(place, *purchases):
    """Blue buys more of it, and Red's Hero then attacks the capital, which the Lord has left."""
    blue = {place: [squad(3, "limited")], "Beech": [hero("commander")]}
    war = a_war({"Birch": [hero()]}, blue, land={"Birch": "Red"}).until(Phase.REINFORCEMENTS, "Blue")
    for count in purchases:
        war.do("Blue", "buy", units=[squad(count, "limited")])
    war.next_turn().attack("Red", "Bluekeep", "Hero")
    return war.until(Phase.COMBAT)


@clause("advanced/limited", "advanced/forming-squads")
@pytest.mark.parametrize(
    ("place", "bought", "fighting"), [("Beech", (5,), 5), ("Beech", (2, 3), 5), ("Bluekeep", (5,), 8)]
)
def test_reinforcements_for_a_0_1_squad_that_is_under_strength_defend_the_capital(place, bought, fighting):
    war = with_a_limited_squad_of_three(place, *bought)
    assert sizes(war, "Bluekeep") == [fighting]
    assert "inactive" not in war.map_notes("Bluekeep")


@clause("advanced/limited", "advanced/forming-squads")
def test_the_halves_of_a_0_1_squad_rejoin_to_defend_but_the_inactive_one_never_fights_alone():
    def attacked(*orders):
        war = a_war({"Ash": [hero()]}, {"Birch": [squad(10, "limited")]}).until(Phase.MOVES, "Blue")
        for order in ("split Squad 5", *orders):
            war.do("Blue", order)
        war.next_turn().attack("Red", "Birch", "Hero")
        return war.until(Phase.COMBAT)

    assert sizes(attacked(), "Birch") == [10]
    assert attacked("move Beech Squad").owner("Birch") == "Red"
