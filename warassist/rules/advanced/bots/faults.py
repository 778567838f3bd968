"""The invariants that the bots check after every step."""

from collections.abc import Iterator

from warassist.rules.advanced.army import Army
from warassist.rules.advanced.state import War
from warassist.rules.advanced.units import Trait


def faults(war: War) -> Iterator[str]:
    for name, army in war.players.items():
        yield from (f"{name}: {fault}" for fault in (*_account_faults(army), *_unit_faults(war, army)))


def _account_faults(army: Army) -> Iterator[str]:
    models = sum(unit.size for unit in army.units.values())
    if models != army.models_in - army.models_out:
        yield f"{models} models stand, of {army.models_in} raised and {army.models_out} lost"
    if army.cost != army.points_in - army.points_out:
        yield f"the army costs {army.cost}, of {army.points_in} paid and {army.points_out} lost"
    if army.savings != sum(posting.points for posting in army.postings):
        yield f"savings of {army.savings} differ from the ledger"


def _unit_faults(war: War, army: Army) -> Iterator[str]:
    abroad = {battle.place for battle in war.battles if battle.attacker == army.name}
    if war.retreat and war.retreat.player == army.name:
        abroad.add(war.retreat.place)
    for label, unit in army.units.items():
        if unit.place and war.owners.get(unit.place) != army.name and unit.place not in abroad:
            yield f"{label} stands in {unit.place}, which is not theirs"
        if (unit.place is None) != unit.has(Trait.DAEMON):
            yield f"{label} must be off the map if, and only if, they are daemons"
        if not unit.groups or any(group.count < 1 or group.left < 1 for group in unit.groups):
            yield f"{label} keeps models that are dead"
