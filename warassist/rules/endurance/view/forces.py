"""The units on the map, as rows for a table."""

from warassist.engine.forces import Forces, UnitRecord
from warassist.rules.endurance.view.details import Details


def seen_forces(details: Details, seat: str) -> Forces:
    return Forces(units=[UnitRecord(unit.player, unit.name, unit.place, el=unit.el) for unit in details.units])
