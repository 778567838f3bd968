"""What is saved about a game in progress. Wounds, and what has been used, are worked out from its entries."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from warassist.engine.fields import Model
from warassist.mechanics.table.abilities import Ability
from warassist.mechanics.targets import Target

MAX_ROUNDS = 10


class HurtBy(StrEnum):
    """What can be ticked off a unit."""

    WOUNDS = "wounds"
    FATES = "fates"
    """Only named fates, such as a vehicle's damage results. Its one wound is lost with the fate that removes it."""
    NOTHING = "nothing"
    """It takes part from off the table, so it can only cause damage."""


class Unit(Model):
    """One unit on the table. Its id never changes and is never reused, whatever it is called."""

    id: int
    side: str
    profile: Target
    origin: str = ""
    """What the rule set's own records call it, if it comes from them. Only the rule set changes such a unit."""
    squad: str = ""
    """The name that it shares with the other lines of one squad, which cause damage as one."""
    note: str = ""
    """What to show under its name, such as its weapons."""
    hurt_by: HurtBy = HurtBy.WOUNDS
    lost_before: int = 0
    """The wounds that it had lost before this game."""
    brought_by: int | None = None
    """The id of the entry that brought it into the game, if it came late."""


class Damage(Model):
    unit: int
    wounds: int
    working: str = ""
    fate: str = ""
    """One of the unit's `Tabletop.fates`, if that is what befell it."""


class Entry(Model):
    """One thing that has been recorded at the table: an ability that was used, or damage from ordinary fighting."""

    id: int
    by: str
    """The seat that entered it."""
    round: int
    title: str
    key: str = ""
    """The `key` of the ability that was used. Ordinary damage has none."""
    kind: str = ""
    side: str = ""
    subject: str = ""
    outcome: str = ""
    """How it went, in words."""
    passed: bool = True
    """False if it needed a roll, and that failed."""
    damage: tuple[Damage, ...] = ()
    follows: int | None = None
    """The id of an entry that cannot be taken back while this one stands."""
    dealt_by: int | None = None
    """The id of the unit that caused ordinary damage, if that was noted."""

    @property
    def wounds(self) -> int:
        return sum(each.wounds for each in self.damage)


class Table(Model):
    """A game in progress."""

    round: int = 1
    turn: str = ""
    """The side whose turn it is, if anyone has said."""
    units: list[Unit] = []
    entries: list[Entry] = []
    scores: dict[str, int] = {}
    """Each side's running score, once it has been given one."""
    last_id: int = 0
    """Units and entries take their ids from one count."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def add_units(self, side: str, profiles: Iterable[Target]) -> list[Unit]:
        added = [Unit(id=self.new_id(), side=side, profile=profile) for profile in profiles]
        self.units += added
        return added

    def army(self, side: str) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side]

    def unit(self, id: int) -> Unit | None:
        return next((unit for unit in self.units if unit.id == id), None)

    def entry(self, id: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == id), None)

    def use_of(self, ability: Ability) -> Entry | None:
        return next((entry for entry in self.entries if entry.key == ability.key), None)

    def record(self, seat: str, ability: Ability, **how_it_went: Any) -> Entry:
        """Add the entry for a use of an ability, and return it."""
        names = {name: getattr(ability, name) for name in ("title", "key", "kind", "side", "subject", "follows")}
        self.entries.append(
            Entry(id=self.new_id(), by=seat, **{"round": ability.round or self.round} | names | how_it_went)
        )
        return self.entries[-1]

    def entries_of(self, side: str, *kinds: str) -> list[Entry]:
        """Return the uses of some kinds of ability by one side, oldest first."""
        return [entry for entry in self.entries if entry.side == side and entry.kind in kinds]

    def taken(self, unit: Unit) -> int:
        """Return all the damage that has been recorded against a unit, which can be more than it had wounds."""
        return sum(each.wounds for entry in self.entries for each in entry.damage if each.unit == unit.id)

    def fates_met(self, unit: Unit) -> list[str]:
        return [each.fate for entry in self.entries for each in entry.damage if each.unit == unit.id and each.fate]

    def is_hurt(self, unit: Unit) -> bool:
        """Return whether anything has been ticked off a unit in this game."""
        return bool(self.taken(unit) or self.fates_met(unit))

    def has_fought(self, unit: Unit) -> bool:
        return self.is_hurt(unit) or any(entry.dealt_by == unit.id for entry in self.entries)

    def wounds_left(self, unit: Unit) -> int | None:
        """Return how many wounds a unit has left, or None if nobody has said how many it had."""
        wounds = unit.profile.wounds
        return None if wounds is None else max(0, wounds - unit.lost_before - self.taken(unit))

    def models_left(self, unit: Unit) -> int:
        """Return how many models still stand, taking them to be alike and to be removed one at a time."""
        left, profile = self.wounds_left(unit), unit.profile
        return profile.models if left is None or not profile.wounds else -(-left * profile.models // profile.wounds)

    def is_destroyed(self, unit: Unit) -> bool:
        return self.wounds_left(unit) == 0

    def labels(self) -> dict[int, str]:
        """Return each unit's name by its id. Namesakes, in either army, are numbered in the order that they came."""
        counts, seen = Counter(unit.profile.name for unit in self.units), Counter[str]()
        labels: dict[int, str] = {}
        for unit in self.units:
            name = label = unit.profile.name
            while label in labels.values() or (counts[name] > 1 and label in counts):
                seen[name] += 1
                label = f"{name} ({seen[name]})"
            labels[unit.id] = label
        return labels

    def culprits(self, victim: Unit) -> dict[int, str]:
        """Return the name of each enemy of a unit by its id. A squad of several lines goes by its first."""
        labels, found = self.labels(), dict[tuple[str, str], int]()
        for unit in self.units:
            if unit.side != victim.side:
                found.setdefault((unit.side, unit.squad or labels[unit.id]), unit.id)
        return {id: name for (_, name), id in found.items()}

    def as_it_stands(self, unit: Unit, label: str) -> Target:
        """Return a unit as a target, with the models and wounds that it has left."""
        now = {"name": label, "models": self.models_left(unit), "wounds": self.wounds_left(unit)}
        return unit.profile.model_copy(update=now)
