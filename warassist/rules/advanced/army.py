"""One player's army and accounts."""

from collections.abc import Iterable

from pydantic import Field

from warassist.engine.fields import Words
from warassist.mechanics.state import Entrant, Participant
from warassist.rules.advanced.calculators.battles import fewest_daemons
from warassist.rules.advanced.calculators.ledger import Posting
from warassist.rules.advanced.house_rules import HouseRules
from warassist.rules.advanced.models import Models
from warassist.rules.advanced.namesakes import next_label
from warassist.rules.advanced.units import Profile, Trait, Unit, UnitKind


class FactionEntrant(Entrant):
    """A player as entered at set-up, with the faction that they play."""

    faction: Words = ""


class Army(FactionEntrant, Participant):
    # Everyone may know these.
    capital: str
    ready: bool = False
    wins: int = 0
    ties: int = 0
    earlier_results: dict[str, list[tuple[int, int]]] = Field({}, exclude_if=lambda results: not results)
    """Of the `Wins` and the `Ties`, how many came before each change of their worth, and the GP that each gave."""
    gp_for_losses: int = Field(0, exclude_if=lambda gp: not gp)
    savings: int = 0
    postings: list[Posting] = []
    """The ledger of the latest reinforcements phase."""
    one_use_cards: list[str] = []
    """The name of each one-use card that was ever bought."""
    cards: list[str] = []
    """The name of each card of any kind that was ever bought."""

    # These are secret.
    units: dict[str, Unit] = {}
    known: dict[str, Profile] = {}
    """The latest profile of each unit name that the army has had."""
    raised: dict[str, int] = {}
    """How many units of each name it has had, which numbers their labels."""
    spying: dict[str, str] = {}
    """Spies and infiltrators, with their targets, until the combat move is made."""
    spy_reports: dict[str, str] = {}
    """The latest report on each territory that was spied on."""
    recovered: bool = False
    paid_repairs: int = 0

    # Kept apart from the units, as a check on them.
    points_in: int = 0
    points_out: int = 0
    models_in: int = 0
    models_out: int = 0

    @property
    def cost(self) -> int:
        return sum(unit.cost for unit in self.units.values())

    @property
    def commander(self) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.has(Trait.COMMANDER)), None)

    def at(self, place: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.place == place]

    def living(self, labels: Iterable[str]) -> list[Unit]:
        """Return the units with these labels, leaving out any that have been destroyed."""
        return [self.units[label] for label in labels if label in self.units]

    def named(self, name: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.name == name]

    def legal_parts(self, name: str) -> list[Unit]:
        return [unit for unit in self.named(name) if not unit.is_fragment]

    def make_main_if_alone(self, unit: Unit) -> None:
        """Make a newly bought or formed part of a 0-1 squad the main one, if no other part is of legal size."""
        if unit.inactive and self.legal_parts(unit.name) == [unit]:
            for part in self.named(unit.name):
                part.inactive = part is not unit

    def has_troops(self) -> bool:
        return any(unit.place and unit.kind is not UnitKind.SPY for unit in self.units.values())

    def new_label(self, name: str) -> str:
        return next_label(name, self.raised, self.units)

    def raise_unit(self, profile: Profile, groups: list[Models], place: str | None, rules: HouseRules) -> Unit:
        unit = Unit(**dict(profile.profile()), label=self.new_label(profile.name), groups=groups, place=place)
        unit.daemon_pack = fewest_daemons(house_rules=rules)
        unit.inactive = unit.has(Trait.LIMITED) and bool(self.named(unit.name))
        self.units[unit.label] = unit
        self.make_main_if_alone(unit)
        self.points_in += unit.cost
        self.models_in += unit.size
        return unit

    def write_off(self, group: Models) -> None:
        """Count a group of models as lost, in the totals that check the army."""
        self.points_out += group.count * group.each
        self.models_out += group.count

    def destroy(self, unit: Unit) -> None:
        for group in unit.groups:
            self.write_off(group)
        del self.units[unit.label]
        # If that was the main half of a 0-1 squad, the largest other part takes over.
        parts = self.named(unit.name)
        if parts and all(each.inactive for each in parts):
            max(parts, key=lambda each: each.size).inactive = False
