"""The map as a picture that stands alone, with its title, the scores and a legend."""

import re
from importlib.resources import files

from warassist.engine.words import score_in_words
from warassist.render.land_picture import frame
from warassist.render.map_picture import whole_picture
from warassist.render.pages import draw
from warassist.reports.exports.season_record import SeasonRecord

WIDTH = 1600
_TALLEST_MAP = 2000
_PIXELS_TO_A_PLACE = 44
_MOST_PIXELS = 4800
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def svg(record: SeasonRecord) -> str:
    view = record.view
    (left, top), (right, bottom) = frame(view.board)
    height = min(_TALLEST_MAP, round(WIDTH * (bottom - top) / (right - left)))
    subtitle = " · ".join(filter(None, [view.scene.headline, record.privacy]))
    picture = draw(
        "poster.poster", view, subtitle, whole_picture(view.board, view.scene), score_in_words, WIDTH, height
    )
    return NOT_XML.sub("", picture).strip() + "\n"


def png(record: SeasonRecord) -> bytes:
    """Return the map as a PNG, lettered in the bundled Roboto. The computer's fonts fill in missing letters."""
    from resvg_py import svg_to_bytes

    fonts = [str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") for weight in ("Regular", "Bold")]
    (left, _), (right, _) = frame(record.view.board)
    width = max(WIDTH, min(_MOST_PIXELS, round(_PIXELS_TO_A_PLACE * (right - left))))
    sheet = "text { font-family: Roboto }"
    return bytes(svg_to_bytes(svg(record), width=width, font_files=fonts, font_family="Roboto", style_sheet=sheet))
