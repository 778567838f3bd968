from fractions import Fraction
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Die, d, d6

from tests.dice.oracle import assert_same
from warassist.dice import Dice, Odds

terms = st.tuples(st.sampled_from([1, -1]), st.integers(1, 6), st.sampled_from([1, 2, 3, 6, 10, 20]))
tables = st.lists(st.integers(-4, 6), min_size=1, max_size=6)
counts = st.lists(st.integers(0, 8), min_size=1, max_size=6)


@settings(max_examples=50)
@given(st.lists(terms, max_size=3), st.integers(-20, 20))
def test_any_sum_of_dice_has_the_odds_that_icepool_gives(terms, bonus):
    typed = "".join(f"{sign * count:+}d{sides}" for sign, count, sides in terms) + f"{bonus:+}"
    oracle = sum((sign * (count @ d(sides)) for sign, count, sides in terms), Die([bonus]))
    assert_same(Dice.read(typed).odds(), oracle)


@settings(max_examples=50)
@given(tables, st.integers(0, 13))
def test_a_repeated_roll_has_the_odds_that_icepool_gives(faces, times):
    assert_same(Odds.of_faces(faces).repeated(times), times @ Die(faces))


@settings(max_examples=50)
@given(tables, st.integers(1, 6))
def test_a_roll_that_may_not_happen_has_the_odds_that_icepool_gives(faces, sixths):
    assert_same(Odds.of_faces(faces).or_nothing(Fraction(sixths, 6)), (d6 <= sixths).if_else(Die(faces), 0))


@settings(max_examples=50)
@given(counts, st.integers(1, 6))
def test_keeping_each_of_a_count_by_chance_has_the_odds_that_icepool_gives(faces, sixths):
    assert_same(Odds.of_faces(faces).thinned(Fraction(sixths, 6)), Die(faces) @ (d6 <= sixths).if_else(1, 0))


def test_a_tail_far_too_small_to_sample_keeps_its_digits():
    assert Dice.read("300d6").odds().exactly(301) == pytest.approx(300 / 6**300, rel=1e-11, abs=0)


def test_the_mean_and_the_extremes_stay_exact_where_the_tails_underflow():
    odds = Dice.read("1000d6").odds()
    assert (odds.min, odds.mean, odds.max) == (1000, 3500, 6000)
    assert odds.exactly(1000) == odds.exactly(6000) == 0
    assert sum(odds.pmf.values()) == pytest.approx(1, rel=1e-11)


def test_dropping_the_tails_moves_no_total():
    odds = -Odds.die(2).repeated(3000)
    assert (odds.min, odds.max) == (-6000, -3000)
    for twos in (700, 1500, 2222):
        assert odds.exactly(-3000 - twos) == pytest.approx(comb(3000, twos) / 2**3000, rel=1e-11, abs=0)


@pytest.mark.parametrize(("total", "ways"), [(-5, 36), (2, 36), (3, 35), (7, 21), (12, 1), (13, 0), (99, 0)])
def test_at_least_counts_the_total_itself_and_all_above(total, ways):
    assert Dice.read("2d6").odds().at_least(total) == pytest.approx(ways / 36)


def test_a_total_that_cannot_be_rolled_has_no_chance():
    odds = Odds.of_faces([1, 3])
    assert [odds.exactly(total) for total in range(5)] == [0, 0.5, 0, 0.5, 0]
    assert list(odds.pmf) == [1, 3]
