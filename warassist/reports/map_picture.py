"""The map's artwork, in board coordinates: the land, which never changes, and what stands on it."""

from collections.abc import Iterable

from markupsafe import Markup

from warassist.board import Board, Point
from warassist.engine.scene import Scene
from warassist.reports.pages import draw

MARGIN = 0.8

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
    following = {start: end for start, end in sorted(edges) if (end, start) not in edges}
    rings = []
    while following:
        ring = [next(iter(following))]
        while ring[-1] in following:
            ring.append(following.pop(ring[-1]))
        rings.append(ring)
    return rings


def territories(board: Board, scene: Scene) -> dict[str, list[list[Point]]]:
    return {
        name: outlines(board, (place for place, marking in scene.markings.items() if marking.owner == name))
        for name in scene.banners
    }


def land_picture(board: Board) -> Markup:
    return draw("map.picture", frame(board), draw("map.land", board, outlines(board, board), TERRAIN))


def names_picture(board: Board) -> Markup:
    return draw("map.picture", frame(board), draw("map.names", board))


def pieces_picture(board: Board, scene: Scene) -> Markup:
    return draw("map.picture", frame(board), draw("map.pieces", board, scene))


def whole_picture(board: Board, scene: Scene) -> Markup:
    layers = (
        draw("map.land", board, outlines(board, board), TERRAIN),
        draw("map.owners", territories(board, scene), scene.banners),
        draw("map.names", board),
        draw("map.pieces", board, scene),
    )
    return draw("map.picture", frame(board), Markup().join(layers))
