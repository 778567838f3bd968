"""The two kinds of entry in a map file, and the places that they become."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FiniteFloat, StringConstraints

from warassist.board.board import Place
from warassist.board.grid import Grid, Point, hex_name
from warassist.errors import BadInput

WIDTH = 36
"""Territories are scaled to this, about that of a club's hex map, so that one set of artwork suits both."""


def _tidy(text: str) -> str:
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


Label = Annotated[str, StringConstraints(max_length=60), AfterValidator(_tidy)]
_Word = Annotated[Label, AfterValidator(str.lower)]
_Coordinate = Annotated[FiniteFloat, Field(ge=-1e9, le=1e9)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    terrain: _Word = "plains"
    mark: _Word = ""
    value: float | None = Field(None, ge=0, le=1_000, multiple_of=0.5)
    dots: int = Field(0, ge=0, le=3)
    owner: int | None = Field(None, ge=1, le=30)


class Hex(_Entry):
    column: int = Field(ge=1, le=1_000)
    row: int = Field(ge=1, le=1_000)
    name: Label = ""


class Territory(_Entry):
    name: Label = Field(min_length=1)
    borders: list[Label]
    outline: list[tuple[_Coordinate, _Coordinate]] = Field(min_length=3, max_length=2_000)


def hex_places(hexes: Sequence[Hex], grid: Grid) -> list[Place]:
    names = [hex_name(entry.column, entry.row) for entry in hexes]
    _check_unique(names, "hex")
    named = {grid.cell(entry.column, entry.row): name for entry, name in zip(hexes, names, strict=True)}
    return [
        Place(
            id=name,
            name=entry.name,
            terrain=entry.terrain,
            mark=entry.mark,
            cell=cell,
            centre=grid.centre(cell),
            outline=grid.outline(cell),
            neighbours=tuple(named[near] for near in cell.around() if near in named),
            value=entry.value,
            dots=entry.dots,
            owner=entry.owner,
        )
        for (cell, name), entry in zip(named.items(), hexes, strict=True)
    ]


def territory_places(territories: Sequence[Territory]) -> list[Place]:
    """A border that either side lists runs both ways."""
    _check_unique([entry.name for entry in territories], "territory")
    borders: dict[str, set[str]] = {entry.name: set() for entry in territories}
    for entry in territories:
        for other in entry.borders:
            if other not in borders or other == entry.name:
                raise BadInput(f"says that {entry.name} borders {other!r}, which is not another of its territories")
            borders[entry.name].add(other)
            borders[other].add(entry.name)
    xs, ys = zip(*(corner for entry in territories for corner in entry.outline), strict=True)
    left, top, scale = min(xs), min(ys), WIDTH / max(max(xs) - min(xs), max(ys) - min(ys), 1e-9)
    places = []
    for entry in territories:
        corners = [(round((x - left) * scale, 3), round((y - top) * scale, 3)) for x, y in entry.outline]
        outline, centre = _clockwise(entry.name, list(dict.fromkeys(corners)))
        neighbours = tuple(sorted(borders[entry.name]))
        printed = entry.value, entry.dots, entry.owner
        places.append(Place(entry.name, "", entry.terrain, entry.mark, None, centre, outline, neighbours, *printed))
    return places


def _clockwise(name: str, corners: list[Point]) -> tuple[tuple[Point, ...], Point]:
    """The outline wound as a hex's is, so that shared edges cancel; and its centroid."""
    edges = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)]
    twice_area = sum(cross for _, _, cross in edges)
    if abs(twice_area) < 1e-6:
        raise BadInput(f"gives {name} an outline with nothing inside it")
    x, y = (sum((a[axis] + b[axis]) * cross for a, b, cross in edges) / (3 * twice_area) for axis in (0, 1))
    return tuple(corners if twice_area > 0 else reversed(corners)), (x, y)


def _check_unique(names: Sequence[str], kind: str) -> None:
    counts = Counter(name.casefold() for name in names)
    for name in names:
        if counts[name.casefold()] > 1:
            raise BadInput(f"lists {kind} {name} more than once")
