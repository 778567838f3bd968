from fractions import Fraction

import pytest

from tests.marks import clause
from warassist.engine.rolls import DiceSource
from warassist.errors import BadInput
from warassist.mechanics.turn_order import chances_of_going_first, roll_for_order
from warassist.rules.endurance.calculators.initiative import contenders

SIDES = ["North", "South"]


@clause("endurance/initiative")
def test_each_side_is_as_likely_to_move_first():
    assert chances_of_going_first(contenders(SIDES)) == {"North": Fraction(1, 2), "South": Fraction(1, 2)}


@clause("endurance/initiative", "endurance/initiative-die")
@pytest.mark.parametrize(("faces", "first"), [([6, 5], "North"), ([1, 2], "South"), ([3, 3, 6, 6, 1, 2], "South")])
def test_the_higher_d6_moves_first_and_ties_are_rolled_again(faces, first):
    assert roll_for_order(contenders(SIDES), DiceSource(None, typed=faces))[0].name == first


@clause("endurance/initiative-die")
@pytest.mark.parametrize("sides", [["North"], [*SIDES, "East"]])
def test_there_are_exactly_two_sides(sides):
    with pytest.raises(BadInput, match="exactly two sides"):
        contenders(sides)
