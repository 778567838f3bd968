"""The map as a picture that stands alone, with its title, the scores and a legend."""

import io

from markupsafe import Markup

from warassist.board import Board
from warassist.engine.words import score_in_words
from warassist.render.land_picture import frame
from warassist.render.map_picture import whole_picture
from warassist.render.pages import NOT_XML, draw
from warassist.reports.exports.season_record import SeasonRecord

WIDTH = 1600
_TITLE_HEIGHT = 104
_TALLEST_MAP = 2000
_PIXELS_TO_A_PLACE = 44
_MOST_PIXELS = 4800


def svg(record: SeasonRecord) -> str:
    view = record.view
    return _poster(record, whole_picture(view.board, view.scene), _map_height(view.board))


def png(record: SeasonRecord) -> bytes:
    """Return the picture as a PNG. A map of hexes is built from sprites, and set between the title and the key."""
    # These are slow to load, and the other exports do without them.
    from PIL import Image

    from warassist.render.hex_bitmap import hex_bitmap, suits_sprites
    from warassist.render.raster import rasterised

    board, scene, width = record.view.board, record.view.scene, png_width(record.view.board)
    top, height = (round(each * width / WIDTH) for each in (_TITLE_HEIGHT, _map_height(board)))
    if not suits_sprites(board, scene, (width, height)):
        return rasterised(svg(record), width)
    words = Image.open(io.BytesIO(rasterised(_poster(record, Markup(), 0), width)))
    poster = hex_bitmap(board, scene, (width, height)).crop((0, -top, width, height + words.height - top))
    poster.paste(words.crop((0, 0, width, top)))
    poster.paste(words.crop((0, top, width, words.height)), (0, top + height))
    poster.save(saved := io.BytesIO(), "PNG", compress_level=2)
    return saved.getvalue()


def png_width(board: Board) -> int:
    (left, _), (right, _) = frame(board)
    return max(WIDTH, min(_MOST_PIXELS, round(_PIXELS_TO_A_PLACE * (right - left))))


def _map_height(board: Board) -> int:
    (left, top), (right, bottom) = frame(board)
    return min(_TALLEST_MAP, round(WIDTH * (bottom - top) / (right - left)))


def _poster(record: SeasonRecord, picture: Markup, height: int) -> str:
    subtitle = " · ".join(filter(None, [record.view.scene.headline, record.privacy]))
    poster = draw("poster.poster", record.view, subtitle, picture, score_in_words, WIDTH, height)
    return NOT_XML.sub("", poster).strip() + "\n"
