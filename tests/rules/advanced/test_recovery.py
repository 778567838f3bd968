import pytest

from tests.marks import clause
from warassist.engine.rolls import DiceSource, Roll
from warassist.rules.advanced.calculators.recovery import Activity, Casualty, recover, recovery

ROLL = Roll("recovery", "recovery")


def hurt(**facts):
    return Casualty(**{"name": "Warden", "lost": 2, **facts})


def by_face(casualty):
    return [each.amount for each in recover([casualty] * 6, DiceSource(None, typed=range(1, 7)), ROLL)]


@clause("advanced/healing")
def test_toughness_4_heals_one_wound_half_the_time():
    assert recovery(hurt(toughness=4)).odds().pmf == pytest.approx({0: 1 / 2, 1: 1 / 2})


@clause("advanced/healing")
def test_toughness_4_in_the_capital_heals_two_wounds_one_time_in_6_and_exactly_one_half_the_time():
    assert recovery(hurt(toughness=4, in_capital=True)).odds().pmf == pytest.approx({0: 1 / 3, 1: 1 / 2, 2: 1 / 6})


@clause("advanced/healing")
def test_a_6_fails_however_tough_the_model():
    assert by_face(hurt(toughness=8)) == [1, 1, 1, 1, 1, 0]


@clause("advanced/healing")
def test_a_model_never_heals_more_than_it_has_lost():
    assert by_face(hurt(lost=1, in_capital=True)) == [1, 1, 1, 1, 0, 0]


@clause("advanced/healing-roll")
@pytest.mark.parametrize("activity", [Activity.RESTED, Activity.MOVED])
def test_the_roll_must_be_strictly_under_toughness_whether_or_not_the_model_moved(activity):
    assert by_face(hurt(toughness=3, activity=activity)) == [1, 1, 0, 0, 0, 0]


@clause("advanced/healing-roll")
@pytest.mark.parametrize(("toughness", "on_a_six"), [(5, 0), (6, 1)])
def test_in_the_capital_a_natural_6_counts_as_5_and_a_natural_1_heals_two(toughness, on_a_six):
    assert by_face(hurt(toughness=toughness, in_capital=True)) == [2, 1, 1, 1, 1, on_a_six]


@clause("advanced/healing", "advanced/repair")
@pytest.mark.parametrize("vehicle", [False, True])
def test_whatever_fought_recovers_nothing(vehicle):
    assert recovery(hurt(vehicle=vehicle, activity=Activity.FOUGHT, in_capital=True)).odds().pmf == {0: 1}


@clause("advanced/repair")
def test_a_vehicle_that_stood_still_repairs_one_location():
    assert recovery(hurt(vehicle=True)).odds().pmf == {1: 1}


@clause("advanced/repair")
def test_a_vehicle_that_moved_repairs_on_a_4_even_in_the_capital():
    assert by_face(hurt(vehicle=True, activity=Activity.MOVED, in_capital=True)) == [0, 0, 0, 1, 1, 1]


def test_one_handful_covers_all_who_need_a_roll():
    army = [hurt(in_capital=True), hurt(name="Tank", vehicle=True), hurt(name="Bike", vehicle=True, activity="moved")]
    dice = DiceSource(None, typed=[1, 3])
    assert [str(each) for each in recover(army, dice, ROLL)] == [
        "Warden heals 2 wounds (D6 − 1 under 4; rolled 1).",
        "Tank repairs 1 location (stood still, so automatic).",
        "Bike repairs nothing (moved, so needs 4+; rolled 3).",
    ]
    assert len(dice.thrown) == 1
