import io

from PIL import Image

from warassist.board.grid import Grid
from warassist.board.map_file import MapFile
from warassist.mapmaking.hex_edits import resized
from warassist.mapmaking.pictures import read_picture

GRIDS = [Grid(top=top, shifted=shifted) for top in ("flat", "pointy") for shifted in ("odd", "even")]


def a_picture(size=(300, 200), kind="PNG", **options):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    image.save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def a_hex_map(columns=5, rows=4, grid=GRIDS[1]):
    return resized(MapFile(name="Testland", grid=grid), columns, rows)


def a_traced_map():
    """Empty, on a picture that is 1,000 by 500."""
    return MapFile(name="Testland", picture=read_picture(a_picture((200, 100)), "land.png", None))


def a_square(x, y, side=100):
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


def a_map_of_squares(**borders):
    """Squares in a row, each with the borders given."""
    territories = [
        {"name": name, "borders": near, "outline": a_square(100 * at, 0)}
        for at, (name, near) in enumerate(borders.items())
    ]
    return MapFile(name="Testland", territories=territories)


def links(map_file):
    return {each.name: each.borders for each in map_file.territories}
