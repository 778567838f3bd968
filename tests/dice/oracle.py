"""Independent answers to compare our odds with: icepool's, and those from trying every face of every die."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die

from warassist.dice import Chance, Odds


def assert_same(odds: Odds, oracle: Die) -> None:
    assert (odds.mean, odds.min, odds.max) == (oracle.mean(), oracle.min_outcome(), oracle.max_outcome())
    rolls = oracle.denominator()
    assert odds.pmf == pytest.approx({total: ways / rolls for total, ways in oracle.items()}, rel=1e-11, abs=0)


def enumerated(chance: Chance) -> dict[int, Fraction]:
    """The chance of each total, from rolling with every possible set of faces."""
    totals: Counter[int] = Counter()
    paths = [((), Fraction(1))]
    while paths:
        thrown, likelihood = paths.pop()
        rolling = chance.rolling()
        try:
            ask = next(rolling)
            for faces in thrown:
                ask = rolling.send(faces)
        except StopIteration as finished:
            totals[finished.value.total] += likelihood
        else:
            each = likelihood / ask.sides**ask.dice
            paths += [((*thrown, faces), each) for faces in product(range(1, ask.sides + 1), repeat=ask.dice)]
    return dict(totals)
