"""Places and the borders between them."""

import math
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from warassist.board.grid import Cell, Point


@dataclass(frozen=True, slots=True)
class Place:
    id: str
    name: str
    terrain: str
    mark: str
    """What the map prints here for a rule set to interpret, such as "story"."""
    cell: Cell | None
    """None for a free-form territory."""
    centre: Point
    outline: tuple[Point, ...]
    neighbours: tuple[str, ...]
    """For a hex, clockwise from the top."""
    value: float | None = None
    """What it is worth, in a rule set that scores by place. None leaves that to the rules."""
    dots: int = 0
    """Fortifications."""
    owner: int | None = None
    """The player who starts here, counting from 1 in the order that they are entered."""

    def contains(self, point: Point) -> bool:
        x, y = point
        crossings = sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in self.edges()
        )
        return crossings % 2 == 1

    def edges(self) -> Iterator[tuple[Point, Point]]:
        return zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True)


class Board:
    """A map. It never changes during a campaign; owners and discoveries belong to the state."""

    def __init__(self, name: str, places: Iterable[Place], *, invented: bool, text: str) -> None:
        self.name = name
        self.places = {place.id: place for place in places}
        self.invented = invented
        self.text = text
        """The map file that this was read from."""
        self.has_hexes = all(place.cell for place in self.places.values())
        self._folded = {_fold(place): place for place in self.places}
        xs, ys = zip(*(corner for place in self.places.values() for corner in place.outline), strict=True)
        self.bounds: tuple[Point, Point] = (min(xs), min(ys)), (max(xs), max(ys))

    def __contains__(self, place: object) -> bool:
        return place in self.places

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)

    def __getitem__(self, place: str) -> Place:
        return self.places[place]

    @property
    def noun(self) -> str:
        return "hex" if self.has_hexes else "territory"

    def neighbours(self, place: str) -> tuple[str, ...]:
        return self.places[place].neighbours

    def distance(self, a: str, b: str) -> int:
        """Hexes in a straight line, over any gap in the map; between territories, the fewest borders crossed."""
        start, end = self.places[a].cell, self.places[b].cell
        if start and end:
            return start.distance(end)
        reached = {a}
        for crossings in range(len(self)):
            if b in reached:
                return crossings
            reached |= self.bordering(reached)
        return len(self)

    def find(self, typed: str) -> str | None:
        """A place by its name, in any letter case."""
        return self._folded.get(_fold(typed))

    def bordering(self, places: Iterable[str]) -> set[str]:
        """Every place that touches one of these."""
        return {neighbour for place in places for neighbour in self.places[place].neighbours}

    def reachable(self, start: str, through: Container[str]) -> set[str]:
        """`start`, and all that an unbroken line of `through` places joins to it."""
        found, frontier = {start}, [start]
        while frontier:
            for neighbour in self.places[frontier.pop()].neighbours:
                if neighbour in through and neighbour not in found:
                    found.add(neighbour)
                    frontier.append(neighbour)
        return found

    def corners(self) -> list[str]:
        """The place nearest to each corner of the map."""
        (left, top), (right, bottom) = self.bounds
        return [self.nearest((x, y)) for y in (top, bottom) for x in (left, right)]

    def nearest(self, point: Point) -> str:
        return min(self.places.values(), key=lambda place: math.dist(place.centre, point)).id

    def at(self, point: Point) -> str | None:
        """The place under a tap, if any."""
        candidates = [self.places[self.nearest(point)]] if self.has_hexes else self.places.values()
        return next((place.id for place in candidates if place.contains(point)), None)


def _fold(name: str) -> str:
    return " ".join(name.replace("’", "'").split()).casefold()
