"""Culdor's rules as functions."""

from fractions import Fraction

import pytest
from icepool import d

from warassist import BadInput, create, culdor


def test_the_rules_give_their_exact_figures():
    assert culdor.nuke(inches=10).at_least(12) == pytest.approx(493 / 648)
    assert culdor.bombardment("naval", units=10, save=3).mean == pytest.approx(35 / 6)
    assert culdor.first_to_go({"Red": 1, "Blue": -1})["Red"] == Fraction(7, 9)
    assert culdor.hero_xp(kills=2, assists=1, survived=True, won=True) == 17


def test_a_unit_on_a_boundary_is_in_the_nearer_band():
    assert [culdor.nuke(inches).mean for inches in (0, 12, 12.5, 24, 24.5)] == [14, 14, 7, 7, 3.5]
    assert [culdor.nuke(inches, nuke_inches="6,18").mean for inches in (6, 7, 19)] == [14, 7, 3.5]


@pytest.mark.parametrize("name", ["naval", "devastating", "sustained", "airstrip", "arsenal"])
def test_a_bombardment_rolls_the_clubs_dice(name):
    numbers = {f"{name}_hits_on": 3, f"{name}_damage": "2D6"}
    assert culdor.bombardment(name.upper(), units=3, **numbers).mean == pytest.approx(3 * 4 / 6 * 7)


def test_artillery_splashes_with_the_clubs_dice():
    numbers = {"artillery_damage": "D6,D3,2", "splash_hits_on": 6, "splash_damage": 3}
    assert culdor.artillery(character=True, nearby=4, **numbers).mean == pytest.approx(2 + 4 * 3 / 6)


def test_the_chance_of_going_first_follows_the_initiative_die():
    lead = d(10) + 2 - d(10)
    expected = lead.probability(">", 0) + lead.probability(0) / 2
    assert culdor.first_to_go({"Red": 2, "Blue": 0}, initiative_die=10)["Red"] == expected


def test_a_campaigns_house_rules_can_be_passed_and_changed_further():
    rules = create(None, "culdor", ["Red", "Blue"], house_rules={"kill_xp": 4}).house_rules
    assert culdor.hero_xp(kills=2, won=True, house_rules=rules) == 13
    assert culdor.hero_xp(kills=2, won=True, house_rules=rules, victory_xp=1) == 9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: culdor.nuke(inches=-1), "inches"),
        (lambda: culdor.nuke(inches=float("nan")), "inches"),
        (lambda: culdor.hero_xp(kills=-1), "kills"),
        (lambda: culdor.hero_xp(kill_exp=4), "Did you mean 'kill_xp'"),
        (lambda: culdor.bombardment("navel"), "name must be naval"),
        (lambda: culdor.bombardment("naval", units=0), "units"),
        (lambda: culdor.bombardment("naval", turns=2), "lands once"),
        (lambda: culdor.bombardment("sustained", save=3), "mortal wounds"),
        (lambda: culdor.first_to_go({}), "players"),
        (lambda: culdor.first_to_go({"Red": "high"}), "Red must be a whole number"),
        (lambda: culdor.level_gains(5, "hero"), "from 1 to 4"),
        (lambda: culdor.bx_range("tower"), "has no range"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()
