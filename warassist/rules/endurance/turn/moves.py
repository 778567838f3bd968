"""Carrying out a side's orders, one by one, and showing them."""

from collections.abc import Iterable

from warassist.engine.log import Step
from warassist.engine.words import listed
from warassist.rules.endurance.battle.state import Battle, Combatant
from warassist.rules.endurance.state import Order, Unit, War
from warassist.rules.endurance.turn.paths import Path
from warassist.rules.endurance.turn.units import priced, take, tell


def free_to_move(war: War) -> list[Unit]:
    """Return the moving side's units that are not pinned, whether or not they have an order."""
    units = war.units_of(war.mover or "")
    return [unit for unit in units if war.steps_of(unit) and not war.open_battle(unit.place)]


def awaiting_orders(war: War) -> list[Unit]:
    return [unit for unit in free_to_move(war) if not war.order_of(unit.name)]


def route(places: Iterable[str]) -> str:
    return " → ".join(places)


def _gains(war: War, unit: Unit, path: Path) -> list[str]:
    empty = (place for place in dict.fromkeys(path) if not war.units_at(place))
    return [place for place in empty if war.controller(place) != war.side_of(unit.player)]


def _foe(war: War, unit: Unit, path: Path) -> Unit | None:
    there = war.units_at(path[-1]) if path else []
    return next((other for other in there if war.side_of(other.player) != war.side_of(unit.player)), None)


def describe(war: War, order: Order) -> str:
    """Return what an order does on the map as it stands, as a sentence without its full stop."""
    unit = war.units[order.unit]
    if not order.path:
        return f"{unit.name} holds {unit.place}"
    text = f"{unit.name} moves {route((str(unit.place), *order.path))}"
    if gains := _gains(war, unit, order.path):
        text += f", taking {listed(priced(war, place) for place in gains)}"
    if foe := _foe(war, unit, order.path):
        text += f", and attacks {foe.name}" + (", which is pinned" if len(war.to_move) > 1 else "")
    return text


def carry_out_orders(war: War, step: Step) -> None:
    """Carry out the moving side's orders in turn, and pass the move to the next side."""
    side = war.to_move[0]
    for order in war.orders:
        _carry_out(war, step, order)
    if not war.orders:
        tell(step, war.news.moves, f"No unit of {side} can move.", "endurance/engagement")
    for unit in war.units_of(side):
        unit.extra_steps = 0
    war.orders, war.to_move = [], war.to_move[1:]


def _carry_out(war: War, step: Step, order: Order) -> None:
    unit = war.units[order.unit]
    foe, trail = _foe(war, unit, order.path), (str(unit.place), *order.path)
    clause = "endurance/attacking" if foe else "endurance/movement"
    tell(step, war.news.moves, f"{describe(war, order)}.", clause, str(unit.place), *order.path)
    for place in _gains(war, unit, order.path):
        take(war, unit.player, place)
    unit.place = trail[-1]
    if order.path:
        war.trails[unit.name] = trail
    if foe:
        attacker, defender = (Combatant(unit=each.name, player=each.player) for each in (unit, foe))
        war.battles.append(Battle(path=trail, attacker=attacker, defender=defender))
