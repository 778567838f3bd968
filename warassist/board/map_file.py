"""A map as its file holds it. Unlike a `Board`, it may be empty or faulty, so that it can be checked and edited."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from warassist.board.board import Board, Place, Underlay
from warassist.board.entries import (
    MAX_OWNERS,
    Entry,
    Hex,
    RequiredLabel,
    Spot,
    Territory,
    Word,
    hex_places,
    territory_places,
)
from warassist.board.grid import Grid
from warassist.board.plane import Box, Transform, box_round, size_of
from warassist.errors import BadInput
from warassist.uploads.names import name_key
from warassist.validation import complaint, own_sentence

FORMAT = "warassist-map"
VERSION = 2
MAX_HEXES = 10_000
MAX_TERRITORIES = 500

WIDTH = 36
"""A board's usual width: about that of a club's hex map, so that one set of artwork suits both kinds."""

_COUNTS_AT_WIDTH = 30, 72
"""The fewest and the most territories whose names look right at that width."""
_NARROWEST = 20

_Base64 = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9+/=]*$")]


class Picture(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    box: tuple[Spot, Spot]
    jpeg: list[_Base64]

    @model_validator(mode="after")
    def _right_way_round(self) -> Self:
        if min(size_of(self.box)) <= 0:
            raise ValueError("its box must run from the top left to the bottom right")
        return self

    def underlay(self, lens: Transform) -> Underlay:
        top_left, bottom_right = map(lens.to_board, self.box)
        return Underlay(f"data:image/jpeg;base64,{''.join(self.jpeg)}", (top_left, bottom_right))


class Fault(NamedTuple):
    text: str
    """A predicate, to follow the name of the map."""
    place: str


class MapFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal["warassist-map"] = "warassist-map"
    version: Literal[1, 2] = 2
    name: RequiredLabel
    invented: bool = False
    rules: Word = ""
    """The rule set that it was made for. Any other may still use it."""
    players: int | None = Field(None, ge=1, le=MAX_OWNERS)
    grid: Grid | None = None
    fixed_links: bool = False
    """The editor leaves every territory's `borders` alone as outlines change."""
    hexes: list[Hex] = Field([], max_length=MAX_HEXES)
    territories: list[Territory] = Field([], max_length=MAX_TERRITORIES)
    seas: list[Spot] = Field([], max_length=MAX_TERRITORIES)
    """Sites whose ground belongs to no territory."""
    picture: Picture | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.hexes and self.territories:
            raise ValueError("it needs either 'hexes' or 'territories'")
        return self

    @property
    def has_hexes(self) -> bool:
        return bool(self.hexes or (self.grid and not self.territories))

    @property
    def layout(self) -> Grid:
        return self.grid or Grid()

    @property
    def entries(self) -> Sequence[Entry]:
        return self.hexes or self.territories

    @property
    def extent(self) -> Box | None:
        """The box that the territories and the picture cover, in the file's coordinates."""
        points = [point for entry in self.territories for point in entry.outline]
        points += self.picture.box if self.picture else ()
        return box_round(points) if points else None

    @property
    def width(self) -> float:
        """The width of a board of territories. Lettering has one size, so the board grows with their number."""
        count, (fewest, most) = len(self.territories), _COUNTS_AT_WIDTH
        crowding = count / min(max(count, fewest), most) if self.version > 1 else 1
        return max(_NARROWEST, WIDTH * math.sqrt(crowding))

    @property
    def lens(self) -> Transform:
        return Transform.fitting(extent, self.width) if not self.has_hexes and (extent := self.extent) else Transform()

    def places(self, lens: Transform) -> list[Place]:
        """Return a place for each entry, in the same order."""
        if self.has_hexes:
            return hex_places(self.hexes, self.layout)
        return territory_places(self.territories, lens, enclaves=self.version > 1)

    def sketch(self, lens: Transform) -> Board | None:
        """Return a board to display even if the map has faults, with repeated names numbered. None if it is empty."""
        places = self.places(lens)
        ids: dict[str, list[str]] = {}
        for at, place in enumerate(places):
            twins = ids.setdefault(place.id, [])
            if twins:
                # No name that is typed can hold a no-break space.
                places[at] = replace(place, id=f"{place.id}\N{NO-BREAK SPACE}({len(twins) + 1})")
            twins.append(places[at].id)
        if len(ids) < len(places):
            places = [replace(p, neighbours=tuple(twin for n in p.neighbours for twin in ids[n])) for p in places]
        return self._board(places, lens, "") if places else None

    def faults(self) -> Iterator[Fault]:
        """Yield each repeated place and each border that leads nowhere, which no rule set could play with."""
        ids = [entry.id for entry in self.entries]
        counts = Counter(map(name_key, ids))
        for place in ids:
            if counts.pop(name_key(place), 1) > 1:
                yield Fault(f"lists {'hex' if self.hexes else 'territory'} {place} more than once", place)
        known = set(ids)
        for entry in self.territories:
            for other in entry.borders:
                if other not in known or other == entry.name:
                    text = f"says that {entry.name} borders {other!r}, which is not another of its territories"
                    yield Fault(text, entry.name)

    def board(self, source: str = "", text: str = "") -> Board:
        """Return the playable board, or raise `BadInput`. `text` is the map's file, if it was in our format."""
        with errors_about(source or self.name):
            if not self.entries:
                raise BadInput("has no places yet: it needs either 'hexes' or 'territories'")
            for fault in self.faults():
                raise BadInput(fault.text)
            return self.unchecked_board(text or self.text())

    def unchecked_board(self, text: str) -> Board:
        """Return the board of a map that was checked when its campaign began, by the checks of that release."""
        lens = self.lens
        return self._board(self.places(lens), lens, text)

    def _board(self, places: list[Place], lens: Transform, text: str) -> Board:
        underlay = self.picture.underlay(lens) if self.picture else None
        return Board(self.name, places, invented=self.invented, text=text, underlay=underlay)

    def text(self) -> str:
        """Return the file's JSON, with a place to a line and the picture last, so that a diff stays small."""
        fields = {"format": FORMAT, "version": VERSION}
        fields |= self.model_dump(exclude_defaults=True, exclude={"version", "hexes", "picture"})
        if self.has_hexes:
            fields = {**fields, "grid": self.layout.model_dump()}
        lines = [f'"{key}": {_json(value)}' for key, value in fields.items() if not isinstance(value, list)]
        lines += [f'"hexes": {_column(map(_hex_line, self.hexes))}'] if self.hexes else []
        lines += [f'"{key}": {_column(map(_json, value))}' for key, value in fields.items() if isinstance(value, list)]
        if self.picture:
            jpeg = _column(f'"{line}"' for line in self.picture.jpeg)
            lines.append(f'"picture": {{"box": {_json(self.picture.box)}, "jpeg": {jpeg}}}')
        return "{\n  " + ",\n  ".join(lines) + "\n}\n"

    def but(self, **changes: object) -> Self:
        """Return a validated copy with these fields changed. Raises pydantic's `ValidationError`."""
        return self.model_validate({**dict(self), "version": VERSION, **changes})


