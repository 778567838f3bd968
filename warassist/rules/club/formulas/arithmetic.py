"""The operators, and the functions of numbers and conditions."""

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from warassist.rules.club.formulas.code import Code, bounded, check_word, made_of, needing
from warassist.rules.club.formulas.values import LISTS, SLOTS, FormulaError, Type

_MANY = 100
_PLACES = 9
"""Decimals past this many are noise, as in 0.29 * 100."""


class Sum(NamedTuple):
    """A function of numbers."""

    call: Callable[..., float]
    counts: range
    usage: str
    text: str


def _bands(value: float, *pairs: float) -> float:
    reached = [(start, result) for start, result in zip(pairs[::2], pairs[1::2], strict=True) if value >= start]
    return max(reached)[1] if reached else 0


def _rounding(whole: Callable[[float], int]) -> Callable[..., float]:
    return lambda x, step=1: whole(round(bounded(x / step), _PLACES)) * step if step else 0


def _power(base: float, exponent: float) -> float:
    try:
        return bounded(math.pow(base, exponent))
    except OverflowError:
        return bounded(math.inf)
    except ValueError:
        return 0


_ONE, _ONE_OR_TWO = range(1, 2), range(1, 3)
_nearest = _rounding(lambda x: math.floor(x + 0.5))
SUMS = {
    "min": Sum(min, range(2, _MANY), "min(a, b, …)", "The smallest."),
    "max": Sum(max, range(2, _MANY), "max(a, b, …)", "The largest."),
    "floor": Sum(_rounding(math.floor), _ONE_OR_TWO, "floor(x, [step])", "Rounds down, to a multiple of any step."),
    "ceiling": Sum(_rounding(math.ceil), _ONE_OR_TWO, "ceiling(x, [step])", "Rounds up, to a multiple of any step."),
    "round": Sum(_nearest, _ONE, "round(x)", "Rounds to the nearest; a half up."),
    "mround": Sum(_nearest, range(2, 3), "mround(x, step)", "Rounds to the nearest multiple of the step."),
    "abs": Sum(abs, _ONE, "abs(x)", "Drops a minus sign."),
    "sqrt": Sum(lambda x: math.sqrt(max(x, 0)), _ONE, "sqrt(x)", "The square root, or 0 if x is below 0."),
    "mod": Sum(lambda a, b: a % b if b else 0, range(2, 3), "mod(a, b)", "What is left over when a is divided by b."),
    "bands": Sum(
        _bands,
        range(3, _MANY, 2),
        "bands(x, from, result, from, result, …)",
        "The result of the highest band that x reaches, or 0 below them all: `bands(share, 0, 500, 20, 1000)`.",
    ),
}
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda a, b: bounded(a * b),
    "/": lambda a, b: bounded(a / b) if b else 0,
    "^": _power,
}
_ORDERS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, "≤": operator.le, ">=": operator.ge, "≥": operator.ge}


def sum_of(name: str, parts: Sequence[Code]) -> Code:
    call, counts, usage, _ = SUMS[name]
    if len(parts) not in counts:
        raise FormulaError(f"{name} is written {usage}")
    runs = [needing(part, Type.NUMBER, name).run for part in parts]
    return made_of(parts, lambda at, names: call(*[run(at, names) for run in runs]), Type.NUMBER)


def operation(sign: str, parts: Sequence[Code]) -> Code:
    if sign in ("and", "or"):
        return _logic(sign, parts)
    if len(parts) == 1:
        run = needing(parts[0], Type.YES_NO if sign == "not" else Type.NUMBER, f"“{sign}”").run
        if sign == "not":
            return made_of(parts, lambda at, names: not run(at, names), Type.YES_NO)
        return made_of(parts, (lambda at, names: -run(at, names)) if sign == "-" else run, Type.NUMBER)
    if sign not in _ARITHMETIC and sign not in _ORDERS:
        return _equality(sign in ("=", "=="), *parts)
    left, right = (needing(part, Type.NUMBER, f"“{sign}”").run for part in parts)
    if compare := _ORDERS.get(sign):
        return made_of(parts, lambda at, n: compare(round(left(at, n) - right(at, n), _PLACES), 0), Type.YES_NO)
    apply = _ARITHMETIC[sign]
    return made_of(parts, lambda at, names: apply(left(at, names), right(at, names)), Type.NUMBER)


def _logic(sign: str, parts: Sequence[Code]) -> Code:
    if len(parts) < 2:
        raise FormulaError(f"{sign} is written {sign}(a, b, …), or a {sign} b")
    first, second, *more = (needing(part, Type.YES_NO, f"“{sign}”").run for part in parts)
    if more:
        runs, combine = (first, second, *more), all if sign == "and" else any
        return made_of(parts, lambda at, names: combine(run(at, names) for run in runs), Type.YES_NO)
    if sign == "and":
        return made_of(parts, lambda at, names: bool(first(at, names) and second(at, names)), Type.YES_NO)
    return made_of(parts, lambda at, names: bool(first(at, names) or second(at, names)), Type.YES_NO)


def _equality(equal: bool, a: Code, b: Code) -> Code:
    left, right, types = a.run, b.run, {a.type, b.type}
    if types <= {Type.NUMBER, Type.YES_NO}:
        return made_of((a, b), lambda at, n: (not round(left(at, n) - right(at, n), _PLACES)) is equal, Type.YES_NO)
    if Type.TEXT in types and types <= {Type.TEXT, Type.SIDE, Type.PLAYER, Type.PLACE}:
        for text, other in (a, b), (b, a):
            check_word(text.literal, other.words, "side" if other.type is Type.SIDE else "choice")

        def same_words(at: Any, names: Any) -> bool:
            return ((left(at, names) or "").casefold() == (right(at, names) or "").casefold()) is equal

        return made_of((a, b), same_words, Type.YES_NO)
    if a.type.is_list or not (a.type.fits(b.type) or b.type.fits(a.type)):
        raise FormulaError(f"{a.type} cannot be compared with {b.type}")
    return made_of((a, b), lambda at, names: (left(at, names) == right(at, names)) is equal, Type.YES_NO)


def choice(parts: Sequence[Code]) -> Code:
    """Return the code of `if(condition, this, otherwise)`."""
    if len(parts) not in (2, 3):
        raise FormulaError("if is written if(condition, this, otherwise)")
    test, this = needing(parts[0], Type.YES_NO, "if").run, parts[1]
    other = parts[2] if parts[2:] else Code(lambda at, names: this.type.blank, this.type)
    if not (this.type.fits(other.type) or other.type.fits(this.type)):
        raise FormulaError(f"if gives {this.type} one way and {other.type} the other")
    types = {this.type, other.type}
    kind = Type.NUMBER if Type.NUMBER in types else other.type if this.type is Type.NOBODY else this.type
    return made_of(parts, lambda at, names: (this if test(at, names) else other).run(at, names), kind)


def joined(parts: Sequence[Code]) -> Code:
    """Return the code of `list(a, b, …)`."""
    kinds = {part.type.item for part in parts}
    if len(kinds) != 1 or (kind := kinds.pop()) not in LISTS:
        raise FormulaError("list needs things of one sort: numbers, players, sides, places or tokens")

    def run(at: Any, names: Any) -> list[Any]:
        items = [each for part in parts for each in as_list(part.run(at, names))]
        at.charge(len(items))
        return list(dict.fromkeys(items)) if kind in SLOTS else items

    return made_of(parts, run, LISTS[kind])


def as_list(value: Any) -> list[Any]:
    """Return a list as it is, one thing as a list of one, and nobody as an empty list."""
    return value if isinstance(value, list) else [] if value is None else [value]
