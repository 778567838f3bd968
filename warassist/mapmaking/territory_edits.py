"""Placing, drawing, removing and linking territories. Points are in the map file's coordinates."""

import math
import re
from collections.abc import Sequence
from itertools import chain, count

from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from warassist.board.entries import Territory
from warassist.board.map_file import MAX_TERRITORIES, MapFile
from warassist.board.plane import SPAN, Lens, Point, area, box_round, shared_edges, size_of
from warassist.errors import BadInput
from warassist.mapmaking import outlines
from warassist.mapmaking.edits import changed
from warassist.uploads.names import name_key

REACH = 110
"""How far a placed territory spreads, where there is no picture for it to fill."""

_UNNAMED = "Territory"
_ELBOW_ROOM = 8


def at_working_scale(map_file: MapFile) -> MapFile:
    """Unchanged, unless it is nothing like `SPAN` across."""
    if map_file.has_hexes or not (extent := map_file.extent) or SPAN / 7 <= max(size_of(extent)) <= SPAN * 5:
        return map_file
    scaled = Lens.fitting(extent, SPAN).to_board
    territories = [
        each.model_copy(update={"site": each.site and scaled(each.site), "outline": [*map(scaled, each.outline)]})
        for each in map_file.territories
    ]
    picture = map_file.picture and {"box": [*map(scaled, map_file.picture.box)], "jpeg": map_file.picture.jpeg}
    return map_file.but(territories=territories, seas=[*map(scaled, map_file.seas)], picture=picture)


def placed(map_file: MapFile, site: Point) -> MapFile:
    """With a last territory that takes the ground nearest to this point."""
    _check_site(map_file, site)
    return _recut(map_file, [*map_file.territories, _new(map_file, site, [])])


def drawn(map_file: MapFile, outline: Sequence[Point], *, on_top: bool) -> MapFile:
    """With a last territory. It stops at those drawn before, or if `on_top` takes their ground."""
    if len(set(outline)) < 3:
        raise BadInput("An outline needs at least three corners.")
    if outlines.crosses_itself(outline):
        raise BadInput("That outline crosses itself. Take back its last corners, and go round the other way.")
    return _recut(map_file, [*map_file.territories, _new(map_file, None, outline)], newest_first=on_top)


def flooded(map_file: MapFile, site: Point) -> MapFile:
    _check_site(map_file, site)
    if len(map_file.seas) == MAX_TERRITORIES:
        raise BadInput(f"The limit is {MAX_TERRITORIES} points of sea.")
    return redrawn(map_file.but(seas=[*map_file.seas, site]))


def moved(map_file: MapFile, position: int, site: Point) -> MapFile:
    territories = list(map_file.territories)
    territory = territories.pop(position)
    if not territory.site:
        raise BadInput(f"{territory.name} has a drawn outline, so it cannot be moved. Remove it and draw it again.")
    _check_site(map_file.but(territories=territories), site)
    territories.insert(position, territory.model_copy(update={"site": site}))
    return _recut(map_file, territories)


def removed(map_file: MapFile, position: int) -> MapFile:
    return _recut(map_file, [each for at, each in enumerate(map_file.territories) if at != position])


def drained(map_file: MapFile, point: Point) -> MapFile:
    """Without the point of sea that is nearest to this one."""
    nearest = min(map_file.seas, key=lambda sea: math.dist(sea, point), default=None)
    return redrawn(map_file.but(seas=[sea for sea in map_file.seas if sea != nearest])) if nearest else map_file


def redrawn(map_file: MapFile) -> MapFile:
    """After a change to the picture or the sea."""
    return _recut(map_file, map_file.territories) if any(each.site for each in map_file.territories) else map_file


def relinked(map_file: MapFile, first: int, second: int) -> MapFile:
    """Unlinks two territories that list each other, and otherwise links them both ways."""
    a, b = map_file.territories[first], map_file.territories[second]
    change = set.difference if b.name in a.borders and a.name in b.borders else set.union
    ends = {first: change(set(a.borders), {b.name}), second: change(set(b.borders), {a.name})}
    return changed(map_file, {at: {"borders": sorted(borders)} for at, borders in ends.items()})


def with_links_mended(map_file: MapFile) -> MapFile:
    """Every link runs both ways, and none leads nowhere."""
    return changed(
        map_file, {at: {"borders": place.neighbours} for at, place in enumerate(map_file.places(map_file.lens))}
    )


def with_links_from_outlines(map_file: MapFile) -> MapFile:
    touching = _touching(map_file.territories)
    links = {at: {"borders": sorted(touching[each.name])} for at, each in enumerate(map_file.territories)}
    return changed(map_file.but(fixed_links=False), links)


