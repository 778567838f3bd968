"""The map file: JSON, with a hex or a territory to a line. The format is described in docs/files.md."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from warassist.board.board import Board
from warassist.board.entries import Hex, Label, Territory, hex_places, territory_places
from warassist.board.grid import Grid
from warassist.errors import BadInput

FORMAT = "warassist-map"
VERSION = 2
MAX_HEXES = 10_000
MAX_TERRITORIES = 500
MAX_BYTES = 5_000_000


class _MapFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal["warassist-map"]
    version: Literal[1, 2]
    name: Label = Field(min_length=1)
    invented: bool = False
    grid: Grid = Grid()
    hexes: list[Hex] = Field([], max_length=MAX_HEXES)
    territories: list[Territory] = Field([], max_length=MAX_TERRITORIES)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.hexes) == bool(self.territories):
            raise ValueError("it needs either 'hexes' or 'territories'")
        return self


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
    try:
        places = hex_places(file.hexes, file.grid) if file.hexes else territory_places(file.territories)
    except BadInput as error:
        raise BadInput(f"{source} {error}.") from error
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
        raise BadInput(
            f"{source} has a fault{where and f' at {where}'}: {fault['msg'].removeprefix('Value error, ')}."
        ) from error


@cache
def sample_map(name: str) -> Board:
    package = Path(__file__).parent.parent
    installed = package / "bundled" / "maps"
    return read_map((installed if installed.is_dir() else package.parent / "maps") / f"{name}.json")
