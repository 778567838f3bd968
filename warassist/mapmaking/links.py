"""Linking and unlinking territories."""

import math
from collections.abc import Sequence

from warassist.board.entries import Territory
from warassist.board.map_file import MapFile
from warassist.board.plane import Edge, Point, area, shared_edges
from warassist.mapmaking.edits import changed

LONGEST_SLIVER = 30
"""On a map about 1,000 across."""
_SLIVER_SHARE = 0.2
"""Of the smaller territory's width."""


def relinked(map_file: MapFile, first: int, second: int) -> MapFile:
    """Unlink two territories that list each other, and otherwise link them both ways."""
    a, b = map_file.territories[first], map_file.territories[second]
    change = set.difference if b.name in a.borders and a.name in b.borders else set.union
    ends = {first: change(set(a.borders), {b.name}), second: change(set(b.borders), {a.name})}
    return changed(map_file, {at: {"borders": sorted(borders)} for at, borders in ends.items()})


def with_links_mended(map_file: MapFile) -> MapFile:
    """Make every link run both ways, and drop those that lead nowhere."""
    places = map_file.places(map_file.lens)
    return changed(map_file, {at: {"borders": place.neighbours} for at, place in enumerate(places)})


def with_links_from_outlines(map_file: MapFile, *, longest_sliver: float = LONGEST_SLIVER) -> MapFile:
    neighbours = touching(map_file.territories, longest_sliver=longest_sliver)
    links = {at: {"borders": sorted(neighbours[each.name])} for at, each in enumerate(map_file.territories)}
    return changed(map_file.but(fixed_links=False), links)


def is_sliver(border: Sequence[Edge], *outlines: Sequence[Point], longest: float = LONGEST_SLIVER) -> bool:
    """Return whether the border between these outlines is so short that they meet only at a corner."""
    length = sum(math.dist(*edge) for edge in border)
    return length < longest and all(length < _SLIVER_SHARE * math.sqrt(abs(area(each))) for each in outlines)


def touching(territories: Sequence[Territory], *, longest_sliver: float = LONGEST_SLIVER) -> dict[str, set[str]]:
    """Return the names of those that each territory shares a border with. A sliver does not count."""
    neighbours: dict[str, set[str]] = {each.name: set() for each in territories}
    for (first, second), border in shared_edges(each.outline for each in territories).items():
        a, b = territories[first], territories[second]
        if a.name != b.name and not is_sliver(border, a.outline, b.outline, longest=longest_sliver):
            neighbours[a.name].add(b.name)
            neighbours[b.name].add(a.name)
    return neighbours
