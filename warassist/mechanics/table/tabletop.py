"""A table together with the rules in force at it, which is what its commands and its screen work on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from warassist.engine.seats import GM, Audience
from warassist.mechanics.table.abilities import Ability, Attack
from warassist.mechanics.table.state import Table, Unit
from warassist.mechanics.targets import Target
from warassist.mechanics.volleys import Volley

LIST, LAST = "list", "last"
"""Where an army can come from: the list that is attached to the battle, or the side's last battle."""


@dataclass(frozen=True)
class Setting:
    """Which game a table is for, and who is at it."""

    id: str
    briefing: str
    sides: tuple[str, ...]
    """The armies, which may include one that is no player's."""
    seats: tuple[str, ...]
    """The players who share it with the GM. Nobody else sees its units."""
    is_public: bool = True
    """Whether everyone may read that an ability was used. If not, even the GM sees nothing of this table."""
    result_verb: str = "result"
    """The command that finishes the battle."""
    has_live_armies: bool = False
    """The campaign itself puts the armies here. They are hidden from other seats, so no use is made public."""
    score: str = ""
    """What the running score is called, if the result needs one."""
    score_steps: tuple[int, ...] = (1,)
    """How much each of its buttons adds or takes off."""

    @property
    def audience(self) -> Audience:
        return (GM, *self.seats) if self.is_public else self.seats

    @property
    def news_audience(self) -> Audience:
        """The seats that are told when an ability is used or taken back."""
        return None if self.is_public and not self.has_live_armies else self.audience


@dataclass(frozen=True)
class Tabletop:
    setting: Setting
    table: Table
    abilities: Sequence[Ability] = ()
    """All that is due or on offer up to this round, whether or not it has been used."""
    ready_armies: Mapping[str, Mapping[str, Sequence[Target]]] = field(default_factory=dict)
    """The armies that can be put on the table with no typing, by side and then by where each comes from."""
    result: Mapping[str, Any] = field(default_factory=dict)
    """The fields of the battle's result that follow from the entries."""
    dice_key: str = ""
    """Starts the key of each roll, and differs from one game to the next."""
    has_begun: bool = False
    fates: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    """By unit id, what can befall it besides plain wounds, with the wounds that each takes off."""

    def ability(self, key: str) -> Ability | None:
        return next((each for each in self.abilities if each.key == key), None)

    def may_use(self, seat: str, ability: Ability) -> bool:
        """Return whether a seat at this table may use an ability: any that is not another player's."""
        return seat in (GM, ability.side) or ability.side not in self.setting.seats

    def exposed(self, side: str, attack: Attack) -> list[Unit]:
        """Return the units that an attack by `side` could hit, the enemy's first."""
        standing = (unit for unit in self.table.units if not self.table.is_destroyed(unit))
        return sorted((u for u in standing if attack.hits_both_armies or u.side != side), key=lambda u: u.side == side)

    def aimed(
        self, side: str, attack: Attack, marks: Mapping[int, str], options: Mapping[str, Any]
    ) -> tuple[list[Unit], Volley]:
        """Return the volley that an attack makes as the units now stand, and the unit under each of its shots."""
        labels = self.table.labels()
        units = {labels[unit.id]: unit for unit in self.exposed(side, attack)}
        targets = [self.table.as_it_stands(unit, label) for label, unit in units.items()]
        marked = {label: marks[unit.id] for label, unit in units.items() if unit.id in marks}
        defaults = {each.name: each.default for each in attack.options}
        volley = attack.volley(targets, marked, {**defaults, **options})
        return [units[target.name] for target, _ in volley.shots], volley