def is_unnamed(name: str) -> bool:
    return bool(re.fullmatch(rf"{_UNNAMED} \d+", name))


def unused_name(map_file: MapFile, stem: str, *, numbered_from: int = 0) -> str:
    """The stem itself if it is free and no number is asked for; otherwise with the first number that is free."""
    taken = {name_key(each.name) for each in map_file.territories}
    names = chain([] if numbered_from else [stem], (f"{stem} {number}" for number in count(numbered_from or 2)))
    return next(name for name in names if name_key(name) not in taken)


def _new(map_file: MapFile, site: Point | None, outline: Sequence[Point]) -> Territory:
    if len(map_file.territories) == MAX_TERRITORIES:
        raise BadInput(f"The limit is {MAX_TERRITORIES} territories.")
    name = unused_name(map_file, _UNNAMED, numbered_from=len(map_file.territories) + 1)
    return Territory.model_construct(name=name, borders=[], site=site, outline=list(outline))


def _check_site(map_file: MapFile, site: Point) -> None:
    if map_file.picture and box_round([*map_file.picture.box, site]) != map_file.picture.box:
        raise BadInput("That is off the picture.")
    others = [*(each.site for each in map_file.territories if each.site), *map_file.seas]
    if any(math.dist(site, other) < _ELBOW_ROOM for other in others):
        raise BadInput("That is too close to a point that is already there.")
    for place in map_file.but(territories=[each for each in map_file.territories if not each.site]).places(Lens()):
        if place.contains(site):
            raise BadInput(f"That is inside {place.id}, which has a drawn outline. Draw one to cut into it.")


def _recut(map_file: MapFile, territories: Sequence[Territory], *, newest_first: bool = False) -> MapFile:
    """Links follow the new outlines, but one that was added or removed by hand stays so."""
    try:
        rings = _outlines(map_file, territories, newest_first)
    except ShapelyError as error:
        raise BadInput("These outlines are too tangled to work on. Remove any that lie on top of others.") from error
    for territory, ring in zip(territories, rings, strict=True):
        if not ring:
            known = any(territory.name == each.name for each in map_file.territories)
            raise BadInput(f"That would leave no ground for {territory.name if known else 'the new territory'}.")
    recut = [
        each if set(ring) == set(each.outline) else each.model_copy(update={"outline": ring})
        for each, ring in zip(territories, rings, strict=True)
    ]
    before, after = _touching(map_file.territories), _touching(recut)
    gone = set(before) - set(after)

    def links(territory: Territory) -> list[str]:
        listed, was, now = set(territory.borders) - gone, before.get(territory.name, set()), after[territory.name]
        return sorted(listed if map_file.fixed_links else listed - (was - now) | (now - was))

    return map_file.but(territories=[{**dict(each), "borders": links(each)} for each in recut])


def _outlines(map_file: MapFile, territories: Sequence[Territory], newest_first: bool) -> list[list[Point]]:
    """Drawn outlines come before placed ones, and the smaller first, so that an enclave keeps its ground."""
    older = {each.name for each in map_file.territories}
    fixed = sorted((abs(area(each.outline)), at) for at, each in enumerate(territories) if not each.site)
    claims = {at: outlines.ground(territories[at].outline) for _, at in fixed}
    for at in [at for at in claims if territories[at].name not in older]:
        newest = outlines.welded(claims.pop(at), list(claims.values()))
        claims = {at: newest, **claims} if newest_first else {**claims, at: newest}
    if sites := {at: each.site for at, each in enumerate(territories) if each.site}:
        cells = outlines.nearest_ground([*sites.values(), *map_file.seas])
        claims |= {at: _bounded(map_file, cell, site) for (at, site), cell in zip(sites.items(), cells, strict=False)}
    rings = dict(zip(claims, outlines.carved(list(claims.values())), strict=True))
    return [rings[at] for at in range(len(territories))]


def _bounded(map_file: MapFile, cell: BaseGeometry, site: Point) -> BaseGeometry:
    return (
        outlines.within_box(cell, map_file.picture.box)
        if map_file.picture
        else outlines.within_reach(cell, site, REACH)
    )


def _touching(territories: Sequence[Territory]) -> dict[str, set[str]]:
    touching: dict[str, set[str]] = {each.name: set() for each in territories}
    for first, second in shared_edges(each.outline for each in territories):
        a, b = territories[first].name, territories[second].name
        touching[a] |= {b} - {a}
        touching[b] |= {a} - {b}
    return touching
