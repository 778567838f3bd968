"""Where a unit may go."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Self

from warassist.board import Board
from warassist.engine.commands import Refusal
from warassist.engine.words import counted
from warassist.rules.endurance.state import Order, War

Path = tuple[str, ...]
"""The places that a unit steps into, without the one that it starts from."""


@dataclass(frozen=True)
class Front:
    """Where the units stand, or will stand once some orders have been carried out."""

    board: Board = field(compare=False, repr=False)
    places: Mapping[str, str]
    sides: Mapping[str, str]

    @classmethod
    def of(cls, war: War) -> Self:
        places = {name: unit.place for name, unit in war.units.items() if unit.place}
        return cls(war.board, places, {name: war.side_of(war.units[name].player) for name in places})

    def after(self, orders: Iterable[Order]) -> Self:
        return replace(self, places={**self.places, **{order.unit: order.path[-1] for order in orders if order.path}})

    def without(self, units: Container[str]) -> Self:
        return replace(self, places={unit: place for unit, place in self.places.items() if unit not in units})

    def others_at(self, unit: str, place: str) -> list[str]:
        return [other for other, where in self.places.items() if where == place and other != unit]

    def enemy_at(self, unit: str, place: str) -> str | None:
        return next((other for other in self.others_at(unit, place) if self.sides[other] != self.sides[unit]), None)

    def cannot_stop(self, order: Order) -> Refusal | None:
        if not order.path:
            return None
        end = order.path[-1]
        there = self.others_at(order.unit, end)
        if len(there) > 1:
            return Refusal(f"{end} is already under attack, and is closed to everyone else.", "endurance/one-attacker")
        if there and not self.enemy_at(order.unit, end):
            text = f"{order.unit} may pass through {end}, but not stop: {there[0]} will be there."
            return Refusal(f"{text} Any order that clears the way must come first.", "endurance/stopping")
        return None

    def cannot_pass(self, order: Order, steps: int) -> Refusal | None:
        if len(order.path) > steps:
            return Refusal(f"{order.unit} can move {counted(steps, 'step')} this week.", "endurance/movement")
        for here, there in pairwise((self.places[order.unit], *order.path)):
            if there not in self.board.neighbours(here):
                return Refusal(f"{there} does not border {here}.", "endurance/movement")
        for place in order.path[:-1]:
            if enemy := self.enemy_at(order.unit, place):
                return Refusal(f"{order.unit} cannot move through {place}, where {enemy} is.", "endurance/blocking")
        return None

    def clash(self, orders: Iterable[Order]) -> Refusal | None:
        """Return why these orders cannot be carried out one after another, if they cannot."""
        front = self
        for order in orders:
            if refusal := front.cannot_stop(order):
                return refusal
            front = front.after([order])
        return None

    def paths(self, unit: str, steps: int) -> list[Path]:
        """Return every legal move for a unit, apart from holding."""
        walks = list(self._walks(unit, (), steps))
        ends = {path[-1] for path in walks}
        open_ends = {end for end in ends if not self.cannot_stop(Order(unit=unit, path=(end,)))}
        return [path for path in walks if path[-1] in open_ends]

    def _walks(self, unit: str, path: Path, steps: int) -> Iterator[Path]:
        if len(path) < steps and not (path and self.enemy_at(unit, path[-1])):
            for place in self.board.neighbours(path[-1] if path else self.places[unit]):
                yield (*path, place)
                yield from self._walks(unit, (*path, place), steps)
