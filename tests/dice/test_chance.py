from collections import Counter

import pytest

from tests.dice.oracle import enumerated
from warassist.dice import Ask, ByFace, Dice, OnRoll, Plus, Successes, Unsaved, roll_together
from warassist.engine.rolls import DiceSource, Roll

D3 = Dice.read("D3")
STAGED = [
    Dice.read("2d6-d3+1"),
    OnRoll(4, D3),
    OnRoll(6, Plus(D3, 3)),
    OnRoll(4, Unsaved(Dice.read("D4"), 3)),
    OnRoll(4, Plus(Unsaved(D3, 5), 1)),
    Unsaved(Successes(3, 2), 6),
    Successes(4, 5),
    ByFace((2, 1, 1, 1, 0, 0)),
]


@pytest.mark.parametrize("chance", STAGED, ids=str)
def test_rolling_every_possible_set_of_faces_gives_the_stated_odds(chance):
    truth, odds = enumerated(chance), chance.odds()
    assert odds.pmf == pytest.approx(truth, rel=1e-12)
    assert (odds.min, odds.max) == (min(truth), max(truth))
    assert odds.mean == sum(total * share for total, share in truth.items())


def one_in_a_thousand(degrees):
    """The chi-square that fair dice exceed once in 1,000 tries, by Wilson and Hilferty's formula."""
    spread = 2 / (9 * degrees)
    return degrees * (1 - spread + 3.09 * spread**0.5) ** 3


@pytest.mark.parametrize("chance", STAGED, ids=str)
def test_seeded_rolls_follow_the_stated_odds(chance):
    rolls = 3_000
    throw = DiceSource("a fixed seed").handfuls(Roll("test", "a test"), ["Unit"] * rolls)
    seen = Counter(result.total for result in roll_together([chance] * rolls, throw))
    expected = {total: rolls * share for total, share in chance.odds().pmf.items()}
    assert seen.keys() <= expected.keys()
    assert sum((seen[total] - n) ** 2 / n for total, n in expected.items()) < one_in_a_thousand(len(expected) - 1)


def test_dice_are_thrown_a_stage_at_a_time_and_go_back_to_their_owners():
    handfuls = {
        (Ask("to hit", 3, 6), (0, 1, 2)): [4, 3, 6],
        (Ask("damage", 2, 3), (0, 2)): [2, 3],
        (Ask("saves", 5, 6), (0, 2)): [1, 3, 2, 2, 6],
    }
    results = roll_together([OnRoll(4, Unsaved(D3, 3))] * 3, lambda ask, whose: handfuls.pop((ask, tuple(whose))))
    assert results == [
        (1, "hit on a 4; D3: 2; saves on 3+: 1, 3"),
        (0, "missed on a 3"),
        (2, "hit on a 6; D3: 3; saves on 3+: 2, 2, 6"),
    ]


def test_dice_with_different_sides_never_share_a_handful():
    results = roll_together([D3, Dice.read("D6"), D3], lambda ask, whose: [ask.sides] * ask.dice)
    assert [result.total for result in results] == [3, 6, 3]
