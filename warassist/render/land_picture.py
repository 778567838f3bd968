"""The artwork that never changes during a campaign, in board coordinates: the land and its names."""

import math
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from warassist.board import Board, Place, Point
from warassist.board.plane import Box, Edge, box_round, shared_edges, spans
from warassist.render.map_style import FONT_SIZES
from warassist.render.pages import draw

MARGIN = 0.8
_NAME_SCALES = 16, 18, 22, 26
"""The scales at which a territory's name can appear. The better it fits, the larger it is and the sooner it appears."""
_LETTER_WIDTH = 0.55
"""As a share of the font size."""


def frame(board: Board) -> Box:
    """Return the top left and bottom right corners of every picture of a map."""
    (left, top), (right, bottom) = board.bounds
    return (left - MARGIN, top - MARGIN), (right + MARGIN, bottom + MARGIN)


def outlines(board: Board, places: Iterable[str]) -> list[list[Point]]:
    """Return the closed borders round a set of places, holes included."""
    inside = set(places)
    rim = board.rim(inside)
    edges = {edge for place in rim for edge in board[place].edges()}
    behind = {edge for place in board.bordering(rim) & inside - rim for edge in board[place].edges()} | edges
    following: dict[Point, list[Point]] = {}
    for start, end in sorted(edge for edge in edges if edge[::-1] not in behind):
        following.setdefault(start, []).append(end)
    rings = []
    for start, ends in following.items():
        while ends:
            ring = [start]
            while following[ring[-1]]:
                ring.append(following[ring[-1]].pop())
            rings.append(ring)
    return rings


def land_layer(board: Board) -> Markup:
    return draw("land.underlay", board.underlay) + sea_layer(board) + ground_layer(board)


def sea_layer(board: Board) -> Markup:
    """Return the shallows round the coast, or over a picture, a shade on whatever is not land."""
    return draw("land.sea", board, outlines(board, board))


def ground_layer(board: Board) -> Markup:
    """Return the terrain as SVG. Over a picture it is only a tint, and plains are left clear."""
    return draw("land.ground", board, _scatter)


def names_layer(board: Board) -> Markup:
    if board.has_hexes:
        return draw("land.references", board)
    borders = [ring for place in board for ring in outlines(board, [place])]
    return draw("land.borders", board, borders, *_walls_and_lanes(board)) + draw("land.names", board, fitted_name)


def _walls_and_lanes(board: Board) -> tuple[list[Edge], list[Edge]]:
    """Return walls between territories that touch but are not linked, and lanes between those linked but apart."""
    places = list(board.places.values())
    shared = shared_edges(place.outline for place in places)
    walls = [edge for (a, b), edges in shared.items() if places[b].id not in places[a].neighbours for edge in edges]
    touching = {frozenset((places[a].id, places[b].id)) for a, b in shared}
    links = ((place, board[other]) for place in places for other in place.neighbours if place.id < other)
    return walls, [(_landing(a, b), _landing(b, a)) for a, b in links if frozenset((a.id, b.id)) not in touching]


def _landing(place: Place, other: Place) -> Point:
    """Return a point a little way inside a territory, on the side that faces another."""
    shore = min(place.outline, key=lambda corner: math.dist(corner, other.centre))
    x, y = (round(0.7 * shore[axis] + 0.3 * place.centre[axis], 2) for axis in (0, 1))
    return x, y


def fitted_name(place: Place) -> tuple[list[str], int]:
    """Return the lines of a territory's name, and the scale from which it is shown."""
    room = max((right - left for left, right in spans(place.outline, place.centre[1] - 0.6)), default=0)
    words = place.id.split()
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    two_lines = min(splits, key=lambda lines: max(map(len, lines)), default=[place.id])
    for scale in _NAME_SCALES:
        for lines in [place.id], two_lines:
            if max(map(len, lines)) * _LETTER_WIDTH * FONT_SIZES[scale] / 100 <= room:
                return lines, scale
    return two_lines, _NAME_SCALES[-1]


def _scatter(place: Place) -> Iterator[Point]:
    """Yield points for a territory's trees or dunes, in staggered rows, clear of its borders and its name."""
    (left, top), (right, bottom) = box_round(place.outline)
    x, y = place.centre
    for row in range(int((top - y) / 1.25), int((bottom - y) / 1.25) + 1):
        feet, heads = spans(place.outline, y + 1.25 * row + 0.5), spans(place.outline, y + 1.25 * row - 0.4)
        for column in range(int((left - x) / 1.7) - 1, int((right - x) / 1.7) + 1):
            at = x + 1.7 * column + 0.85 * (row % 2)
            inside = any(a + 0.6 < at < b - 0.6 for a, b in feet) and any(a < at < b for a, b in heads)
            if inside and (row or abs(at - x) > 2.4):
                yield at, y + 1.25 * row


def land_picture(board: Board) -> Markup:
    return draw("map.zooming_picture", frame(board), land_layer(board))


def names_picture(board: Board) -> Markup:
    return draw("map.zooming_picture", frame(board), names_layer(board))
