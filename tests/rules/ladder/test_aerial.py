from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from tests.dice.oracle import assert_same
from tests.marks import clause
from warassist.engine.rolls import DiceSource
from warassist.errors import BadInput
from warassist.mechanics.targets import Target
from warassist.rules.ladder.calculators.aerial import Reserves, blast, call_in, scatter


def landing(*faces, reserves=None):
    return call_in(DiceSource(None, typed=faces), "aerial", reserves)


@clause("ladder/aerial")
def test_the_shot_always_scatters_the_full_2d6():
    assert_same(scatter().odds(), 2 @ d6)
    assert str(landing(1, 1, 12)) == "It scatters 1 + 1 = 2\" towards 12 o'clock."


@clause("ladder/aerial")
def test_each_model_under_the_blast_is_rolled_for_and_keeps_its_armour_save():
    targets = [Target(name="A", models=4), Target(name="B", save=2), Target(name="C", save=7)]
    through = {save: ((d6 >= 3) & (d6 < save)).if_else(1, 0) for save in (2, 5, 7)}
    odds = blast([*targets, Target(name="D", exempt=True)], wounds_on=3, save=5).odds()
    assert_same(odds, 4 @ through[5] + through[2] + through[7])


@pytest.mark.parametrize("rolls", [{"wounds_on": 1}, {"wounds_on": 7}, {"wounds_on": 2, "save": 1}])
def test_a_roll_that_a_d6_cannot_decide_is_refused(rolls):
    with pytest.raises(BadInput, match=r"from 2\+ to 6\+"):
        blast([Target(name="A")], **rolls)


@clause("ladder/aerial-timing")
def test_the_attackers_shot_lands_with_no_reserve_roll():
    shot = landing(3, 4, 9)
    assert (shot.reserve_rolls, shot.scatter, shot.clock) == ((), (3, 4), 9)


@clause("ladder/aerial-timing")
def test_the_defenders_shot_waits_for_its_reserve_roll():
    assert str(landing(2, reserves=Reserves(3))) == "Reserve roll: 2. It does not arrive this turn."
    assert landing(3, 5, 6, 9, reserves=Reserves(3)).scatter == (5, 6)


@clause("ladder/aerial-timing")
@pytest.mark.parametrize(("faces", "rolls"), [((2, 3, 5, 6, 9), (2, 3)), ((3, 5, 6, 9), (3,))])
def test_a_tower_rerolls_only_a_failed_reserve_roll(faces, rolls):
    shot = landing(*faces, reserves=Reserves(3, tower=True))
    assert (shot.reserve_rolls, shot.scatter) == (rolls, (5, 6))


@clause("ladder/aerial-timing")
@pytest.mark.parametrize(("tower", "chance"), [(False, Fraction(2, 3)), (True, Fraction(8, 9))])
def test_the_shot_arrives_as_often_as_stated(tower, chance):
    reserves = Reserves(3, tower)
    arrivals = sum(bool(landing(a, b, 1, 1, 1, reserves=reserves).scatter) for a, b in product(range(1, 7), repeat=2))
    assert reserves.chance == Fraction(arrivals, 36) == chance
