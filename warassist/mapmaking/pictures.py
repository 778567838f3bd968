"""The picture under a map: read from an upload, made small enough for a phone, and laid in place."""

import base64
import io
import warnings

from PIL import Image

from warassist.board.map_file import Picture
from warassist.board.plane import SPAN, Box, box_about, middle_of, size_of
from warassist.errors import BadInput
from warassist.uploads.images import read_image, small_jpeg

KEPT_BYTES = 400_000
KEPT_SIDE = 2_000

_LINE = 100


def read_picture(saved: bytes, source: str, over: Box | None) -> Picture:
    """Return an upload as a small upright JPEG that covers the box `over`, without metadata such as its location."""
    image = read_image(saved, source, KEPT_SIDE)
    jpeg = base64.b64encode(small_jpeg(image, KEPT_BYTES)[0]).decode()
    over = over or ((0, 0), (image.width * SPAN / max(image.size), image.height * SPAN / max(image.size)))
    width, height = size_of(over)
    scale = max(width / image.width, height / image.height)
    box = box_about(middle_of(over), image.width * scale, image.height * scale)
    return Picture(box=box, jpeg=[jpeg[start : start + _LINE] for start in range(0, len(jpeg), _LINE)])


def check_picture(picture: Picture) -> None:
    """Raise `BadInput` if the picture inside a map file is damaged or too large."""
    try:
        saved = base64.b64decode("".join(picture.jpeg), validate=True)
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(saved), formats=["JPEG"]) as image:
            fits = len(saved) <= KEPT_BYTES and max(image.size) <= KEPT_SIDE
            if fits:
                image.load()
    except Exception as error:
        raise BadInput("has a damaged picture") from error
    if not fits:
        raise BadInput(f"has a picture past {KEPT_BYTES // 1_000} kB or {KEPT_SIDE:,} pixels. Add it in the editor")
