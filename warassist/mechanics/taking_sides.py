"""Finding a side by name, and the side that a late joiner takes."""

from collections.abc import Iterable, Mapping, Sized

from warassist.engine.commands import Refusal
from warassist.engine.prompts import FormField, choose
from warassist.engine.words import listed
from warassist.uploads.names import find_name

Teams = Mapping[str, Sized]
"""By side, the players who are still in."""


def find_side(sides: Iterable[str], typed: str) -> str | None:
    return find_name(typed, sides)


def no_such_side(teams: Teams, typed: str, clause: str) -> Refusal | None:
    """A side that is left blank is no fault."""
    if not typed or find_side(teams, typed):
        return None
    return Refusal(f"The sides are {listed(teams)}, not {typed}.", clause)


def side_to_join(teams: Teams, typed: str = "") -> str:
    """The one that is named, or else the smaller."""
    return find_side(teams, typed) or min(teams, key=lambda side: len(teams[side]))


def side_field(teams: Teams) -> FormField:
    return choose("side", "Side", list(teams), side_to_join(teams))
