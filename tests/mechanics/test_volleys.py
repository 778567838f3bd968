import pytest
from icepool import Die, d3, d6

from tests.dice.oracle import assert_same
from warassist.dice import Dice, OnRoll
from warassist.engine.rolls import DiceSource, Roll, RollsNeeded
from warassist.errors import BadInput
from warassist.mechanics.targets import Target
from warassist.mechanics.volleys import Volley

D3_ON_4 = OnRoll(4, Dice.read("D3"))
VOLLEY = Volley(
    [
        (Target(name="Scouts", wounds=2), D3_ON_4),
        (Target(name="Tank", wounds=7), Dice.read("D6")),
        (Target(name="Mob"), D3_ON_4),
    ]
)
ROLL = Roll("strike", "the strike")


@pytest.mark.parametrize("turns", [1, 3])
def test_the_total_is_every_unit_in_every_turn(turns):
    assert_same(VOLLEY.odds(turns), turns @ (d6 + 2 @ (d6 >= 4).if_else(d3, 0)))


def test_a_volley_at_nobody_does_nothing():
    assert_same(Volley([]).odds(), Die([0]))


@pytest.mark.parametrize("turns", [-1, 0, 21])
def test_turns_outside_the_limit_are_refused(turns):
    with pytest.raises(BadInput, match="from 1 to 20"):
        VOLLEY.odds(turns)


def test_real_dice_say_who_takes_what():
    assert [str(hit) for hit in VOLLEY.roll(DiceSource(None, typed=[4, 3, 5, 1]), ROLL)] == [
        "Scouts takes 1 wound (hit on a 4; D3: 1)",
        "Tank takes 5 wounds (D6: 5)",
        "Mob takes 0 wounds (missed on a 3)",
    ]


def test_a_request_for_real_dice_says_whose_they_are():
    with pytest.raises(RollsNeeded, match="2D6 for the strike, to hit: Scouts, Mob"):
        VOLLEY.roll(DiceSource(None), ROLL)
