"""Sharing a map out fairly."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol, TypeVar

from warassist.board.board import Board
from warassist.board.plane import Point, middle_of

T = TypeVar("T")
P = TypeVar("P", bound=str | tuple[int, int])

_CUTS_TRIED = 12
_WORK_LIMIT = 60_000
"""How many places may be dealt and dealt again in search of shares that are each in one piece."""


class Chance(Protocol):
    def random(self) -> float: ...


def one_of(options: Sequence[T], rng: Chance) -> T:
    return options[int(rng.random() * len(options))]


def flood(start: P, neighbours: Callable[[P], Iterable[P]], depth: Callable[[P], float]) -> Iterator[P]:
    """Yield places outwards from `start`, taking the least `depth` next, so any first few are connected."""
    frontier, seen = [(depth(start), start)], {start}
    while frontier:
        _, place = heapq.heappop(frontier)
        yield place
        for neighbour in neighbours(place):
            if neighbour not in seen:
                seen.add(neighbour)
                heapq.heappush(frontier, (depth(neighbour), neighbour))


def shares(board: Board, count: int, rng: Chance) -> list[list[str]]:
    """Deal every place into `count` shares that differ by one at most. Each is connected if a way is found."""
    each, spare = divmod(len(board), count)
    return _Dealer(board, rng).deal(list(board), [each + (number < spare) for number in range(count)])


def middle(board: Board, share: Sequence[str]) -> str:
    point = middle_of([board[place].centre for place in share])
    return min(share, key=lambda place: math.dist(board[place].centre, point))


def homelands(board: Board, count: int, size: int, rng: Chance) -> list[list[str]]:
    """Return `size` places for each of `count` players, spreading from the middle of an equal share of the map."""
    lands = []
    for share in shares(board, count, rng):
        centre_place = board[middle(board, share)]
        away = {place: math.dist(board[place].centre, centre_place.centre) for place in share}
        lands.append(_lowest(board, away, size))
    return lands


def _lowest(board: Board, depths: dict[str, float], count: int) -> list[str]:
    """Return `count` places, flood-filled from the one of least depth. Unconnected places come last."""
    left, taken = dict(depths), list[str]()

    def neighbours_left(place: str) -> Iterator[str]:
        return (each for each in board.neighbours(place) if each in left)

    while left and len(taken) < count:
        reached = list(
            islice(flood(min(left, key=left.__getitem__), neighbours_left, left.__getitem__), count - len(taken))
        )
        taken += reached
        for place in reached:
            del left[place]
    return taken


class _Dealer:
    """Divides places by halving them across their long axis, and tries other angles if a share is disconnected."""

    def __init__(self, board: Board, rng: Chance) -> None:
        self._board, self._rng, self._work_left = board, rng, _WORK_LIMIT

    def deal(self, ground: list[str], sizes: Sequence[int]) -> list[list[str]]:
        if len(sizes) == 1 or not ground:
            return [ground for _ in sizes]
        half, islands = len(sizes) // 2, self._pieces([ground])
        deals: list[list[list[str]]] = []
        for attempt in range(_CUTS_TRIED):
            near, far = self._cut(ground, sum(sizes[:half]), attempt)
            last_chance = not deals and attempt == _CUTS_TRIED - 1
            if self._pieces([near, far]) <= islands + 1 or last_chance:
                deals.append(self.deal(near, sizes[:half]) + self.deal(far, sizes[half:]))
                if self._work_left < 0 or self._pieces(deals[-1]) <= max(len(sizes), islands):
                    break
        return min(deals, key=self._pieces)

    def _cut(self, ground: list[str], count: int, attempt: int) -> tuple[list[str], list[str]]:
        self._work_left -= len(ground) + 10
        centres = {place: self._board[place].centre for place in ground}
        swing = (self._rng.random() - 0.5) * (0.5 + attempt)
        angle = _long_axis(list(centres.values())) + swing + math.pi * (self._rng.random() < 0.5)
        cos, sin = math.cos(angle), math.sin(angle)
        depths = {place: x * cos + y * sin + math.sin((y * cos - x * sin) / 2) for place, (x, y) in centres.items()}
        near = set(_lowest(self._board, depths, count))
        return [place for place in ground if place in near], [place for place in ground if place not in near]

    def _pieces(self, grounds: Iterable[list[str]]) -> int:
        return sum(len(self._board.pieces(ground)) for ground in grounds)


def _long_axis(points: Sequence[Point]) -> float:
    middle_x, middle_y = middle_of(points)
    offsets = [(x - middle_x, y - middle_y) for x, y in points]
    return math.atan2(sum(2 * x * y for x, y in offsets), sum(x * x - y * y for x, y in offsets)) / 2
