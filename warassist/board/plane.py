"""Points, boxes and outlines. x runs right and y runs down."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

Point = tuple[float, float]
Edge = tuple[Point, Point]
Box = tuple[Point, Point]
"""The top left and bottom right."""

SPAN = 1_000
"""About how wide the editor and the generator make a map of territories, in its file."""


class Transform(NamedTuple):
    """The transform from a map file's own coordinates to the board's, and back."""

    left: float = 0
    top: float = 0
    scale: float = 1

    @classmethod
    def fitting(cls, box: Box, width: float) -> Self:
        return cls(*box[0], width / max(*size_of(box), 1e-9))

    def to_board(self, point: Point) -> Point:
        return round((point[0] - self.left) * self.scale, 3), round((point[1] - self.top) * self.scale, 3)

    def to_file(self, point: Point) -> Point:
        return round(point[0] / self.scale + self.left, 1), round(point[1] / self.scale + self.top, 1)


def box_round(points: Iterable[Point]) -> Box:
    points = list(points)
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (min(xs), min(ys)), (max(xs), max(ys))


def box_about(middle: Point, width: float, height: float) -> Box:
    x, y = middle
    return (round(x - width / 2, 3), round(y - height / 2, 3)), (round(x + width / 2, 3), round(y + height / 2, 3))


def size_of(box: Box) -> Point:
    (left, top), (right, bottom) = box
    return right - left, bottom - top


def middle_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def edges(outline: Sequence[Point]) -> Iterator[Edge]:
    return zip(outline, (*outline[1:], outline[0]), strict=True)


def _crossings(outline: Sequence[Point], y: float) -> Iterator[float]:
    return (x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges(outline) if (y1 > y) != (y2 > y))


def spans(outline: Sequence[Point], y: float) -> list[tuple[float, float]]:
    """Return the stretches of the horizontal line at `y` that lie inside an outline."""
    xs = sorted(_crossings(outline, y))
    return list(zip(xs[::2], xs[1::2], strict=True))


def encloses(outline: Sequence[Point], point: Point) -> bool:
    return any(left <= point[0] < right for left, right in spans(outline, point[1]))


def area(outline: Sequence[Point]) -> float:
    """Return an outline's signed area, which is positive if it runs clockwise."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(outline)) / 2


def inner_centre(outline: Sequence[Point]) -> Point:
    """Return the centroid, or if that lies outside, as in a crescent, the middle of the widest span at its height."""
    weighted = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in edges(outline)]
    x, y = (sum((a[axis] + b[axis]) * cross for a, b, cross in weighted) / (6 * area(outline)) for axis in (0, 1))
    if not encloses(outline, (x, y)):
        x = sum(max(spans(outline, y), key=lambda span: span[1] - span[0], default=(x, x))) / 2
    return x, y


def shared_edges(outlines: Iterable[Sequence[Point]]) -> dict[tuple[int, int], list[Edge]]:
    """Return the edges that each two outlines have in common, keyed by the two outlines' indexes."""
    first_seen: dict[frozenset[Point], int] = {}
    shared: dict[tuple[int, int], list[Edge]] = {}
    for number, outline in enumerate(outlines):
        for edge in edges(outline):
            if (other := first_seen.setdefault(frozenset(edge), number)) != number:
                shared.setdefault((other, number), []).append(edge)
    return shared
