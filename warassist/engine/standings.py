"""Scores, item by item."""

from collections.abc import Iterable
from dataclasses import dataclass

Points = int | float
"""Whole, or in halves, which a float holds exactly."""


@dataclass(frozen=True)
class Score:
    label: str
    points: Points
    working: str


@dataclass(frozen=True)
class Standing:
    player: str
    total: Points
    items: tuple[Score, ...]
    out: bool = False
    note: str = ""
    side: str = ""
    """Where players win or lose together. A side's score is the sum of its players'."""
    shared: Points = 0
    """The part of `total` that is the whole side's, which counts towards the side's score only once."""


def side_totals(standings: Iterable[Standing]) -> dict[str, Points]:
    """Return each side's score, leader first. It is empty where there are no sides."""
    totals: dict[str, Points] = {}
    for row in standings:
        if row.side:
            totals[row.side] = totals.get(row.side, row.shared) + row.total - row.shared
    return dict(sorted(totals.items(), key=lambda pair: -pair[1]))
