"""What Vogen reads from a map, whoever holds it: values, borders, and where a player can start."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache

from warassist.board import Board
from warassist.rules.vogen.calculators.victory_points import hab_set_vp, territory_vp
from warassist.rules.vogen.house_rules import ClubRules, HouseRules
from warassist.rules.vogen.setup.locations import HAB_SET, LOCATIONS, Mark

_by_board = lru_cache(maxsize=8)


def most_vp(board: Board, house_rules: ClubRules = None) -> float:
    """Return what the whole map is worth in one player's hands."""
    habs, rules = hab_set(board), HouseRules.of(house_rules)
    others = (territory_vp(board[place].value, house_rules=rules) for place in board if place not in habs)
    return sum(others) + hab_set_vp(len(habs), house_rules=rules)


def marked(board: Board, mark: Mark) -> tuple[str, ...]:
    return _marks(board).get(mark, ())


@_by_board
def _marks(board: Board) -> Mapping[str, tuple[str, ...]]:
    return {mark: tuple(place for place in board if board[place].mark == mark) for mark in Mark}


def unmarked_namesakes(board: Board) -> tuple[str, ...]:
    """Return the territories that are called after a named place, but have no mark and so no rule."""

    def is_namesake(name: str) -> bool:
        return any(
            _letters(name).startswith(_letters(each.name)) if each.plural else _letters(name) == _letters(each.name)
            for each in LOCATIONS.values()
        )

    return tuple(place for place in board if not board[place].mark and is_namesake(place))


def _letters(name: str) -> str:
    return re.sub(r"^(the )?(vogen )?|\W", "", name.casefold())


def hab_set(board: Board) -> tuple[str, ...]:
    """Return the four Hab Blocks that score as a set, or none if the map lacks one."""
    blocks = tuple(place for mark in HAB_SET for place in marked(board, mark)[:1])
    return blocks if len(blocks) == len(HAB_SET) else ()


@_by_board
def borders(board: Board) -> Mapping[str, frozenset[str]]:
    """Return each territory's neighbours, including those across Harikon's Gate."""
    near = {place: set(board.neighbours(place)) for place in board}
    for section in marked(board, Mark.HARIKONS_GATE):
        if fortification := _due_west(board, section):
            near[section].add(fortification)
            near[fortification].add(section)
    return {place: frozenset(others) for place, others in near.items()}


def _due_west(board: Board, section: str) -> str | None:
    """Return the nearest Fortification that lies more west than north or south, favouring those in line."""
    x, y = board[section].centre
    centres = {place: board[place].centre for place in marked(board, Mark.FORTIFICATION)}
    gaps = {place: (x - px) + 3 * abs(y - py) for place, (px, py) in centres.items() if x - px > abs(y - py)}
    return min(gaps, key=gaps.__getitem__, default=None)


def rings(board: Board, start: Iterable[str], through: Container[str] | None = None) -> Iterator[set[str]]:
    """Yield the places one border from `start`, then two, and so on. Paths continue only `through` those given."""
    near, seen = borders(board), set(start)
    frontier = set(seen)
    while ring := {other for place in frontier for other in near[place]} - seen:
        yield ring
        seen |= ring
        frontier = {place for place in ring if through is None or place in through}


def is_blank(board: Board, place: str) -> bool:
    return board[place].value is None and not board[place].mark


@_by_board
def starts(board: Board) -> tuple[str, ...]:
    """Return the blank territories on the edge of the map."""
    edge = _outermost(board, 0) | _outermost(board, 1)
    return tuple(place for place in board if place in edge and is_blank(board, place))


def _outermost(board: Board, axis: int) -> set[str]:
    """Return the first and last place on a line through each centre, so that outlines need not meet exactly."""
    lines = sorted({round(place.centre[axis], 2) + 1e-4 for place in board.places.values()})
    crossings: dict[float, list[tuple[float, str]]] = {}
    for place in board.places.values():
        for a, b in place.edges():
            low, high = sorted((a[axis], b[axis]))
            for line in lines[bisect_left(lines, low) : bisect_left(lines, high)]:
                share = (line - a[axis]) / (b[axis] - a[axis])
                crossings.setdefault(line, []).append((a[1 - axis] + share * (b[1 - axis] - a[1 - axis]), place.id))
    return {end(hits)[1] for hits in crossings.values() for end in (min, max)}
