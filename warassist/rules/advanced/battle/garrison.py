"""Who defends a territory. Parts of squads are first formed into legal squads, so that as many as possible fight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warassist.engine.log import Step
from warassist.engine.words import counted
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.turn.squads import may_merge, merge, rookies, transfer
from warassist.rules.advanced.units import Trait, Unit, UnitKind


def form_garrison(army: Army, place: str, step: Step) -> list[str]:
    """Form the army's models in `place` into squads, and return the labels of the units that defend it."""
    garrison = _Garrison(army, place, step)
    for name in dict.fromkeys(unit.name for unit in garrison.units if not unit.is_single):
        garrison.rejoin_halves(name)
        garrison.enrol_veteran_recruits(name)
        garrison.form_squads(name, veteran=True)
        garrison.form_squads(name, veteran=False)
        if place == army.capital:
            garrison.gather_leftovers(name)
    if place == army.capital:
        return [unit.label for unit in garrison.units if unit.kind is not UnitKind.SPY and not unit.is_inactive_half]
    return [unit.label for unit in garrison.units if unit.can_fight]


@dataclass
class _Garrison:
    army: Army
    place: str
    step: Step

    @property
    def units(self) -> list[Unit]:
        return [unit for unit in self.army.at(self.place) if not unit.retreated]

    def squads(self, name: str) -> list[Unit]:
        return [unit for unit in self.units if unit.name == name and not unit.is_single]

    def rejoin_halves(self, name: str) -> None:
        """Merge the inactive half of a 0-1 squad with the main part, if both are here."""
        for half in [unit for unit in self.squads(name) if unit.is_inactive_half]:
            if main := next((unit for unit in self.squads(name) if not unit.inactive), None):
                if _can_join(half, main):
                    self.join(half, main)
                elif main.is_fragment and _can_join(main, half):
                    self.join(main, half)

    def enrol_veteran_recruits(self, name: str) -> None:
        """Merge a legal squad that was bought as veterans into a veteran squad, where it keeps its status."""
        for recruits in [unit for unit in self.squads(name) if unit.can_fight and not unit.is_veteran_squad]:
            hosts = (unit for unit in self.squads(name) if unit.is_veteran_squad and _can_join(recruits, unit))
            if host := next(hosts, None):
                self.join(recruits, host)

    def form_squads(self, name: str, *, veteran: bool) -> None:
        """Share out the parts of squads, among veteran squads or among ordinary ones. No legal squad loses a model."""
        loose = [unit for unit in self.squads(name) if unit.is_fragment and (unit.is_all_veterans or not veteran)]
        legal = [unit for unit in self.squads(name) if unit.can_fight and unit.is_veteran_squad == veteran]
        cores = [unit for unit in reversed(loose) if unit.is_veteran_squad == veteran]
        cores.sort(key=lambda unit: unit.inactive)
        if any(unit.has(Trait.LIMITED) for unit in loose):
            would_be_main = not all(unit.inactive for unit in loose) or not self.army.legal_parts(name)
            cores = cores[:1] if would_be_main else []
        options = (cores[:count] for count in range(len(cores) + 1))
        cores = max(options, key=lambda option: _models_placed(loose, legal, option))
        donors, hosts = [unit for unit in loose if unit not in cores], [*cores, *legal]
        for donor, host, count in _shares(donors, hosts):
            self.join(donor, host, count)

    def gather_leftovers(self, name: str) -> None:
        """In the capital, merge what is still too few for a squad, so that it defends as one part."""
        for part in [unit for unit in self.squads(name) if unit.is_fragment]:
            alike = (unit for unit in self.squads(name) if unit.is_all_veterans == part.is_all_veterans)
            hosts = (unit for unit in alike if unit is not part and unit.size + part.size < unit.fewest)
            if host := next((unit for unit in hosts if unit.is_veteran_squad >= part.is_veteran_squad), None):
                self.join(part, host)

    def join(self, unit: Unit, into: Unit, count: int | None = None) -> None:
        some = count if count and count < unit.size else None
        who = f"{unit.label} sends {counted(some, 'model')} to join" if some else f"{unit} joins"
        self.step.say(f"{who} {into} to defend {self.place}.", "advanced/forming-squads", audience=(self.army.name,))
        if some:
            transfer(self.army, unit, into, some)
        else:
            merge(self.army, unit, into)


def _can_join(unit: Unit, into: Unit) -> bool:
    """Return whether all of `unit` fits into `into` with no fee to pay."""
    return not may_merge(unit, into) and not rookies(unit, into)


def _room(unit: Unit) -> int:
    return max(0, unit.largest - unit.size)


def _shortfall(unit: Unit) -> int:
    return max(0, unit.fewest - unit.size)


def _models_placed(loose: Sequence[Unit], legal: Sequence[Unit], cores: Sequence[Unit]) -> int:
    """Return how many loose models end in a legal squad if `cores` are built up, or -1 if too few are left for that."""
    in_cores = sum(unit.size for unit in cores)
    spare = sum(unit.size for unit in loose) - in_cores
    if spare < sum(map(_shortfall, cores)) or any(unit.fewest > unit.largest for unit in cores):
        return -1
    return in_cores + min(spare, sum(map(_room, (*cores, *legal))))


def _shares(donors: Sequence[Unit], hosts: Sequence[Unit]) -> Iterator[tuple[Unit, Unit, int]]:
    """Yield each move of models from a donor to a host. The caller makes it before asking for the next.

    Hosts that are under strength are filled first, and a donor stays whole where it can.
    """
    spare = sum(unit.size for unit in donors)
    for donor in donors:
        left = donor.size
        while left and (with_room := [unit for unit in hosts if _room(unit)]):
            host = min(with_room, key=lambda unit: (not _shortfall(unit), _room(unit) < left))
            owed_to_others = sum(_shortfall(unit) for unit in hosts if unit is not host)
            count = min(left, _room(host), spare - owed_to_others)
            yield donor, host, count
            left, spare = left - count, spare - count
