"""Probability distributions over whole numbers, combined by convolution."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

# Below the smallest normal float, digits are lost and the processor slows a hundredfold.
_UNDERFLOW = float(np.finfo(np.float64).tiny)
_HEADROOM = 2.0**500
_TOO_SHORT_TO_UNDERFLOW = 64


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Odds:
    """The chance of every total.

    `mean`, `min` and `max` are exact, even where a tail is too unlikely for a float to hold.
    """

    mean: Fraction
    min: int
    max: int
    _first: int
    _chances: NDArray[np.float64]

    @classmethod
    def certain(cls, total: int) -> Odds:
        return cls(Fraction(total), total, total, total, np.ones(1))

    @classmethod
    def die(cls, sides: int) -> Odds:
        return cls(Fraction(sides + 1, 2), 1, sides, 1, np.full(sides, 1 / sides))

    @classmethod
    def of_faces(cls, results: Sequence[int]) -> Odds:
        """Return the odds of one die that is read from a table, with a result for each face."""
        lowest, highest = min(results), max(results)
        chances = np.bincount([result - lowest for result in results]) / len(results)
        return cls(Fraction(sum(results), len(results)), lowest, highest, lowest, chances)

    @property
    def pmf(self) -> dict[int, float]:
        """Total → probability, without the totals that are impossible or underflow."""
        return {self._first + i: chance for i, chance in enumerate(self._chances.tolist()) if chance}

    def exactly(self, total: int) -> float:
        index = total - self._first
        return float(self._chances[index]) if 0 <= index < len(self._chances) else 0.0

    def at_least(self, total: int) -> float:
        """Return the chance of `total` or more. It is 1 only if that is certain, and 0 only if it is impossible."""
        if not self.min < total <= self.max:
            return float(total <= self.min)
        chance = float(self._chances[max(0, total - self._first) :].sum())
        return min(max(chance, math.nextafter(0, 1)), math.nextafter(1, 0))

    def repeated(self, times: int) -> Odds:
        """Return the odds of the sum of `times` independent rolls."""
        if times == 0:
            return Odds.certain(0)
        first, chances = self._first, self._chances
        for bit in f"{times:b}"[1:]:
            first, chances = _convolve(2 * first, chances, chances)
            if bit == "1":
                first, chances = _convolve(first + self._first, chances, self._chances)
        return Odds(self.mean * times, self.min * times, self.max * times, first, chances)

    def or_nothing(self, chance: Fraction) -> Odds:
        """Return the odds of making this roll with probability `chance`, above 0, and otherwise scoring 0."""
        if chance == 1:
            return self
        first = min(0, self._first)
        chances = np.zeros(max(1, self._first + len(self._chances)) - first)
        chances[self._first - first :][: len(self._chances)] = self._chances * float(chance)
        chances[-first] += 1 - float(chance)
        return Odds(self.mean * chance, min(0, self.min), max(0, self.max), first, chances)

    def thinned(self, chance: Fraction) -> Odds:
        """Treat the total as a count of things, and keep each with the given chance, which is above 0."""
        if chance == 1:
            return self
        coin = np.array([1 - float(chance), float(chance)])
        # Horner's rule, on the polynomial whose coefficients are the chances of each count.
        *lower, highest = [0.0] * self._first + self._chances.tolist()
        chances = np.array([highest])
        for coefficient in reversed(lower):
            chances = np.convolve(chances, coin)
            chances[0] += coefficient
        return Odds(self.mean * chance, 0, self.max, 0, chances)

    def __add__(self, other: Odds) -> Odds:
        first, chances = _convolve(self._first + other._first, self._chances, other._chances)
        return Odds(self.mean + other.mean, self.min + other.min, self.max + other.max, first, chances)

    def __neg__(self) -> Odds:
        last = self._first + len(self._chances) - 1
        return Odds(-self.mean, -self.max, -self.min, -last, self._chances[::-1])

    def __repr__(self) -> str:
        return f"<Odds: {self.min} to {self.max}, mean {self.mean}>"


def _convolve(first: int, a: NDArray[np.float64], b: NDArray[np.float64]) -> tuple[int, NDArray[np.float64]]:
    """Convolve, and drop the tails that underflow. Returns the first total kept, and the chances."""
    if len(a) + len(b) < _TOO_SHORT_TO_UNDERFLOW:
        return first, np.convolve(a, b)
    # Scaling by a power of two is exact, and keeps nearly all products of two tails normal.
    scaled = np.convolve(a * _HEADROOM, b * _HEADROOM)
    kept = np.flatnonzero(scaled >= _UNDERFLOW * _HEADROOM**2)
    return first + int(kept[0]), scaled[kept[0] : kept[-1] + 1] / _HEADROOM**2
