"""Photos inside a page, which then needs no other file."""

import base64
import math

from warassist.uploads.images import read_image, small_jpeg


def photo_address(jpeg: bytes, longer_side: int, most_bytes: int) -> str:
    """Return a JPEG as a `data:` address, after scaling it down if it has more bytes than that."""
    if len(jpeg) > most_bytes:
        side = math.ceil(longer_side * math.sqrt(most_bytes / len(jpeg)))
        jpeg, _ = small_jpeg(read_image(jpeg, "A photo", side), most_bytes)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
