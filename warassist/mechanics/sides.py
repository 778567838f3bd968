"""Campaigns that are fought between two sides."""

from collections.abc import Mapping, Sequence
from typing import Any

from warassist.engine.fields import Model, Name
from warassist.engine.prompts import FormField, Kind
from warassist.engine.reading import validated
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.state import Entrant
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.uploads.names import name_key

SIDE_FIELD = FormField("side", "Side", Kind.TEXT, hint="Blank: the first half against the rest", required=False)


class SidedEntrant(Entrant):
    side: Name


class _Side(Model):
    side: Name


def with_sides(entrants: Sequence[Mapping[str, Any]], usual: tuple[str, str]) -> list[dict[str, Any]]:
    """The entrants, each with one of exactly two sides. If none names a side, they are split down the middle."""
    typed = [str(entrant.get("side") or "").strip() for entrant in entrants]
    if not any(typed):
        typed = [usual[2 * number >= len(entrants)] for number in range(len(entrants))]
    spellings: dict[str, str] = {}
    sided = []
    for entrant, side in zip(entrants, typed, strict=True):
        name = validated(_Side, {"side": side}, f"{entrant['name']}: ").side
        sided.append({**entrant, "side": spellings.setdefault(name_key(name), name)})
    if len(spellings) != 2:
        raise BadInput(f"There must be exactly two sides, not {len(spellings)}: {listed(spellings.values())}.")
    if seat := next((spellings[seat] for seat in (GM, PUBLIC) if seat in spellings), None):
        raise BadInput(f"{seat!r} is the name of a seat, so no side can take it.")
    return sided
