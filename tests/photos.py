"""Photos as a phone would upload them."""

import io
import random

from PIL import ExifTags, Image

from warassist.campaign.stories import read_photo


def camera_jpeg(size=(64, 48), seed=0, *, sideways=False):
    """It says where it was taken, and by what. One that is `sideways` is to be turned a quarter clockwise."""
    image = Image.frombytes("RGB", (16, 12), random.Random(seed).randbytes(16 * 12 * 3)).resize(size)
    image.paste("red", (0, 0, size[0] // 4, size[1] // 4))
    exif = Image.Exif()
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Orientation] = "Phonemaker", 6 if sideways else 1
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (52.0, 57.0, 0.0)}
    image.save(saved := io.BytesIO(), "JPEG", exif=exif, comment="At home", xmp=b"<x>At home</x>", quality=95)
    return saved.getvalue()


def a_photo(seed=0, size=(64, 48)):
    return read_photo(camera_jpeg(size, seed), "photo.jpg")
