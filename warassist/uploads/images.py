"""An uploaded picture or photo, as a small upright JPEG with no metadata."""

import io
import math
import re
import warnings

from PIL import Image, ImageOps

from warassist.errors import BadInput

MAX_BYTES = 25_000_000
MAX_PIXELS = 120_000_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def read_image(saved: bytes, source: str, side: int) -> Image.Image:
    """Return only the pixels of a picture, upright and at most `side` across. An error calls the file `source`."""
    if len(saved) > MAX_BYTES:
        raise BadInput(f"{source} is too large: the limit for a picture is {MAX_BYTES // 1_000_000} MB.")
    too_many = BadInput(f"{source} is too large: the limit for a picture is {MAX_PIXELS // 1_000_000} megapixels.")
    try:
        # Pillow warns of large pictures and odd metadata, and the first has its own limit here.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(saved), formats=_FORMATS) as file:
            if math.prod(file.size) > MAX_PIXELS:
                raise Image.DecompressionBombError
            # A JPEG is far quicker to decode at a half, a quarter or an eighth of its size.
            scale = side / max(file.size)
            file.draft(None, (math.ceil(file.width * scale), math.ceil(file.height * scale)))
            image = _in_plain_colours(ImageOps.exif_transpose(file), side)
    except Image.DecompressionBombError as error:
        raise too_many from error
    # A damaged picture raises whatever its decoder trips over.
    except Exception as error:
        heic = re.match(rb"ftyp(hei|hev|m[is]f1|avi)", saved[4:12])
        cause = "is a HEIC or AVIF photo. Save it as JPEG" if heic else "is damaged, or is not a PNG, JPEG or WebP"
        raise BadInput(f"{source} {cause}.") from error
    return image


def small_jpeg(image: Image.Image, most_bytes: int) -> tuple[bytes, tuple[int, int]]:
    """Return an image as a JPEG of at most this many bytes, with the width and height that it then has."""
    while True:
        for quality in (80, 60):
            image.save(saved := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if saved.tell() <= most_bytes:
                return saved.getvalue(), image.size
        image = image.resize((math.ceil(image.width * 0.8), math.ceil(image.height * 0.8)))


def _in_plain_colours(image: Image.Image, side: int) -> Image.Image:
    """Return the image scaled down and in RGB, with white where it was transparent."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((side, side))
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    return paper
