"""The places of a campaign that has no map, laid out as cards."""

from math import ceil

from markupsafe import Markup

from warassist.board import Board
from warassist.engine.scene import Marking, Scene
from warassist.render.land_picture import frame
from warassist.render.pages import draw

_MOST_UNSORTED = 8
_CARD_WIDTH, _CARD_HEIGHT = 200, 130
"""With the gap round it, in the units that cards.html draws one in."""


def dealt(scene: Scene) -> list[tuple[str, Marking]]:
    """Return the places in play. A few keep their order, and more are gathered by owner, the unowned first."""
    places, owners = list(scene.markings.items()), {name: number for number, name in enumerate(scene.banners)}
    return places if len(places) <= _MOST_UNSORTED else sorted(places, key=lambda p: owners.get(p[1].owner or "", -1))


def cards_layer(board: Board, scene: Scene) -> Markup:
    """Return the cards as SVG, as large as will fit in the board's frame."""
    (left, top), (right, bottom) = frame(board)
    width, height, cards = right - left, bottom - top, dealt(scene)

    def scale_for(across: int) -> float:
        return min(width / (across * _CARD_WIDTH), height / (max(1, ceil(len(cards) / across)) * _CARD_HEIGHT))

    across = max(range(1, len(cards) + 1), key=scale_for, default=1)
    scale, down = scale_for(across), ceil(len(cards) / across)
    corner = left + (width - scale * across * _CARD_WIDTH) / 2, top + (height - scale * down * _CARD_HEIGHT) / 2
    return draw("cards.layer", cards, scene.banners, corner, scale, across, (_CARD_WIDTH, _CARD_HEIGHT))
