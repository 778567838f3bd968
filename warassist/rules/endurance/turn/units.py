"""Raising, placing and removing units, and changing their EL."""

from itertools import chain, count

from warassist.engine.log import Step, Tone
from warassist.engine.words import halves
from warassist.rules.endurance.state import Order, Posting, Unit, War
from warassist.rules.endurance.turn.paths import Front
from warassist.uploads.names import name_key

_NUMERALS = "", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"


def raise_unit(war: War, step: Step, player: str, place: str, el: int) -> Unit:
    name = new_name(war, player)
    opening = Posting(week=war.round, label="Raised", change=el)
    war.units[name] = Unit(name=name, player=player, place=None, ledger=[opening])
    put(war, step, war.units[name], place)
    return war.units[name]


def new_name(war: War, player: str) -> str:
    """Return a new unit's name: its player's where each has one unit, and otherwise with a numeral."""
    raised = sum(unit.player == player for unit in war.units.values())
    numbered = (f"{player} {'X' * (number // 10)}{_NUMERALS[number % 10]}" for number in count(raised + 1))
    names = chain([player] if not raised and war.house_rules.units_each == 1 else [], numbered)
    taken = {name_key(name) for name in war.units}
    return next(name for name in names if name_key(name) not in taken)


def take(war: War, player: str, place: str) -> bool:
    """Give a place to a player unless their side holds it already, and return whether it changed sides."""
    flips = war.controller(place) != war.side_of(player)
    if flips:
        war.owners[place] = player
    return flips


def priced(war: War, place: str) -> str:
    """Return a place's name with its value, as in `Cedar (3)`."""
    return f"{place} ({halves(war.value(place))})"


def put(war: War, step: Step, unit: Unit, place: str) -> None:
    """Put a unit on a place without a move. Sealed orders that it now stands in the way of must be given again."""
    _take_off_map(war, step, unit)
    unit.place = place
    take(war, unit.player, place)
    if war.orders:
        step.disclose()
        _keep_orders(war, step, [order for order in war.orders if place not in order.path and order.unit != unit.name])


def remove(war: War, step: Step, unit: Unit, label: str) -> None:
    """Remove a unit from the campaign, and write off any EL that it has left under `label`."""
    if unit.el > 0:
        unit.ledger.append(Posting(week=war.round, label=label, change=-unit.el))
    _take_off_map(war, step, unit)
    war.orders = [order for order in war.orders if order.unit != unit.name]


def change_el(war: War, unit: Unit, label: str, change: int, working: str = "") -> None:
    unit.ledger.append(Posting(week=war.round, label=label, change=change, working=working))


def remove_if_spent(war: War, step: Step, unit: Unit, news: list[str]) -> None:
    if unit.el <= 0:
        tell(step, news, f"{unit.name} is spent, and is removed.", "endurance/removal")
        remove(war, step, unit, "Spent")


def tell(step: Step, news: list[str], text: str, clause: str, *places: str) -> None:
    """Announce `text` in the log, and add it to `news` for the weekly post."""
    step.announce(text, clause, places=places)
    news.append(text)


def _take_off_map(war: War, step: Step, unit: Unit) -> None:
    """Take a unit off the map. If its battle has no result yet, that is off, and the other unit has the ground."""
    battle, unit.place = war.open_battle(unit.place), None
    war.trails.pop(unit.name, None)
    if battle and not battle.result:
        war.battles.remove(battle)
        (other,) = war.units_at(battle.place)
        take(war, other.player, battle.place)
        text = f"The battle at {battle.place} is off, and {other.name} has the ground."
        tell(step, war.news.changes, text, "endurance/called-off")


def _keep_orders(war: War, step: Step, orders: list[Order]) -> None:
    front, kept = Front.of(war), []
    for order in orders:
        if not front.cannot_stop(order):
            front = front.after([order])
            kept.append(order)
    for order in war.orders:
        if order not in kept:
            step.say(f"{order.unit} needs a new order.", "endurance/side-order", Tone.WARNING)
    war.orders = kept
