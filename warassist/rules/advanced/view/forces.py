"""A seat's own units and characters, as rows for a table. Every other army is secret."""

from warassist.engine.forces import CharacterRecord, Forces, UnitRecord
from warassist.rules.advanced.units import Trait, Unit, UnitKind
from warassist.rules.advanced.view.details import Details, OwnArmy


def seen_forces(details: Details, seat: str) -> Forces:
    if not (army := details.own):
        return Forces()
    return Forces(
        [_character(seat, army, unit) for unit in army.units if unit.kind is UnitKind.CHARACTER],
        [
            UnitRecord(seat, unit.label, unit.place, unit.kind.label, unit.size, unit.cost, unit.xp)
            for unit in army.units
        ],
    )


def _character(player: str, army: OwnArmy, unit: Unit) -> CharacterRecord:
    rank = Trait.COMMANDER.label if unit.has(Trait.COMMANDER) else unit.kind.label
    needed = progress.needed if (progress := army.progress.get(unit.label)) else None
    return CharacterRecord(player, unit.label, rank, xp=unit.xp, next_xp=needed, abilities=unit.abilities)
