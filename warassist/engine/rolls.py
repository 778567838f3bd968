"""Keyed dice. A rule asks for a roll and never learns whether the tool or a player made it."""

import hmac
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from warassist.dice import Ask, Throw
from warassist.engine.seats import GM, Audience
from warassist.engine.words import counted
from warassist.errors import BadInput

T = TypeVar("T")


def roll_key(round: int, purpose: str, subject: str) -> str:
    return f"{round}/{purpose}/{subject}"


@dataclass(frozen=True)
class Roll:
    """One or more dice of the same kind. The same key always gets the same faces."""

    key: str
    label: str
    owner: str = GM
    dice: int = 1
    sides: int = 6
    audience: Audience = None

    def __str__(self) -> str:
        return f"{self.dice}D{self.sides} for {self.label}"

    def check(self, faces: Sequence[int]) -> None:
        if len(faces) != self.dice:
            raise BadInput(f"{self} needs {counted(self.dice, 'face')}, not {len(faces)}.")
        for face in faces:
            if not 1 <= face <= self.sides:
                raise BadInput(f"A D{self.sides} cannot show {face} ({self.label}).")


@dataclass(frozen=True)
class Kept:
    """The faces already rolled under a key, and how many re-rolls the GM has ordered for it."""

    faces: tuple[int, ...] = ()
    real: bool = False
    rerolls: int = 0
    correctable: int = 0
    """How many of the last faces are real dice, typed for a step that has never completed."""

    def after(self, thrown: "Thrown", *, completed: bool) -> "Kept":
        """Return what to keep once a step has had these dice. If it needed fewer, the rest stay as they fell."""
        faces = self.faces if self.faces[: len(thrown.faces)] == thrown.faces else thrown.faces
        typed = self.correctable + len(faces) - len(self.faces)
        return Kept(faces, thrown.real, self.rerolls, typed if thrown.real and not completed else 0)


@dataclass(frozen=True)
class Thrown:
    roll: Roll
    faces: tuple[int, ...]
    real: bool
    reused: bool = False

    def __str__(self) -> str:
        how = ("real dice" if self.real else "tool dice") + (", as rolled before" if self.reused else "")
        return f"{self.roll}: {', '.join(map(str, self.faces))} ({how})"


class RollsNeeded(Exception):
    """A step cannot go on without these dice. It runs again, from the start, once they are in."""

    def __init__(self, rolls: Sequence[Roll]) -> None:
        super().__init__(", ".join(map(str, rolls)))
        self.rolls = tuple(rolls)


class DiceSource:
    """The dice for one run of one step.

    Each roll takes the faces `kept` under its key, then the next `typed` faces if they are `typed_for`
    it. Past those the tool rolls from `seed` if `tool_rolls` allows it, and otherwise the step waits.
    With no seed, nothing new is rolled or drawn, which makes a preview.
    """

    def __init__(
        self,
        seed: str | None,
        kept: Callable[[str], Kept] = lambda key: Kept(),
        *,
        typed: Iterable[int] = (),
        typed_for: Callable[[Roll], bool] = lambda roll: True,
        tool_rolls: Callable[[Roll], bool] = lambda roll: True,
        order_as_played: Sequence[str] = (),
    ) -> None:
        self._seed = seed
        self._kept = kept
        self._typed_for = typed_for
        self._tool_rolls = tool_rolls
        self.order_as_played = order_as_played
        self.typed = list(typed)
        """The typed faces that no roll has taken yet."""
        self.thrown: list[Thrown] = []

    def is_rolled(self, roll: Roll) -> bool:
        return len(self._kept(roll.key).faces) >= roll.dice

    def roll(self, roll: Roll) -> int:
        """Return the total of one roll."""
        return sum(self.roll_all([roll])[0])

    def roll_all(self, rolls: Sequence[Roll]) -> list[tuple[int, ...]]:
        """Return the faces of several rolls, or raise `RollsNeeded` with all those that are missing."""
        results = [self._throw(roll) for roll in rolls]
        thrown = [result for result in results if isinstance(result, Thrown)]
        self.thrown += thrown
        if missing := [result for result in results if isinstance(result, Roll)]:
            raise RollsNeeded(missing)
        return [result.faces for result in thrown]

    def handfuls(self, roll: Roll, names: Sequence[str]) -> Throw:
        """Return a source of dice for `roll_together`. Each stage gets its own key, and a label naming whose it is."""
        stages: list[str] = []

        def throw(ask: Ask, whose: Sequence[int]) -> Sequence[int]:
            stage = f"{ask.stage}/D{ask.sides}"
            stages.append(stage)
            order = "in list order" if len(whose) == len(names) > 1 else ", ".join(names[i] for i in whose)
            key, label = f"{roll.key}/{stage}/{stages.count(stage)}", f"{roll.label}, {ask.stage}: {order}"
            return self.roll_all([replace(roll, key=key, label=label, dice=ask.dice, sides=ask.sides)])[0]

        return throw

    def shuffled(self, key: str, items: Iterable[T]) -> list[T]:
        """Return `items` in a random order fixed by `key`. Adding an item does not reorder the others."""
        if self._seed is None:
            raise RollsNeeded([])
        return sorted(items, key=lambda item: self._draw(key, item))

    def _throw(self, roll: Roll) -> Thrown | Roll:
        """Return the roll as thrown, or the part of it that is still wanted."""
        kept = self._kept(roll.key)
        if len(kept.faces) >= roll.dice:
            return Thrown(roll, kept.faces[: roll.dice], kept.real, reused=True)
        wanted = replace(roll, dice=roll.dice - len(kept.faces))
        if self.typed and self._typed_for(roll):
            faces, self.typed = self.typed[: wanted.dice], self.typed[wanted.dice :]
            wanted.check(faces)
            return Thrown(roll, (*kept.faces, *faces), real=True)
        if self._seed is None or not self._tool_rolls(roll):
            return wanted
        dice = range(len(kept.faces), roll.dice)
        faces = [self._draw(roll.key, kept.rerolls, die) % roll.sides + 1 for die in dice]
        return Thrown(roll, (*kept.faces, *faces), real=False)

    def _draw(self, *subject: object) -> int:
        return int.from_bytes(hmac.digest(str(self._seed).encode(), repr(subject).encode(), "sha256"))
