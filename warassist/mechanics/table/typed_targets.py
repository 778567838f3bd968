"""Finding the table's units for a typed command that names its targets."""

from collections.abc import Sequence

from warassist.mechanics.table.state import Table, Unit
from warassist.mechanics.targets import Target
from warassist.uploads.names import same_name


def units_named(table: Table, targets: Sequence[Target], enemy: str) -> dict[str, Unit]:
    """Return the unit for each target's name, adding those that are missing. Of namesakes, the enemy's comes first."""
    labels, free = table.labels(), sorted(table.units, key=lambda unit: unit.side != enemy)
    found = {}
    for target in targets:
        named = (unit for unit in free if any(same_name(target.name, n) for n in (labels[unit.id], unit.profile.name)))
        if unit := next(named, None):
            free.remove(unit)
        found[target.name] = unit or table.add_units(enemy, [target.model_copy(update={"exempt": False})])[0]
    return found
