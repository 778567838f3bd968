from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warassist.engine.rolls import DiceSource, RollsNeeded
from warassist.mechanics.turn_order import Contender, Modifier, chances_of_going_first, roll_for_order


def players(*bonuses):
    return [Contender("ABCDE"[i], (Modifier(bonus, "luck"),) if bonus else ()) for i, bonus in enumerate(bonuses)]


def order(contenders, *faces):
    return "".join(placing.name for placing in roll_for_order(contenders, DiceSource(None, typed=faces)))


@settings(max_examples=40)
@given(st.lists(st.integers(-4, 4), min_size=1, max_size=4))
def test_the_chances_of_going_first_match_a_count_of_every_roll(bonuses):
    wins = dict.fromkeys("ABCD"[: len(bonuses)], Fraction())
    for totals in product(*(range(1 + bonus, 7 + bonus) for bonus in bonuses)):
        top = [name for name, total in zip(wins, totals, strict=True) if total == max(totals)]
        for name in top:
            wins[name] += Fraction(1, len(top) * 6 ** len(bonuses))
    assert chances_of_going_first(players(*bonuses)) == wins


def test_thirty_equal_players_each_go_first_one_time_in_thirty():
    chances = chances_of_going_first([Contender(str(number)) for number in range(30)])
    assert set(chances.values()) == {Fraction(1, 30)}


def test_the_highest_total_goes_first():
    assert order(players(0, 2, -1), 4, 3, 4) == "BAC"


def test_a_roll_off_ignores_the_modifiers():
    assert order(players(1, -1), 2, 4, 3, 4) == "BA"


def test_a_roll_off_decides_only_the_places_that_were_shared():
    assert order(players(0, 0, 0, 0, 0), 5, 5, 3, 2, 2, 1, 2, 6, 5) == "BACDE"


def test_only_those_still_level_roll_off_again():
    placings = roll_for_order(players(0, 0, 0), DiceSource(None, typed=[4, 4, 4, 2, 2, 5, 1, 6]))
    assert [(each.name, each.roll_offs) for each in placings] == [("C", (5,)), ("B", (2, 6)), ("A", (2, 1))]


def test_a_tie_on_real_dice_waits_for_those_who_tied():
    with pytest.raises(RollsNeeded) as waiting:
        order(players(0, 0, 0), 3, 6, 3)
    assert [(roll.owner, roll.label) for roll in waiting.value.rolls] == [("A", "A's roll-off"), ("C", "C's roll-off")]


def test_a_placing_shows_its_arithmetic():
    first, second = roll_for_order(players(-1, 0), DiceSource(None, typed=[5, 4, 2, 2, 6, 1]))
    assert (first.working, second.working) == ("5, −1 luck = 4; roll-off 2, then 6", "4; roll-off 2, then 1")


def test_seeded_rolls_put_each_player_first_as_often_as_stated():
    contenders, rounds = players(1, 0, -1), 1_500
    firsts = Counter(roll_for_order(contenders, DiceSource("a fixed seed"), round)[0].name for round in range(rounds))
    expected = {name: rounds * chance for name, chance in chances_of_going_first(contenders).items()}
    # Fair dice pass this chi-square, with two degrees of freedom, 999 times in 1,000.
    assert sum((firsts[name] - n) ** 2 / n for name, n in expected.items()) < 13.82
