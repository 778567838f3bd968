"""The random source that bots and map generators are handed, so that a seed repeats their choices."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Rng(Protocol):
    """The part of `random.Random` that rules may use."""

    def random(self) -> float: ...

    def choice(self, options: Sequence[T], /) -> T: ...
