"""The artwork that never changes during a campaign, in board coordinates: the land and its names."""

from collections.abc import Iterable

from markupsafe import Markup

from warassist.board import Board, Place, Point
from warassist.reports.pages import draw

MARGIN = 0.8
_ELBOW_ROOM = (-0.6, 0.5), (0.6, 0.5), (0, -0.4)

TERRAIN = {
    "plains": "#717d52",
    "forest": "#456b48",
    "hills": "#857b5c",
    "mountains": "#76757d",
    "desert": "#b09a66",
    "wastes": "#8d6f55",
    "marsh": "#4a716b",
    "ice": "#aebfc9",
    "city": "#585c68",
    "water": "#2c4a63",
}


def frame(board: Board) -> tuple[Point, Point]:
    """The top left and bottom right of every picture."""
    (left, top), (right, bottom) = board.bounds
    return (left - MARGIN, top - MARGIN), (right + MARGIN, bottom + MARGIN)


def outlines(board: Board, places: Iterable[str]) -> list[list[Point]]:
    """The closed borders round a set of places, holes included."""
    edges = {edge for place in places for edge in board[place].edges()}
    following: dict[Point, list[Point]] = {}
    for start, end in sorted(edges):
        if (end, start) not in edges:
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
    return draw("land.land", board, outlines(board, board), TERRAIN, _scatter)


def names_layer(board: Board) -> Markup:
    return draw("land.names", board)


def _scatter(place: Place) -> list[Point]:
    """Where to draw a territory's trees or dunes: in staggered rows, clear of its borders and its name."""
    x, y = place.centre
    points = [(x + 1.7 * column + 0.85 * (row % 2), y + 1.25 * row) for row in range(-5, 6) for column in range(-4, 5)]
    clear = [(px, py) for px, py in points if abs(py - y) > 1 or abs(px - x) > 2.4]
    return [(px, py) for px, py in clear if all(place.contains((px + dx, py + dy)) for dx, dy in _ELBOW_ROOM)]


def land_picture(board: Board) -> Markup:
    return draw("map.picture", frame(board), land_layer(board))


def names_picture(board: Board) -> Markup:
    return draw("map.picture", frame(board), names_layer(board))
