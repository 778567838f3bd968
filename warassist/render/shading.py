"""Colours for a map's places from a column of a frame: a scale for numbers, and a colour for each of other values."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from branca.colormap import LinearColormap

from warassist.board import Board
from warassist.campaign.moves import find_place
from warassist.engine.fields import PALETTE
from warassist.engine.scene import Banner
from warassist.engine.words import did_you_mean
from warassist.errors import BadInput

if TYPE_CHECKING:
    import polars as pl

SCALE = "#440154", "#3b528b", "#21918c", "#5ec962", "#fde725"
"""Viridis, which keeps its order for a colour-blind reader."""
_CATEGORIES = [colour for name, colour in PALETTE.items() if name != "Grey"]
"""Grey is left for the places that have no value."""


@dataclass(frozen=True)
class Shading:
    title: str
    values: Mapping[str, str]
    """Each coloured place's value, in words."""
    places: Mapping[str, Sequence[str]]
    """The places of each colour."""
    blank: Sequence[str]
    key: Sequence[tuple[str, str]]
    """Each category with its colour, or the two ends of the `scale`."""
    scale: Sequence[str] = ()


def shading(frame: "pl.DataFrame", column: str, place: str, board: Board, banners: Mapping[str, Banner]) -> Shading:
    """Return the colours for a `column`, whose places are named in the column `place`, or raise `BadInput`."""
    values = _by_place(frame, column, place, board)
    if is_numeric := frame.schema[column].is_numeric():
        numbers = {place: float(value) for place, value in values.items() if math.isfinite(value)}
        words = {place: _figure(number) for place, number in numbers.items()}
        colours, key = _on_a_scale(numbers)
    else:
        words = {place: str(value) for place, value in values.items()}
        key = _categories(column, sorted(set(words.values())), banners)
        colours = {place: key[word] for place, word in words.items()}
    places: dict[str, list[str]] = {}
    for each, colour in colours.items():
        places.setdefault(colour, []).append(each)
    blank = [each for each in board if each not in colours]
    return Shading(column, words, places, blank, list(key.items()), SCALE if is_numeric and len(key) > 1 else ())


def _by_place(frame: "pl.DataFrame", column: str, place: str, board: Board) -> dict[str, Any]:
    """Return the values that are not null. A row with no place, such as a unit's that is off the map, is left out."""
    if not hasattr(frame, "get_column"):
        raise BadInput(f"A map is coloured from a polars DataFrame, not a {type(frame).__name__}.")
    for name in place, column:
        if name not in frame.columns:
            advice = did_you_mean(str(name), frame.columns) or f" Its columns are {', '.join(frame.columns) or 'none'}."
            raise BadInput(f"The frame has no column {name!r}.{advice}")
    values: dict[str, Any] = {}
    for typed, value in zip(frame[place].to_list(), frame[column].to_list(), strict=True):
        if typed is not None:
            if (found := find_place(board, typed)) in values:
                raise BadInput(f"{found} has more than one row. Make one for each place, as with group_by({place!r}).")
            values[found] = value
    return {each: value for each, value in values.items() if value is not None}


def _on_a_scale(numbers: Mapping[str, float]) -> tuple[dict[str, str], dict[str, str]]:
    """Return each place's colour, and the colours of the lowest and highest numbers."""
    low, high = min(numbers.values(), default=0), max(numbers.values(), default=0)
    scale = LinearColormap(SCALE)

    def colour(number: float) -> str:
        return scale.rgb_hex_str((number - low) / (high - low) if high > low else 1)

    ends = {_figure(end): colour(end) for end in (low, high) if numbers}
    return {place: colour(number) for place, number in numbers.items()}, ends


def _categories(column: str, names: Sequence[str], banners: Mapping[str, Banner]) -> dict[str, str]:
    """Return a colour for each name. A player keeps their own."""
    own = {name: banners[name].colour for name in names if name in banners}
    spare, others = [each for each in _CATEGORIES if each not in own.values()], [n for n in names if n not in own]
    if len(others) > len(spare):
        raise BadInput(f"{column!r} has {len(names):,} different values, and a map can show {len(own) + len(spare)}.")
    return own | dict(zip(others, spare, strict=False))


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number.is_integer() or abs(number) >= 1_000 else f"{number:.4g}"
