"""The characters and units that a rule set keeps from battle to battle, in the same terms for every rule set."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class CharacterRecord:
    """A named character. Whatever the rule set does not keep is None."""

    player: str
    character: str
    rank: str
    level: int | None = None
    xp: int | None = None
    next_xp: int | None = None
    """The XP at which the next level or promotion comes."""
    abilities: Sequence[str] = ()
    available: bool = True


@dataclass(frozen=True)
class UnitRecord:
    """A unit that stands on the map. Whatever the rule set does not keep is None."""

    player: str
    unit: str
    place: str | None
    kind: str | None = None
    models: int | None = None
    points: int | None = None
    xp: int | None = None
    el: int | None = None


@dataclass(frozen=True)
class Forces:
    characters: Sequence[CharacterRecord] = ()
    units: Sequence[UnitRecord] = ()
