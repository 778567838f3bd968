"""Who is looking or acting: the public, the GM, or a player by name."""

from collections.abc import Iterable

from warassist.errors import BadInput
from warassist.uploads.names import find_name

GM = "gm"
PUBLIC = "public"

Audience = tuple[str, ...] | None
"""The seats that may see something, or None for everyone. The GM is no exception: list `GM` to include it."""


def may_see(seat: str, audience: Audience) -> bool:
    return audience is None or seat in audience


def seat_name(seat: str) -> str:
    return {GM: "the GM", PUBLIC: "the public"}.get(seat, seat)


def find_seat(typed: str, players: Iterable[str]) -> str:
    """Return the seat that a name stands for, in any letter case, or raise `BadInput`."""
    seats = [GM, PUBLIC, *players]
    if seat := find_name(typed, seats):
        return seat
    raise BadInput(f"There is no seat called {typed!r}. The seats are {', '.join(seats)}.")