@contextmanager
def errors_about(source: str) -> Iterator[None]:
    """Put the file's name before each `BadInput`, which must begin with a verb, and reword pydantic's errors."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "too_long" and len(fault["loc"]) == 1:
            limit = fault["ctx"]["max_length"]
            raise BadInput(f"{source} has too many {fault['loc'][0]}: the limit is {limit:,}.") from error
        where = " ".join(f"entry {part + 1}" if isinstance(part, int) else repr(part[:40]) for part in fault["loc"])
        cause = own_sentence(fault) or f"it {complaint(fault)}"
        raise BadInput(f"{source} has a fault{where and f' at {where}'}: {cause}.") from error
    except BadInput as error:
        raise BadInput(f"{source} {error}.") from error


def _column(lines: Iterable[str]) -> str:
    return "[\n    " + ",\n    ".join(lines) + "\n  ]"


@lru_cache(maxsize=2 * MAX_HEXES)
def _hex_line(hex: Hex) -> str:
    """Return a hex's line of JSON. It is cached, since the editor saves the whole map at every tap."""
    return _json(hex.model_dump(exclude_defaults=True))


def _json(value: object) -> str:
    return json.dumps(_plain(value), ensure_ascii=False)


def _plain(value: Any) -> object:
    """Return `value` for JSON, with 2.0 written as 2, and a hex's column and row first."""
    if isinstance(value, Mapping):
        return {key: _plain(value[key]) for key in sorted(value, key=lambda key: key not in ("column", "row"))}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
