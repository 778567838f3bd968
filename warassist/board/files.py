"""Reading a map. Its format is told by its content, since names and extensions mislead. See docs/maps.md."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from warassist.board.board import Board
from warassist.board.entries import AS_STORED
from warassist.board.map_file import FORMAT, VERSION, MapFile, speaking_of
from warassist.errors import BadInput
from warassist.uploads import ZIP, check_xml, decoded, read_saved, read_sheets, visible

MAX_BYTES = 5_000_000

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0{4}|II\*\0|MM\0\*|\0\0\0.ftyp", re.DOTALL)
_DRAWING = re.compile(rb"%PDF-|(?:<[?!][^>]*>\s*)*<svg\b")
_JSON = re.compile(r'(?:(?:```|/[/*]).*\s+)?\{|\[\s*(?:[\[\]{"\d]|$)')


class Reading(NamedTuple):
    map_file: MapFile
    notes: tuple[str, ...] = ()
    """What was left out or guessed."""
    text: str = ""
    """The file itself, if it is in our own format."""


def is_picture(saved: bytes) -> bool:
    return bool(_PICTURE.match(saved))


def read_map(path: Path) -> Board:
    """A map in any supported format, ready to play."""
    reading = read_map_file(path)
    return reading.map_file.board(path.name, reading.text)


def read_map_text(text: str, source: str = "The map") -> Board:
    """Return the board of a map in our own format, checked and ready to play."""
    with speaking_of(source):
        reading = _read_ours(_document(text), text)
    return reading.map_file.board(source, reading.text)


def read_stored_map(text: str) -> Board:
    """Return the board of the map in a campaign file, with its places named as they were when the campaign began."""
    with speaking_of("The map"):
        return _ours(_document(text), AS_STORED).unchecked_board(text)


def map_file_of(board: Board) -> MapFile:
    with speaking_of(board.name):
        return _ours(_document(board.text))


def read_map_file(path: Path) -> Reading:
    return read_map_bytes(read_saved(path, MAX_BYTES, "the map"), path.name)


def read_map_bytes(saved: bytes, source: str) -> Reading:
    """`source` is the file's name. Each foreign format's reader is imported only when it is needed."""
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
        with speaking_of(source):
            return Reading(*read_tiled(from_xml(start), name))
    if _JSON.match(start):
        with speaking_of(source):
            return _read_json(text.lstrip("\ufeff"), name)
    from warassist.mapmaking.territory_sheet import read_territory_sheet

    sheets = list(read_sheets(saved, source))
    with speaking_of(source):
        return Reading(*read_territory_sheet(sheets, name))


def _read_json(text: str, name: str) -> Reading:
    document = _document(text)
    if isinstance(document, dict) and "format" not in document and {"layers", "orientation"} & set(document):
        from warassist.mapmaking.tiled import read_tiled

        return Reading(*read_tiled(document, name))
    map_file = (reading := _read_ours(document, text)).map_file
    if map_file.territories:
        map_file.places(map_file.lens)
    if map_file.picture:
        from warassist.mapmaking.pictures import check_picture

        check_picture(map_file.picture)
    return reading


def _read_ours(document: object, text: str) -> Reading:
    """A campaign stores the file's own text, unless its names had to be tidied."""
    map_file = _ours(document)
    return Reading(map_file, text=text if map_file == _ours(document, AS_STORED) else "")


def _document(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"is not a warassist map: its JSON breaks at line {error.lineno}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput("is not a warassist map") from error


def _ours(document: object, context: str | None = None) -> MapFile:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInput(f'is not a warassist map: it lacks "format": "{FORMAT}"')
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadInput(f"is in map format {version}, from a newer warassist. Upgrade to read it")
    return MapFile.model_validate({**document, "version": version}, context=context)


def sample_path(name: str) -> Path:
    package = Path(__file__).parent.parent
    installed = package / "bundled" / "maps"
    return (installed if installed.is_dir() else package.parent / "maps") / f"{name}.json"


@cache
def sample_map(name: str) -> Board:
    return read_map(sample_path(name))
