"""The picture under a map: read from an upload, made small enough for a phone, and laid in place."""

import base64
import io
import math
import re
import warnings

from PIL import Image, ImageOps

from warassist.board.map_file import Picture
from warassist.board.plane import SPAN, Box, box_about, middle_of, size_of
from warassist.errors import BadInput

MAX_BYTES = 25_000_000
MAX_PIXELS = 120_000_000
KEPT_BYTES = 400_000
KEPT_SIDE = 2_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_LINE = 100


def read_picture(saved: bytes, source: str, over: Box | None) -> Picture:
    """Return an upload as a small upright JPEG that covers the box `over`, without metadata such as its location."""
    if len(saved) > MAX_BYTES:
        raise BadInput(f"{source} is too large: the limit for a picture is {MAX_BYTES // 1_000_000} MB.")
    image = _opened(saved, source)
    jpeg = base64.b64encode(_small_jpeg(image)).decode()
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


def _opened(saved: bytes, source: str) -> Image.Image:
    too_many = BadInput(f"{source} is too large: the limit for a picture is {MAX_PIXELS // 1_000_000} megapixels.")
    try:
        # Pillow warns of large pictures and odd metadata, and the first has its own limit here.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(saved), formats=_FORMATS) as file:
            if math.prod(file.size) > MAX_PIXELS:
                raise Image.DecompressionBombError
            file.draft(None, (KEPT_SIDE, KEPT_SIDE))
            image = _in_plain_colours(ImageOps.exif_transpose(file))
    except Image.DecompressionBombError as error:
        raise too_many from error
    # A damaged picture raises whatever its decoder trips over.
    except Exception as error:
        heic = re.match(rb"ftyp(hei|hev|m[is]f1|avi)", saved[4:12])
        cause = "is a HEIC or AVIF photo. Save it as JPEG" if heic else "is damaged, or is not a PNG, JPEG or WebP"
        raise BadInput(f"{source} {cause}.") from error
    return image


def _in_plain_colours(image: Image.Image) -> Image.Image:
    """Return the image scaled down and in RGB, with white where it was transparent."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper


def _small_jpeg(image: Image.Image) -> bytes:
    while True:
        for quality in (80, 60):
            image.save(saved := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if saved.tell() <= KEPT_BYTES:
                return saved.getvalue()
        image = image.resize((math.ceil(image.width * 0.8), math.ceil(image.height * 0.8)))
