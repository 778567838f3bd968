"""What stands on the land: each player's ground, and the pieces."""

from markupsafe import Markup

from warassist.board import Board, Point
from warassist.engine.scene import Scene
from warassist.reports.land_picture import frame, land_layer, names_layer, outlines
from warassist.reports.pages import draw


def territories(board: Board, scene: Scene) -> dict[str, list[list[Point]]]:
    return {
        name: outlines(board, (place for place, marking in scene.markings.items() if marking.owner == name))
        for name in scene.banners
    }


def pieces_picture(board: Board, scene: Scene) -> Markup:
    return draw("map.picture", frame(board), draw("map.pieces", board, scene))


def whole_picture(board: Board, scene: Scene) -> Markup:
    layers = (
        land_layer(board),
        draw("map.owners", territories(board, scene), scene.banners),
        draw("map.pieces", board, scene),
        names_layer(board),
    )
    return draw("map.picture", frame(board), Markup().join(layers))
