"""Checks on the arguments of a rule set's calculators, with errors that name the argument."""

from enum import StrEnum
from typing import TypeVar

from warassist.engine.words import listed
from warassist.errors import BadInput

E = TypeVar("E", bound=StrEnum)


def whole(name: str, value: object, least: int = 0, most: int = 100_000) -> int:
    """Return `value`, or raise `BadInput` unless it is a whole number from `least` to `most`."""
    if not isinstance(value, int) or not least <= value <= most:
        raise BadInput(f"{name} must be a whole number from {least:,} to {most:,}, not {str(value)[:20]!r}.")
    return value


def amount(name: str, value: object, least: int = 0, most: int = 1_000_000) -> float:
    """Return `value`, or raise `BadInput` unless it is a number, whole or not, from `least` to `most`."""
    if not isinstance(value, int | float) or not least <= value <= most:
        raise BadInput(f"{name} must be a number from {least:,} to {most:,}, not {str(value)[:20]!r}.")
    return value


def member(name: str, typed: object, kind: type[E]) -> E:
    """Return the member of an enum that was typed, in any case, or raise `BadInput` with the choices."""
    try:
        return kind(str(typed).strip().lower())
    except ValueError:
        raise BadInput(f"{name} must be {listed(kind, 'or')}, not {str(typed)[:20]!r}.") from None
