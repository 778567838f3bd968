from fractions import Fraction
from functools import partial

import pytest
from icepool import Die, d, d3, d6

from tests.dice.oracle import assert_same
from tests.marks import clause
from warassist.errors import BadInput
from warassist.mechanics.targets import Target, numbered_targets
from warassist.mechanics.turn_order import chances_of_going_first
from warassist.rules.culdor.calculators import strikes
from warassist.rules.culdor.calculators.experience import Deed, battle_xp
from warassist.rules.culdor.calculators.initiative import contender
from warassist.rules.culdor.calculators.nuke import Band, blast_volley, fallout_volley, nuke_chance
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.rules.culdor.house_rules import HouseRules

SOURCE = HouseRules()
volley, blast, fallout = (partial(each, rules=SOURCE) for each in (strikes.volley, blast_volley, fallout_volley))


def on(needs, damage):
    return (d6 >= needs).if_else(damage, 0)


def unsaved(save):
    return d6 @ (d6 < save).if_else(1, 0)


@clause("culdor/devastating")
def test_devastating_on_12_units_averages_12_and_misses_them_all_once_in_4096():
    odds = volley(Strike.DEVASTATING, numbered_targets(12)).odds()
    assert (odds.mean, odds.exactly(0)) == (12, pytest.approx(1 / 4096))
    assert_same(odds, 12 @ on(4, d3))


@clause("culdor/sustained")
def test_sustained_on_9_units_for_five_turns_averages_30():
    odds = volley(Strike.SUSTAINED, numbered_targets(9)).odds(turns=5)
    assert odds.mean == 30
    assert_same(odds, 45 @ on(5, d3))


def test_200_units_for_six_turns_keep_their_true_extremes():
    odds = volley(Strike.DEVASTATING, numbered_targets(200)).odds(turns=6)
    assert (odds.min, odds.mean, odds.max) == (0, 1200, 3600)
    assert sum(total * chance for total, chance in odds.pmf.items()) == pytest.approx(1200, rel=1e-11)


@clause("culdor/naval-stratagem")
def test_the_naval_stratagem_on_10_units_saving_on_3_averages_35_sixths():
    odds = volley(Strike.NAVAL, numbered_targets(10), save=3).odds()
    assert odds.mean == Fraction(35, 6)
    assert_same(odds, 10 @ on(4, unsaved(3)))


@clause("culdor/naval-stratagem")
def test_a_naval_target_uses_its_own_save_and_an_exempt_one_is_spared():
    targets = [Target(name="A", save=2), Target(name="B", save=7), Target(name="C"), Target(name="D", exempt=True)]
    assert_same(volley(Strike.NAVAL, targets, save=5).odds(), on(4, unsaved(2)) + on(4, d6) + on(4, unsaved(5)))


@clause("culdor/artillery-stratagem")
def test_artillery_on_ten_models_with_two_units_in_the_splash_averages_11_halves():
    odds = volley(Strike.ARTILLERY, [Target(name="Aim", models=10), *numbered_targets(2)]).odds()
    assert odds.mean == Fraction(11, 2)
    assert_same(odds, d6 + 2 @ on(4, d3))


@clause("culdor/artillery-stratagem")
@pytest.mark.parametrize(("aim", "damage"), [({"models": 9}, d3), ({"models": 10, "character": True}, Die([1]))])
def test_artillery_does_less_to_a_small_unit_or_a_character_and_nothing_to_one_nearby(aim, damage):
    targets = [Target(name="Aim", **aim), Target(name="Bystander", character=True)]
    assert_same(volley(Strike.ARTILLERY, targets).odds(), damage)


@clause("culdor/bx-bombardment")
@pytest.mark.parametrize("strike", [Strike.AIRSTRIP, Strike.ARSENAL])
def test_an_airstrip_or_an_arsenal_does_d3_on_a_4_with_no_save(strike):
    assert_same(volley(strike, [Target(name="Tank", save=2)]).odds(), on(4, d3))


@clause("culdor/tower-bonus")
@pytest.mark.parametrize(("towers", "extra"), [(0, 0), (1, 1), (2, 3), (3, 3)])
def test_towers_add_wounds_once_hit_or_miss(towers, extra):
    odds = volley(Strike.ORBITAL, numbered_targets(2), towers=towers, hits_on=3, damage="D6").odds()
    assert_same(odds, 2 @ on(3, d6) + extra)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"save": 1}, "A save is from"),
        ({"hits_on": 7}, "hits on"),
        ({"towers": -1}, "towers must be a whole number from 0"),
        ({"damage": "D3-2"}, "between 0 and 60"),
        ({"damage": "11D6"}, "between 0 and 60"),
    ],
)
def test_an_impossible_strike_is_refused(option, message):
    with pytest.raises(BadInput, match=message):
        volley(Strike.ORBITAL, numbered_targets(1), **option)


@clause("culdor/nuke")
def test_the_nuke_does_at_least_12_wounds_within_12_inches_493_times_in_648():
    assert blast([Target(name="Tank")], {"Tank": Band.INNER}).odds().at_least(12) == pytest.approx(493 / 648)


@clause("culdor/nuke")
@pytest.mark.parametrize(("bands", "dice"), [({"A": Band.INNER}, 4), ({"A": Band.MIDDLE}, 2), ({}, 1)])
def test_the_blast_weakens_with_distance_and_allows_no_save(bands, dice):
    assert_same(blast([Target(name="A", save=2), Target(name="B", exempt=True)], bands).odds(), dice @ d6)


@clause("culdor/nuke")
def test_each_turn_after_the_blast_brings_d2_of_fallout_in_every_band():
    targets, bands = numbered_targets(2), {"Unit 1": Band.INNER}
    assert_same(blast(targets, bands).odds(), 5 @ d6)
    assert_same(fallout(targets).odds(), 2 @ d(2))


@clause("culdor/nuke-countdown")
def test_the_nuke_has_gone_off_by_turn_3_four_times_in_9_and_by_turn_4_thirteen_in_18():
    assert [nuke_chance(turn) for turn in (2, 3, 4)] == [Fraction(1, 6), Fraction(4, 9), Fraction(13, 18)]


@clause("culdor/nuke-countdown")
def test_the_nuke_cannot_go_off_on_turn_1():
    assert nuke_chance(1) == 0


@clause("culdor/initiative-modifiers", "culdor/initiative-ties")
def test_last_rounds_winner_goes_before_its_loser_seven_times_in_nine():
    players = [contender("Red", SOURCE, won="at F7", lost=None), contender("Blue", SOURCE, won=None, lost="at F7")]
    assert chances_of_going_first(players) == {"Red": Fraction(7, 9), "Blue": Fraction(2, 9)}


@clause("culdor/xp")
def test_a_hero_with_two_kill_rounds_and_an_assist_who_survives_and_wins_earns_17_xp():
    assert battle_xp([Deed.KILL, Deed.ASSIST, Deed.NONE, Deed.KILL], SOURCE, survived=True, won=True).xp == 17
