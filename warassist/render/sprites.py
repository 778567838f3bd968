"""A canvas for a hex map, on which each distinct drawing is rasterised once and then pasted wherever it appears."""

import io
import math
from collections.abc import Callable, Hashable, Iterable, Sequence

from markupsafe import Markup
from PIL import Image

from warassist.board import Board, Place, Point
from warassist.board.plane import box_round, middle_of, size_of
from warassist.render.land_picture import frame
from warassist.render.pages import NOT_XML, draw
from warassist.render.raster import rasterised

_SEA = "#12283a"
_TO_A_SHEET = 100
_HALF_HEX = math.sqrt(3) / 2

Pixel = tuple[int, int]


class SpriteCanvas:
    """The scale is trimmed by a few percent at most, so that the middle of every hex falls on a whole pixel."""

    def __init__(self, board: Board, size: Pixel) -> None:
        self.image = Image.new("RGB", size, _SEA)
        first = next(iter(board.places.values()))
        across, down = size_of(box_round(first.outline))
        long_step = math.floor(1.5 * fitting_scale(board, size))
        if round(long_step / math.sqrt(3)) > _HALF_HEX * fitting_scale(board, size):
            long_step -= 1
        scales = long_step / 1.5, round(long_step / math.sqrt(3)) / _HALF_HEX
        self.scale = scales if across > down else scales[::-1]
        """Pixels to a board unit, across and down."""
        middle = middle_of(frame(board))
        self._origin = [
            round(size[i] / 2 + (first.centre[i] - middle[i]) * self.scale[i]) - first.centre[i] * self.scale[i]
            for i in (0, 1)
        ]

    def pixel(self, point: Point) -> Pixel:
        return round(self._origin[0] + point[0] * self.scale[0]), round(self._origin[1] + point[1] * self.scale[1])

    def stamp(
        self,
        places: Iterable[Place],
        look: Callable[[Place], Hashable],
        drawing: Callable[[Place], Markup],
        reach: Point,
    ) -> None:
        """Put a `drawing` on each place. Those with one `look` must be drawn alike, within `reach` of their centres."""
        alike: dict[Hashable, list[Place]] = {}
        for place in places:
            alike.setdefault(look(place), []).append(place)
        groups = list(alike.values())
        for start in range(0, len(groups), _TO_A_SHEET):
            batch = groups[start : start + _TO_A_SHEET]
            sprites = self.sprites([(first.centre, drawing(first)) for first, *_ in batch], reach)
            for sprite, group in zip(sprites, batch, strict=True):
                for place in group:
                    self.paste(sprite, place.centre, sprite)

    def sprites(self, drawings: Sequence[tuple[Point, Markup]], reach: Point) -> list[Image.Image]:
        """Return the part of each drawing that is within `reach` of its point."""
        width, height = (2 * math.ceil(reach[i] * self.scale[i]) for i in (0, 1))
        view = width / self.scale[0], height / self.scale[1]
        sheet = draw("poster.sprite_sheet", drawings, width, height, view)
        pixels = Image.open(io.BytesIO(rasterised(NOT_XML.sub("", sheet).strip(), width))).convert("RGBA")
        return [_trimmed(pixels.crop((0, at * height, width, (at + 1) * height))) for at in range(len(drawings))]

    def paste(self, sprite: Image.Image, centre: Point, mask: Image.Image) -> None:
        x, y = self.pixel(centre)
        self.image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), mask)


def fitting_scale(board: Board, size: Pixel) -> float:
    """Return the most pixels to a board unit at which a map fits in a picture of this size."""
    width, height = size_of(frame(board))
    return min(size[0] / width, size[1] / height)


def _trimmed(sprite: Image.Image) -> Image.Image:
    """Return a sprite with the same middle and no needless margin."""
    left, top, right, bottom = sprite.getbbox() or (0, 0, 1, 1)
    x, y = min(left, sprite.width - right), min(top, sprite.height - bottom)
    return sprite.crop((x, y, sprite.width - x, sprite.height - y))
