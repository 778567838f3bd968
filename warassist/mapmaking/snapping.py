"""Making corners that were meant to meet do so, since no finger taps the same spot twice."""

import math
from collections import Counter
from collections.abc import Sequence

import shapely

from warassist.board.entries import Territory
from warassist.board.plane import Point, area, edges, middle_of, shared_edges
from warassist.mapmaking.links import is_sliver
from warassist.mapmaking.outlines import polygon_of

_REACH, _STRAIGHT = 16, 1
"""On a map about 1,000 across."""


def snapped(outline: Sequence[Point], territories: Sequence[Territory]) -> list[Point]:
    """Return an outline with its corners moved onto nearby corners of drawn territories, one to each."""
    corners = list(outline)
    # A point partway along a straight border is no corner.
    rings = shapely.simplify([shapely.LinearRing(each.outline) for each in territories if not each.site], _STRAIGHT)
    targets = [(x, y) for x, y in shapely.get_coordinates(rings).tolist()]
    if not (targets and corners):
        return corners
    # A small shape is drawn from close up, and must keep its form.
    reach = min(_REACH, math.sqrt(abs(area(corners))) / 4) if len(corners) > 2 else _REACH
    nearest = [min(targets, key=lambda target: (math.dist(corner, target), target)) for corner in corners]
    for distance, at in sorted((math.dist(corner, nearest[at]), at) for at, corner in enumerate(corners)):
        if distance <= reach and nearest[at] not in corners:
            corners[at] = nearest[at]
    return corners


def with_crossroads_joined(rings: Sequence[list[Point]], placed: Sequence[bool]) -> list[list[Point]]:
    """Shrink to a point each sliver of border inside the `placed` rings, as where four blocks nearly meet."""
    uses = Counter(corner for ring, is_placed in zip(rings, placed, strict=True) if is_placed for corner in set(ring))
    fixed = {corner for ring, is_placed in zip(rings, placed, strict=True) if not is_placed for corner in ring}
    moves: dict[Point, Point] = {}
    for (first, second), border in shared_edges(rings).items():
        ends = [end for edge in border for end in edge]
        free = all(uses[end] > 2 and end not in fixed and end not in moves for end in ends)
        if free and is_sliver(border, rings[first], rings[second]):
            x, y = middle_of(ends)
            moves |= dict.fromkeys(ends, (round(x, 1), round(y, 1)))
    if not moves:
        return list(rings)
    joined = [[a for a, b in edges([moves.get(each, each) for each in ring]) if a != b] for ring in rings]
    return joined if _lie_flat(joined) else list(rings)


def _lie_flat(rings: Sequence[list[Point]]) -> bool:
    """Return whether every ring has ground of its own, and none crosses another."""
    if min(map(len, rings)) < 3:
        return False
    shapes = [polygon_of(ring) for ring in rings]
    return all(each.area for each in shapes) and bool(shapely.coverage_is_valid(shapes))
