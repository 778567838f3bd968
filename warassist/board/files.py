"""The map file: JSON, one hex to a line. The format is described in docs/files.md."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from warassist.board.board import Board, Place
from warassist.board.grid import Grid, hex_name
from warassist.errors import BadInput

FORMAT = "warassist-map"
VERSION = 1
MAX_HEXES = 10_000
MAX_BYTES = 5_000_000

_Word = Annotated[str, BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)]


class _Hex(BaseModel):
    model_config = ConfigDict(extra="forbid")

    column: int = Field(ge=1, le=1_000)
    row: int = Field(ge=1, le=1_000)
    terrain: _Word = Field("plains", max_length=40)
    mark: _Word = Field("", max_length=40)
    name: str = Field("", max_length=60)


class _MapFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["warassist-map"]
    version: Literal[1]
    name: str = Field(min_length=1, max_length=80)
    invented: bool = False
    grid: Grid = Grid()
    hexes: list[_Hex] = Field(min_length=1, max_length=MAX_HEXES)


def read_map(path: Path) -> Board:
    try:
        with path.open("rb") as file:
            saved = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read the map {path}: {error.strerror}.") from error
    if len(saved) > MAX_BYTES:
        raise BadInput(f"{path.name} is too large for a map: the limit is {MAX_BYTES // 1_000_000} MB.")
    try:
        text = saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        text = saved.decode("cp1252", errors="replace")
    return read_map_text(text, path.name)


def read_map_text(text: str, source: str = "The map") -> Board:
    file = _validate(text, source)
    names = [hex_name(entry.column, entry.row) for entry in file.hexes]
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise BadInput(f"{source} lists hex {name} more than once.")
    cells = [file.grid.cell(entry.column, entry.row) for entry in file.hexes]
    named = dict(zip(cells, names, strict=True))
    places = (
        Place(
            id=named[cell],
            name=entry.name,
            terrain=entry.terrain,
            mark=entry.mark,
            cell=cell,
            centre=file.grid.centre(cell),
            outline=file.grid.outline(cell),
            neighbours=tuple(named[near] for near in cell.around() if near in named),
        )
        for cell, entry in zip(cells, file.hexes, strict=True)
    )
    return Board(file.name, places, invented=file.invented, text=text)


def _validate(text: str, source: str) -> _MapFile:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{source} is not a warassist map: its JSON breaks at line {error.lineno}.") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{source} is not a warassist map.") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadInput(f'{source} is not a warassist map: it lacks "format": "{FORMAT}".')
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise BadInput(f"{source} is in map format {version}, from a newer warassist. Upgrade to read it.")
    try:
        return _MapFile.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(f"entry {part + 1}" if isinstance(part, int) else repr(part) for part in fault["loc"])
        raise BadInput(f"{source} has a fault at {where}: {fault['msg']}.") from error


@cache
def sample_map(name: str) -> Board:
    package = Path(__file__).parent.parent
    installed = package / "bundled" / "maps"
    return read_map((installed if installed.is_dir() else package.parent / "maps") / f"{name}.json")
