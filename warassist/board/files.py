"""Reading a map in our own format, which docs/maps.md describes."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from warassist.board.board import Board
from warassist.board.entries import AS_STORED
from warassist.board.map_file import FORMAT, VERSION, MapFile, speaking_of
from warassist.errors import BadInput


class Reading(NamedTuple):
    map_file: MapFile
    notes: tuple[str, ...] = ()
    """What was left out or guessed."""
    text: str = ""
    """The file itself, if it is in our own format."""


def read_map_text(text: str, source: str = "The map") -> Board:
    """Return the board of a map in our own format, checked and ready to play."""
    with speaking_of(source):
        reading = read_own_map(read_json(text), text)
    return reading.map_file.board(source, reading.text)


def read_stored_map(text: str) -> Board:
    """Return the board of the map in a campaign file, with its places named as they were when the campaign began."""
    with speaking_of("The map"):
        return _ours(read_json(text), AS_STORED).unchecked_board(text)


def map_file_of(board: Board) -> MapFile:
    with speaking_of(board.name):
        return _ours(read_json(board.text))


def read_own_map(document: object, text: str) -> Reading:
    """A campaign stores the file's own text, unless its names had to be tidied."""
    map_file = _ours(document)
    return Reading(map_file, text=text if map_file == _ours(document, AS_STORED) else "")


def read_json(text: str) -> object:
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
    return read_map_text(sample_path(name).read_text(encoding="utf-8"), f"{name}.json")
