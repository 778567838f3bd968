"""What stands on the land: each player's ground, and the pieces."""

from collections.abc import Iterable

from markupsafe import Markup

from warassist.board import Board, Point
from warassist.engine.scene import Banner, Scene
from warassist.render.cards_picture import cards_layer
from warassist.render.land_picture import frame, land_layer, names_layer, outlines
from warassist.render.pages import draw


def holdings(scene: Scene) -> dict[str, list[str]]:
    held: dict[str, list[str]] = {name: [] for name in scene.banners}
    for place, marking in scene.markings.items():
        if marking.owner in held:
            held[marking.owner].append(place)
    return held


def territories(board: Board, scene: Scene) -> dict[str, list[list[Point]]]:
    return {name: outlines(board, places) for name, places in holdings(scene).items()}


def region_labels(board: Board, scene: Scene) -> list[tuple[str, Banner]]:
    """Return a place well inside each unbroken stretch of a player's ground, with the banner to letter it from."""
    labels = []
    for name, places in holdings(scene).items():
        unlabelled = set(places)
        for start in board.in_order(places):
            if start in unlabelled:
                unlabelled -= (region := board.reachable(start, unlabelled))
                labels.append((_label_place(board, scene, region), scene.banners[name]))
    return labels


def _label_place(board: Board, scene: Scene, region: set[str]) -> str:
    def merit(place: str) -> tuple[bool, int]:
        return not scene.markings[place].icon, len(region.intersection(board.neighbours(place)))

    return max(board.in_order(region), key=merit)


def pieces_picture(board: Board, scene: Scene, part: tuple[Point, Point]) -> Markup:
    """Return the pieces as SVG, with each owner's pattern, which tells their ground apart without colour."""
    return picture_of_pieces(board, scene, part, [draw("map.pieces", board, scene)])


def picture_of_pieces(board: Board, scene: Scene, part: tuple[Point, Point], pieces: Iterable[Markup]) -> Markup:
    """Return the same as `pieces_picture`, from `pieces` that are drawn already."""
    patterns = draw("map.patterns", territories(board, scene), scene.banners)
    return draw("map.zooming_picture", part, Markup("".join([patterns, *pieces])))


def whole_picture(board: Board, scene: Scene) -> Markup:
    return draw("map.picture", frame(board), whole_layers(board, scene))


def whole_layers(board: Board, scene: Scene) -> Markup:
    """Return the land and all that stands on it, to go inside a picture."""
    if not scene.has_map:
        return cards_layer(board, scene)
    ground = territories(board, scene)
    layers = (
        land_layer(board),
        draw("map.owners", ground, scene.banners),
        draw("map.patterns", ground, scene.banners),
        draw("map.pieces", board, scene),
        names_layer(board),
    )
    return Markup().join(layers)
