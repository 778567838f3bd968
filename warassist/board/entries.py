"""The two kinds of entry in a map file, and the places that they become."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, StringConstraints, ValidationInfo

from warassist.board.board import Place
from warassist.board.grid import STEPS, Grid, hex_name
from warassist.board.plane import Point, Transform, area, edges, encloses, inner_centre
from warassist.errors import BadInput
from warassist.uploads.names import normal_name

MAX_LINES = 1_000
MAX_OWNERS = 30
MAX_DOTS = 3


AS_STORED = "as a campaign stores it"
"""The validation context for a campaign's own map. Its state names the places, so they keep the ids that they had."""


def _tidy(text: str, info: ValidationInfo) -> str:
    if info.context == AS_STORED:
        return "".join(character for character in " ".join(text.split()) if character.isprintable())
    return normal_name(text)


def _not_blank(name: str, info: ValidationInfo) -> str:
    if not name and info.context != AS_STORED:
        raise ValueError("it needs a name that can be seen")
    return name


Label = Annotated[str, StringConstraints(max_length=60), AfterValidator(_tidy)]
RequiredLabel = Annotated[Label, AfterValidator(_not_blank)]
Word = Annotated[Label, AfterValidator(str.lower)]
_Coordinate = Annotated[FiniteFloat, Field(ge=-1e9, le=1e9)]
Spot = tuple[_Coordinate, _Coordinate]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Label = ""
    terrain: Word = "plains"
    mark: Word = ""
    value: float | None = Field(None, ge=0, le=1_000, multiple_of=0.5)
    dots: int = Field(0, ge=0, le=MAX_DOTS)
    owner: int | None = Field(None, ge=1, le=MAX_OWNERS)

    @property
    def id(self) -> str:
        return self.name


class Hex(Entry):
    column: int = Field(ge=1, le=MAX_LINES)
    row: int = Field(ge=1, le=MAX_LINES)

    @property
    def id(self) -> str:
        return hex_name(self.column, self.row)


class Territory(Entry):
    name: RequiredLabel
    borders: list[Label]
    site: Spot | None = None
    """If given, the editor draws the outline: round the ground that is nearer to this point than to any other."""
    outline: list[Spot] = Field(min_length=3, max_length=2_000)


def hex_places(hexes: Sequence[Hex], grid: Grid) -> list[Place]:
    cells = [grid.cell(entry.column, entry.row) for entry in hexes]
    named: dict[tuple[int, int], str] = {cell: entry.id for cell, entry in zip(cells, hexes, strict=True)}
    places = []
    for cell, entry in zip(cells, hexes, strict=True):
        q, r = cell
        neighbours = tuple(near for dq, dr in STEPS if (near := named.get((q + dq, r + dr))))
        shape = cell, grid.centre(cell), grid.outline(cell), neighbours
        places.append(
            Place(named[cell], entry.name, entry.terrain, entry.mark, *shape, entry.value, entry.dots, entry.owner)
        )
    return places


def territory_places(territories: Sequence[Territory], lens: Transform, *, enclaves: bool) -> list[Place]:
    """Return a place for each territory, with borders both ways. `enclaves` lets an outline repeat a point."""
    borders: dict[str, set[str]] = {entry.name: set() for entry in territories}
    for entry in territories:
        for other in entry.borders:
            if other in borders and other != entry.name:
                borders[entry.name].add(other)
                borders[other].add(entry.name)
    places = []
    for entry in territories:
        corners = [lens.to_board(point) for point in entry.outline]
        corners = [a for a, b in edges(corners) if a != b] if enclaves else list(dict.fromkeys(corners))
        outline = _clockwise(entry.name, corners)
        shape = _centre(corners, entry.site and lens.to_board(entry.site)), outline, tuple(sorted(borders[entry.name]))
        places.append(
            Place(entry.name, "", entry.terrain, entry.mark, None, *shape, entry.value, entry.dots, entry.owner)
        )
    return places


def _centre(corners: list[Point], site: Point | None) -> Point:
    """Return the point that the GM placed, if any, since the middle of a coastal territory may be out at sea."""
    return site if site and encloses(corners, site) else inner_centre(corners)


def _clockwise(name: str, corners: list[Point]) -> tuple[Point, ...]:
    """Return an outline wound clockwise, as a hex's is, so that neighbours' shared edges run opposite ways."""
    if not corners or abs(inside := area(corners)) < 5e-7:
        raise BadInput(f"gives {name} an outline with nothing inside it")
    return tuple(corners if inside > 0 else reversed(corners))
