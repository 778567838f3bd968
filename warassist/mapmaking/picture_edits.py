"""Laying a picture under a map, and lining the two up."""

import math

from warassist.board.map_file import MapFile
from warassist.board.plane import Point, box_about, box_round, middle_of, size_of
from warassist.errors import BadInput
from warassist.mapmaking.edits import with_picture_in
from warassist.mapmaking.hex_edits import grid_box, resized, size


def with_picture(map_file: MapFile, saved: bytes, source: str) -> MapFile:
    """Return the map with an uploaded picture under it, sized to cover the land."""
    # Pillow and shapely are loaded only for a GM who brings a picture.
    from warassist.mapmaking.pictures import read_picture
    from warassist.mapmaking.redrawing import redrawn

    land = grid_box(map_file.layout, *size(map_file)) if map_file.has_hexes else map_file.extent
    return redrawn(map_file.but(picture=read_picture(saved, source, land)))


def with_picture_nudged(map_file: MapFile, by: Point = (0, 0), scale: float = 1) -> MapFile:
    """Move and scale the map's picture. `by` is in fractions of the picture's width."""
    box = map_file.picture.box if map_file.picture else ((0, 0), (1, 1))
    (x, y), (width, height) = middle_of(box), size_of(box)
    return with_picture_in(map_file, box_about((x + by[0] * width, y + by[1] * width), width * scale, height * scale))


def covering_picture(map_file: MapFile, columns: int) -> MapFile:
    """Resize the grid to have `columns` across the picture, and as many rows as then cover it."""
    if not map_file.picture:
        raise BadInput("Upload a picture first.")
    columns = max(columns, 1)
    picture_width, picture_height = size_of(map_file.picture.box)
    width, two_rows = size_of(grid_box(map_file.layout, columns, 2))
    height = width * picture_height / picture_width
    rows = max(1, 2 + round((height - two_rows) / (math.sqrt(3) if map_file.layout.top == "flat" else 1.5)))
    box = box_about(middle_of(grid_box(map_file.layout, columns, rows)), width, height)
    return with_picture_in(resized(map_file, columns, rows), box)


def lined_up(map_file: MapFile, first: Point, last: Point) -> MapFile:
    """Stretch the picture so that these two points of it lie under the first hex and the last."""
    if not map_file.picture or last[0] - first[0] < 1 or last[1] - first[1] < 1 or min(size(map_file)) < 2:
        raise BadInput("Tap the picture's top left hex first, and then its bottom right one.")
    start, end = (map_file.layout.centre(map_file.layout.cell(*square)) for square in ((1, 1), size(map_file)))

    def stretched(point: Point) -> Point:
        x, y = (start[i] + (point[i] - first[i]) * (end[i] - start[i]) / (last[i] - first[i]) for i in (0, 1))
        return round(x, 3), round(y, 3)

    return with_picture_in(map_file, box_round(map(stretched, map_file.picture.box)))
