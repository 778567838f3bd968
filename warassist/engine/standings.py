"""Scores, item by item."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Score:
    label: str
    points: int
    working: str


@dataclass(frozen=True)
class Standing:
    player: str
    total: int
    items: tuple[Score, ...]
    out: bool = False
    note: str = ""
