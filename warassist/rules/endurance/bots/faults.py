"""The invariants of an Endurance campaign, which the bots check after every step."""

from collections.abc import Iterator

from warassist.rules.endurance.state import Phase, War
from warassist.rules.endurance.turn.paths import Front


def faults(war: War) -> Iterator[str]:
    yield from _units(war)
    yield from _battles(war)
    if war.round > war.house_rules.weeks:
        yield f"week {war.round} is past the end"
    if any(war.side_of(war.units[order.unit].player) != war.mover for order in war.orders):
        yield "there is an order for a side that is not moving"
    if clash := Front.of(war).clash(war.orders):
        yield f"the orders cannot be carried out: {clash.text}"
    if len(set(war.drawn)) < len(war.drawn):
        yield "a card has been drawn twice"
    if bool(war.due) != (war.phase is Phase.EVENTS) or bool(war.fallbacks) != (war.phase is Phase.FALLBACKS):
        yield f"what is waiting does not belong to the {war.phase} phase"


def _units(war: War) -> Iterator[str]:
    for name, unit in war.units.items():
        if (unit.el > 0) != bool(unit.place):
            yield f"{name} must be on the map if, and only if, it has EL"
        if unit.place and not war.open_battle(unit.place):
            if len(war.units_at(unit.place)) > 1:
                yield f"{name} shares {unit.place} with no battle there"
            if war.controller(unit.place) != war.side_of(unit.player):
                yield f"{name} stands in {unit.place}, which is not its side's"


def _battles(war: War) -> Iterator[str]:
    for battle in war.battles:
        if sum(each.place == battle.place for each in war.battles) > 1 or len(war.units_at(battle.place)) > 2:
            yield f"{battle.place} has more than one attacker"
        if war.side_of(battle.attacker.player) == war.side_of(battle.defender.player):
            yield f"friends are fighting at {battle.place}"
        if not battle.result and not war.is_intact(battle):
            yield f"the battle at {battle.place} is missing a unit"
        if battle.result and not battle.opened:
            yield f"the battle at {battle.place} has a result, but is sealed"
