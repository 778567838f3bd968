"""Offering a rule set's calculators to notebooks and scripts."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from warassist import dice
from warassist.api.chances import Odds

P = ParamSpec("P")


def with_odds(calculator: Callable[P, dice.Chance | dice.Odds]) -> Callable[P, Odds]:
    """Return a calculator that gives the public `Odds`, which draw themselves, in place of the dice to be rolled."""

    @wraps(calculator)
    def calculate(*arguments: P.args, **keywords: P.kwargs) -> Odds:
        result = calculator(*arguments, **keywords)
        title = calculator.__name__.replace("_", " ")
        return Odds(f"{title}, {result}", result.odds()) if isinstance(result, dice.Chance) else Odds(title, result)

    calculate.__annotations__ = {**calculator.__annotations__, "return": Odds}
    return calculate
