"""Working out every territory's outline and links again, after an edit."""

from collections.abc import Sequence

import shapely
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from warassist.board.entries import Territory
from warassist.board.map_file import MapFile
from warassist.board.plane import Point, area
from warassist.errors import BadInput
from warassist.mapmaking import outlines
from warassist.mapmaking.links import touching
from warassist.mapmaking.snapping import with_crossroads_joined

REACH = 110
"""How far a placed territory spreads, where there is no picture for it to fill."""


def redrawn(map_file: MapFile) -> MapFile:
    """Work out the outlines of placed territories again, after a change to the picture or the sea."""
    any_placed = any(each.site for each in map_file.territories)
    return with_territories(map_file, map_file.territories) if any_placed else map_file


def with_territories(map_file: MapFile, territories: Sequence[Territory], *, newest_first: bool = False) -> MapFile:
    """Return the map with these territories, their outlines redrawn. Links follow, except those edited by hand."""
    try:
        rings = _outlines(map_file, territories, newest_first)
    except ShapelyError as error:
        raise BadInput("These outlines are too tangled to work on. Remove any that lie on top of others.") from error
    for territory, ring in zip(territories, rings, strict=True):
        if not ring:
            known = any(territory.name == each.name for each in map_file.territories)
            raise BadInput(f"That would leave no ground for {territory.name if known else 'the new territory'}.")
    rings = with_crossroads_joined(rings, [bool(each.site) for each in territories])
    recut = [
        each if set(ring) == set(each.outline) else each.model_copy(update={"outline": ring})
        for each, ring in zip(territories, rings, strict=True)
    ]
    before, after = touching(map_file.territories), touching(recut)
    met, meet = touching(map_file.territories, longest_sliver=0), touching(recut, longest_sliver=0)
    gone = set(before) - set(after)

    def links(territory: Territory) -> list[str]:
        listed, was, now = set(territory.borders) - gone, before.get(territory.name, set()), after[territory.name]
        parted = (was - now) | (met.get(territory.name, set()) - meet[territory.name])
        return sorted(listed if map_file.fixed_links else listed - parted | (now - was))

    return map_file.but(territories=[{**dict(each), "borders": links(each)} for each in recut])


def _outlines(map_file: MapFile, territories: Sequence[Territory], newest_first: bool) -> list[list[Point]]:
    """Return each territory's outline. Drawn ones win over placed ones, and the smaller first, to keep enclaves."""
    older = {each.name for each in map_file.territories}
    fixed = sorted((abs(area(each.outline)), at) for at, each in enumerate(territories) if not each.site)
    claims = {at: outlines.polygon_of(territories[at].outline) for _, at in fixed}
    for at in [at for at in claims if territories[at].name not in older]:
        newest = outlines.with_gaps_closed(claims.pop(at), list(claims.values()))
        claims = {at: newest, **claims} if newest_first else {**claims, at: newest}
    if sites := {at: each.site for at, each in enumerate(territories) if each.site}:
        cells = outlines.voronoi_cells([*sites.values(), *map_file.seas])
        claims |= {at: cell & _limit(map_file, site) for (at, site), cell in zip(sites.items(), cells, strict=False)}
    rings = dict(zip(claims, outlines.partition(list(claims.values())), strict=True))
    return [rings[at] for at in range(len(territories))]


def _limit(map_file: MapFile, site: Point) -> BaseGeometry:
    """Return the area that a placed territory may fill: the picture, or else a circle round its site."""
    picture = map_file.picture
    return shapely.box(*picture.box[0], *picture.box[1]) if picture else shapely.Point(site).buffer(REACH, quad_segs=4)
