"""The unique characters who have ever died, as rows for a table. No others are recorded."""

from warassist.engine.forces import CharacterRecord, Forces
from warassist.rules.ladder.view.details import Details


def seen_forces(details: Details, seat: str) -> Forces:
    records = []
    for player in details.players.values():
        dead = {death.name for death in player.dead_on(details.calendar.current)} if details.calendar else set()
        records += [CharacterRecord(player.name, name, "Unique", available=name not in dead) for name in player.uniques]
    return Forces(records)
