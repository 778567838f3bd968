"""What is saved about a game in progress. Wounds, and what has been used, are worked out from its entries."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from warassist.engine.fields import Model
from warassist.mechanics.table.abilities import Ability
from warassist.mechanics.targets import Target

MAX_ROUNDS = 10


class Unit(Model):
    """One unit on the table. Its id never changes and is never reused, whatever it is called."""

    id: int
    side: str
    profile: Target
    origin: str = ""
    """What the rule set's own records call it, if it comes from them."""


class Damage(Model):
    unit: int
    wounds: int
    working: str = ""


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

    def has_fought(self, unit: Unit) -> bool:
        return bool(self.taken(unit)) or any(entry.dealt_by == unit.id for entry in self.entries)

    def wounds_left(self, unit: Unit) -> int | None:
        """Return how many wounds a unit has left, or None if nobody has said how many it had."""
        return None if unit.profile.wounds is None else max(0, unit.profile.wounds - self.taken(unit))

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

    def as_it_stands(self, unit: Unit, label: str) -> Target:
        """Return a unit as a target, with the models and wounds that it has left."""
        now = {"name": label, "models": self.models_left(unit), "wounds": self.wounds_left(unit)}
        return unit.profile.model_copy(update=now)
