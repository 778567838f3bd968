"""Rolls made in stages, such as "on a 4+, D3 wounds, then saves"."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from warassist.dice.odds import Odds
from warassist.errors import BadInput


class Ask(NamedTuple):
    """The dice that the next stage of a roll needs."""

    stage: str
    dice: int
    sides: int
    needs: int = 0
    """What each die must show, if the stage is passed or failed."""

    def __str__(self) -> str:
        if self.stage == "saves":
            return f"{self.dice} save{'s' * (self.dice > 1)} on {self.needs}+"
        dice = f"{self.dice if self.dice > 1 else 'a '}D{self.sides}"
        return f"{dice} {self.stage} on {self.needs}+" if self.needs else f"{dice} for {self.stage}"


class Rolled(NamedTuple):
    total: int
    working: str


Rolling = Generator[Ask, Sequence[int], Rolled]

Throw = Callable[[Ask, Sequence[int]], Sequence[int]]
"""Gives the faces for one handful of dice. The second argument lists whose dice they are, by index."""


class Chance(ABC):
    """A number decided by dice."""

    @abstractmethod
    def odds(self) -> Odds: ...

    @abstractmethod
    def rolling(self) -> Rolling:
        """Ask for dice a stage at a time, and return the result."""


@dataclass(frozen=True)
class OnRoll(Chance):
    """The result of `then` if a D6 shows `needs` or more, and otherwise 0."""

    needs: int
    then: Chance

    def odds(self) -> Odds:
        return self.then.odds().or_nothing(Fraction(7 - self.needs, 6))

    def rolling(self) -> Rolling:
        (face,) = yield Ask("to hit", 1, 6, self.needs)
        if face < self.needs:
            return Rolled(0, f"missed on a {face}")
        hit = yield from self.then.rolling()
        return Rolled(hit.total, f"hit on a {face}; {hit.working}")

    def __str__(self) -> str:
        return f"on a {self.needs}+, {self.then}"


@dataclass(frozen=True)
class Unsaved(Chance):
    """The `wounds` left after a D6 for each has failed to reach `save`."""

    wounds: Chance
    save: int

    def odds(self) -> Odds:
        failed = Fraction(self.save - 1, 6)
        return self.wounds.odds().thinned(failed)

    def rolling(self) -> Rolling:
        wounds = yield from self.wounds.rolling()
        if not wounds.total:
            return wounds
        faces = yield Ask("saves", wounds.total, 6, self.save)
        failed = sum(face < self.save for face in faces)
        shown = ", ".join(map(str, faces))
        return Rolled(failed, f"{wounds.working}; saves on {self.save}+: {shown}")

    def __str__(self) -> str:
        return f"{self.wounds}, saved on {self.save}+"


@dataclass(frozen=True)
class Plus(Chance):
    """The result of `base`, plus a fixed `extra`."""

    base: Chance
    extra: int

    def odds(self) -> Odds:
        return self.base.odds() + Odds.certain(self.extra)

    def rolling(self) -> Rolling:
        base = yield from self.base.rolling()
        return Rolled(base.total + self.extra, f"{base.working}; plus {self.extra}")

    def __str__(self) -> str:
        return f"{self.base}, plus {self.extra}"


@dataclass(frozen=True)
class Successes(Chance):
    """How many of `dice` D6 show `needs` or more."""

    dice: int
    needs: int
    success: str = "wounding"
    """What each of those is, for a title."""

    def odds(self) -> Odds:
        return Odds.certain(self.dice).thinned(Fraction(7 - self.needs, 6))

    def rolling(self) -> Rolling:
        faces = yield Ask("to wound", self.dice, 6, self.needs)
        shown = ", ".join(map(str, faces))
        return Rolled(sum(face >= self.needs for face in faces), f"wounds on {self.needs}+: {shown}")

    def __str__(self) -> str:
        return f"{self.dice}D6, each {self.success} on {self.needs}+"


@dataclass(frozen=True)
class ByFace(Chance):
    """One die, read from a table with a result for each face."""

    results: tuple[int, ...]

    def odds(self) -> Odds:
        return Odds.of_faces(self.results)

    def rolling(self) -> Rolling:
        (face,) = yield Ask("one each", 1, len(self.results))
        return Rolled(self.results[face - 1], f"rolled {face}")

    def __str__(self) -> str:
        return f"a D{len(self.results)} whose faces give {', '.join(map(str, self.results))}"


def roll_so_far(chance: Chance, faces: Sequence[int]) -> Rolled | Ask:
    """Return the result of a roll whose dice showed `faces`, or else the dice that its next stage still needs."""
    rolling, left = chance.rolling(), list(faces)
    try:
        ask = next(rolling)
        while len(left) >= ask.dice:
            taken, left = left[: ask.dice], left[ask.dice :]
            if wrong := [face for face in taken if not 1 <= face <= ask.sides]:
                raise BadInput(f"A D{ask.sides} cannot show {wrong[0]}.")
            ask = rolling.send(taken)
    except StopIteration as finished:
        if left:
            raise BadInput(f"That roll takes {len(faces) - len(left)} dice, not {len(faces)}.") from None
        result: Rolled = finished.value
        return result
    return ask._replace(dice=ask.dice - len(left))


def roll_together(chances: Sequence[Chance], throw: Throw) -> list[Rolled]:
    """Roll side by side, as at the table: every die to hit in one handful, then every damage die."""
    rollings = [chance.rolling() for chance in chances]
    asks: dict[int, Ask] = {}
    results: dict[int, Rolled] = {}

    def advance(index: int, faces: Sequence[int] | None) -> None:
        try:
            asks[index] = next(rollings[index]) if faces is None else rollings[index].send(faces)
        except StopIteration as finished:
            results[index] = finished.value

    for index in range(len(rollings)):
        advance(index, None)
    while asks:
        # The dictionary is a queue, so no roll runs a stage ahead of the others.
        stage, _, sides, _ = next(iter(asks.values()))
        alike = sorted(i for i, ask in asks.items() if (ask.stage, ask.sides) == (stage, sides))
        counts = [asks.pop(i).dice for i in alike]
        faces = iter(throw(Ask(stage, sum(counts), sides), alike))
        for index, count in zip(alike, counts, strict=True):
            advance(index, [next(faces) for _ in range(count)])
    return [results[index] for index in range(len(rollings))]
