"""What stands on the land: each player's ground, and the pieces."""

from markupsafe import Markup

from warassist.board import Board, Point
from warassist.engine.scene import Scene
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


def pieces_picture(board: Board, scene: Scene, part: tuple[Point, Point] | None = None) -> Markup:
    """Return the pieces as SVG, with each owner's pattern, which tells their ground apart without colour."""
    layers = draw("map.patterns", territories(board, scene), scene.banners), draw("map.pieces", board, scene)
    return draw("map.picture", part or frame(board), Markup().join(layers))


def whole_picture(board: Board, scene: Scene) -> Markup:
    ground = territories(board, scene)
    layers = (
        land_layer(board),
        draw("map.owners", ground, scene.banners),
        draw("map.patterns", ground, scene.banners),
        draw("map.pieces", board, scene),
        names_layer(board),
    )
    return draw("map.picture", frame(board), Markup().join(layers))
