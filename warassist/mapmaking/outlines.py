"""Working out territories' outlines, with shapely. The map is taken to be about 1,000 across."""

import math
from collections.abc import Sequence
from contextlib import suppress
from random import Random

import shapely
from shapely import Polygon
from shapely.errors import ShapelyError
from shapely.geometry.base import BaseGeometry

from warassist.board.plane import Point, box_about, box_round, middle_of, size_of

SMALLEST_AREA = 20

_PRECISION = 0.1
_JITTERS = 0, 1e-4, 1e-3, 1e-2
_GAP = 4
"""Outlines that are drawn within twice this of each other are taken to touch."""


def polygon_of(outline: Sequence[Point]) -> BaseGeometry:
    return shapely.make_valid(Polygon(outline), method="structure", keep_collapsed=False)


def crosses_itself(outline: Sequence[Point]) -> bool:
    return not Polygon(outline).is_valid


def voronoi_cells(sites: Sequence[Point]) -> Sequence[BaseGeometry]:
    """Return, for each site, the area that is nearer to it than to any other. No two sites may be the same."""
    reach = 10 * (max(size_of(box_round(sites))) + 1_000)
    (left, top), (right, bottom) = box_about(middle_of(sites), reach, reach)
    # Distant corners close every cell, and make one or two sites no special case.
    points = [*sites, (left, top), (left, bottom), (right, top), (right, bottom)]
    # GEOS can give overlapping cells if four sites lie on one circle, as tidy taps do. A tiny shift cures it.
    rng = Random(0)
    for jitter in _JITTERS:
        shifted = [(x + jitter * rng.random(), y + jitter * rng.random()) for x, y in points]
        with suppress(ShapelyError):
            cells = list(shapely.voronoi_polygons(shapely.MultiPoint(shifted), ordered=True).geoms)
            whole = shapely.box(*shapely.total_bounds(cells)).area
            if shapely.is_valid(cells).all() and abs(shapely.area(cells).sum() - whole) < SMALLEST_AREA:
                return cells[: len(sites)]
    raise ShapelyError("The sites' cells overlap.")


def with_gaps_closed(drawn: BaseGeometry, others: Sequence[BaseGeometry], gap: float = _GAP) -> BaseGeometry:
    """Extend a drawn shape over the slivers between it and its neighbours, which a finger always leaves."""
    surroundings = drawn.buffer(2 * gap, join_style="mitre")
    if not (near := [other for other in others if other.intersects(surroundings)]):
        return drawn
    theirs = shapely.union_all(near)
    closed = drawn.union(theirs).buffer(gap, join_style="mitre").buffer(-gap, join_style="mitre")
    return drawn.union(closed.intersection(surroundings).difference(theirs))


def partition(claims: Sequence[BaseGeometry]) -> list[list[Point]]:
    """An outline for each claim, with overlaps going to the earlier one. Neighbours share every point of a border.

    A claim that is cut in two keeps its larger part. One with next to nothing left has an empty outline.
    """
    rims = [part.boundary for claim in claims for part in shapely.get_parts(claim) if isinstance(part, Polygon)]
    faces = list(shapely.polygonize([shapely.union_all(rims, grid_size=_PRECISION)]).geoms)
    first_claim: dict[int, int] = {}
    if faces:
        found = shapely.STRtree(claims).query(shapely.point_on_surface(faces), predicate="intersects")
        for face, claim in sorted(zip(*found.tolist(), strict=True)):
            first_claim.setdefault(face, claim)
    won: list[list[BaseGeometry]] = [[] for _ in claims]
    for face, claim in first_claim.items():
        won[claim].append(faces[face])
    return [_outline(shapely.union_all(each)) for each in won]


def corners(polygon: BaseGeometry) -> list[Point]:
    return [(round(x, 1), round(y, 1)) for x, y in shapely.get_coordinates(polygon).tolist()[:-1]]


def _outline(won: BaseGeometry) -> list[Point]:
    """Return the largest part of a shape as one ring, which reaches each hole along a cut and returns along it."""
    parts = [part for part in shapely.get_parts(won.normalize()) if part.area >= SMALLEST_AREA]
    if not parts:
        return []
    largest = max(parts, key=lambda part: part.area)
    ring = corners(largest.exterior)
    for hole in map(corners, largest.interiors):
        _, i, j = min((math.dist(a, b), i, j) for i, a in enumerate(ring) for j, b in enumerate(hole))
        ring[i:i] = [ring[i], *hole[j:], *hole[: j + 1]]
    return ring
