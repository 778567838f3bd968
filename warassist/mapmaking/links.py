"""Linking and unlinking territories."""

from collections.abc import Sequence

from warassist.board.entries import Territory
from warassist.board.map_file import MapFile
from warassist.board.plane import shared_edges
from warassist.mapmaking.edits import changed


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


def with_links_from_outlines(map_file: MapFile) -> MapFile:
    neighbours = touching(map_file.territories)
    links = {at: {"borders": sorted(neighbours[each.name])} for at, each in enumerate(map_file.territories)}
    return changed(map_file.but(fixed_links=False), links)


def touching(territories: Sequence[Territory]) -> dict[str, set[str]]:
    neighbours: dict[str, set[str]] = {each.name: set() for each in territories}
    for first, second in shared_edges(each.outline for each in territories):
        a, b = territories[first].name, territories[second].name
        neighbours[a] |= {b} - {a}
        neighbours[b] |= {a} - {b}
    return neighbours
