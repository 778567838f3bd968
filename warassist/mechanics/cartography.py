"""What a rule set wants of a map. The editor, the generator and the check all go by it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from warassist.board import Board, Place
from warassist.engine.scene import Icon
from warassist.engine.words import counted, listed
from warassist.mechanics.starts import Chance, homelands

_MOST_NAMED = 8


@dataclass(frozen=True)
class MapMark:
    word: str
    """The mark as a map file spells it."""
    label: str
    icon: Icon
    name: str = ""
    """The name that an unnamed territory takes when it gets this mark."""


class Severity(StrEnum):
    FAULT = "fault"
    """A campaign cannot start."""
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Finding:
    text: str
    places: tuple[str, ...] = ()
    severity: Severity = Severity.WARNING


class Unsuitable(Exception):
    """Marks and starts cannot be placed fairly on this land, so the generator should make another."""


class Cartography:
    """The kind of map that a rule set plays on. A rule set subclasses this, or else gets these defaults."""

    hexes = False
    """Whether its maps are usually of hexes."""
    either_kind = True
    city = False
    """Whether generated territories are districts, with straight streets."""
    marks: Sequence[MapMark] = ()
    scatters = False
    """Whether `mark_places` places nothing but marks, so that the editor can offer it for a map of the GM's own."""
    place_names: Sequence[str] = ()
    """The names that the editor suggests for a territory."""
    values = False
    dots = False
    owners = "Each player starts with the places that bear their number."
    """What the rule set makes of starting owners, or nothing if it has no use for them."""

    def size(self, players: int) -> int:
        """Return how many places a generated map has."""
        return max(24, 6 * players)

    def mark_places(self, board: Board, players: int, rng: Chance) -> Iterable[Place]:
        """Yield the places of a generated map that get a mark, value, owner or name. May raise `Unsuitable`."""
        for number, (home,) in enumerate(homelands(board, players, 1, rng), start=1):
            yield replace(board[home], owner=number)

    def findings(self, board: Board, players: int) -> Iterator[Finding]:
        """Yield what this rule set finds wrong with a map, under its default house rules."""
        yield from ()


def list_places(places: Sequence[str]) -> str:
    """List places as `A1, B2 and C3`, or only the first few of many."""
    more = len(places) - _MOST_NAMED
    return listed([*places[:_MOST_NAMED], f"{more:,} more"] if more > 1 else places)


def size_in_words(board: Board) -> str:
    return f"{counted(len(board), board.noun)}, {counted(board.border_count, 'border')}"


def marked(board: Board, word: str) -> tuple[str, ...]:
    return tuple(place.id for place in board.places.values() if place.mark == word)
