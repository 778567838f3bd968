"""Reading a map in any supported format, which is told by its content, since names and extensions mislead."""

import re
from pathlib import Path

from warassist.board.board import Board
from warassist.board.files import Reading, read_json, read_own_map
from warassist.board.map_file import errors_about
from warassist.errors import BadInput
from warassist.uploads import ZIP, check_xml, decoded, read_saved, read_sheets, visible

MAX_BYTES = 5_000_000
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*|\0\0\0.ftyp", re.DOTALL)
_DRAWING = re.compile(rb"%PDF-|(?:<[?!][^>]*>\s*)*<svg\b")
_JSON = re.compile(r'(?:(?:```|/[/*]).*\s+)?\{|\[\s*(?:[\[\]{"\d]|$)')


def is_picture(saved: bytes) -> bool:
    return bool(_PICTURE.match(saved))


def read_map(path: Path) -> Board:
    """Return the playable board of a map in any supported format."""
    reading = read_map_file(path)
    return reading.map_file.board(path.name, reading.text)


def read_map_file(path: Path) -> Reading:
    return read_map_bytes(read_saved(path, MAX_BYTES, "the map"), path.name)


def read_map_bytes(saved: bytes, source: str) -> Reading:
    """Read a map from the file named `source`. Each other format's reader is imported only when it is needed."""
    source = " ".join(visible(source).split())
    if is_picture(saved):
        raise BadInput(f"{source} is a picture. Upload it on the start page, and place hexes or territories on it.")
    if _DRAWING.match(saved[:2_000]):
        raise BadInput(f"{source} is a PDF or SVG. Save it as a PNG or JPEG, or take a screenshot, and upload that.")
    if len(saved) > MAX_BYTES:
        raise BadInput(f"{source} is too large for a map: the limit is {MAX_BYTES // 1_000_000} MB.")
    name = re.sub(r"[_\s]+", " ", source.partition(".")[0])[:60].strip() or "Our map"
    text = "" if saved.startswith(ZIP) else decoded(saved, source, "a map file, a Tiled map or a spreadsheet")
    start = text.lstrip("\ufeff \t\r\n")
    if not start and not saved.startswith(ZIP):
        raise BadInput(f"{source} is empty.")
    if start.startswith("<"):
        from warassist.mapmaking.tiled import from_xml, read_tiled

        check_xml(saved, source)
        with errors_about(source):
            return Reading(*read_tiled(from_xml(start), name))
    if _JSON.match(start):
        with errors_about(source):
            return _read_json(text.lstrip("\ufeff"), name)
    from warassist.mapmaking.territory_sheet import read_territory_sheet

    sheets = list(read_sheets(saved, source))
    with errors_about(source):
        return Reading(*read_territory_sheet(sheets, name))


def _read_json(text: str, name: str) -> Reading:
    document = read_json(text)
    if isinstance(document, dict) and "format" not in document and {"layers", "orientation"} & set(document):
        from warassist.mapmaking.tiled import read_tiled

        return Reading(*read_tiled(document, name))
    map_file = (reading := read_own_map(document, text)).map_file
    if map_file.territories:
        map_file.places(map_file.lens)
    if map_file.picture:
        from warassist.mapmaking.pictures import check_picture

        check_picture(map_file.picture)
    return reading
