"""A side's orders: sealed as they come in, then carried out one by one and shown."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from warassist.engine.commands import Command, PlayerCommand, Refusal, first_refusal
from warassist.engine.log import Line, Step, Tone
from warassist.engine.seats import GM, Audience
from warassist.engine.state import PlaceName, Words
from warassist.engine.words import listed
from warassist.rules.endurance.battle import Battle, Combatant
from warassist.rules.endurance.paths import Front, Path
from warassist.rules.endurance.units import priced, take, tell
from warassist.rules.endurance.war import Order, Phase, Unit, War

STEP_NAMES = "first", "second", "third", "fourth"


def free_to_move(war: War) -> list[Unit]:
    """The moving side's units that are not pinned, whether or not they have an order."""
    return [unit for unit in war.units_of(war.mover or "") if unit.steps and not war.battle_at(unit.place)]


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
    """What the order does on the map as it stands, without a full stop."""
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
    """Ends the moving side's go."""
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
    tell(step, war.news.moves, f"{describe(war, order)}.", "endurance/attacking" if foe else "endurance/movement")
    for place in _gains(war, unit, order.path):
        take(war, unit.player, place)
    unit.place = trail[-1]
    if order.path:
        war.trails[unit.name] = trail
    if foe:
        attacker, defender = (Combatant(unit=each.name, player=each.player) for each in (unit, foe))
        war.battles.append(Battle(path=trail, attacker=attacker, defender=defender))


class _UnitCommand(PlayerCommand[War]):
    """With no `unit`, it is for the player's only unit, or their only one without an order."""

    if TYPE_CHECKING:
        # Each command declares it last, so that it comes last when fields are typed in order.
        unit: str

    def audience(self) -> Audience:
        return (self.player,)

    def candidates(self, war: War) -> list[Unit]:
        own = [unit for unit in war.fielded if unit.player == self.player]
        if self.unit:
            return [unit for unit in own if unit is war.find_unit(self.unit)]
        return [unit for unit in awaiting_orders(war) if unit in own] or own

    def sequence(self, war: War) -> list[Order]:
        """The side's orders, once this has been given."""
        raise NotImplementedError

    def obstacle(self, war: War) -> Refusal | None:
        return self.cannot_be_given(war) or Front.of(war).clash(self.sequence(war))

    def cannot_be_given(self, war: War) -> Refusal | None:
        """Reads no secret."""
        if refusal := war.not_playing(self.player) or war.out_of_phase(Phase.MOVES):
            return refusal
        units = self.candidates(war)
        if len(units) == 1 and (battle := war.battle_at(units[0].place)):
            return Refusal(f"{units[0].name} is engaged at {battle.place}, and cannot move.", "endurance/engagement")
        if war.side_of(self.player) != war.mover:
            return Refusal(f"It is for {war.mover} to move now.", "endurance/initiative")
        if not units:
            return Refusal(f"{self.player} has no unit {f'called {self.unit}' if self.unit else 'on the map'}.")
        return Refusal(f"Say which unit: {listed((unit.name for unit in units), 'or')}.") if units[1:] else None


class _GiveOrder(_UnitCommand):
    """A second order for a unit replaces its first."""

    @property
    def path(self) -> Path:
        return ()

    def order(self, war: War) -> Order:
        return Order(unit=self.candidates(war)[0].name, path=self.path)

    def sequence(self, war: War) -> list[Order]:
        """A changed order keeps its turn if it can, and otherwise goes last."""
        order = self.order(war)
        in_turn = [order if each.unit == order.unit else each for each in war.orders]
        last = [*(each for each in war.orders if each.unit != order.unit), order]
        return in_turn if order in in_turn and not Front.of(war).clash(in_turn) else last

    def cannot_be_given(self, war: War) -> Refusal | None:
        return super().cannot_be_given(war) or first_refusal(map(war.no_such_place, self.path))

    def objection(self, war: War) -> Refusal | None:
        order = self.order(war)
        return Front.of(war).cannot_pass(order, war.units[order.unit].steps)

    def public_refusal(self, war: War) -> Refusal | None:
        refusal = self.cannot_be_given(war) or self.objection(war)
        into_a_battle = self.path and war.battle_at(self.path[-1])
        return refusal or (Front.of(war).cannot_stop(self.order(war)) if into_a_battle else None)

    def apply(self, war: War, step: Step) -> None:
        order, side = self.order(war), war.side_of(self.player)
        text = f"{describe(war, order)}."
        war.orders = self.sequence(war)
        if awaiting_orders(war):
            step.say(f"The order for {order.unit} is in, sealed until the side has moved.", "endurance/side-order")
            step.say(f"The order: {text}", "endurance/movement", audience=war.members(side))
            step.outlook.append(Line(f"The order: {text}", "endurance/movement", audience=(GM,)))
        elif len(war.orders) == 1:
            carry_out_orders(war, step)
        else:
            step.say(f"The last order of {side} is in: {text}", "endurance/side-order")


class Move(_GiveOrder):
    """Only a card allows a third or a fourth step."""

    verb = "move"
    first: PlaceName
    second: PlaceName | None = None
    third: PlaceName | None = None
    fourth: PlaceName | None = None
    unit: Words = ""

    @property
    def path(self) -> Path:
        return tuple(place for place in (self.first, self.second, self.third, self.fourth) if place)


class Hold(_GiveOrder):
    verb = "hold"
    unit: Words = ""


class GoFirst(_UnitCommand):
    """Put a unit's order at the head of its side's."""

    verb = "go-first"
    unit: Words = ""

    def cannot_be_given(self, war: War) -> Refusal | None:
        if refusal := super().cannot_be_given(war):
            return refusal
        name = self.candidates(war)[0].name
        return None if war.order_of(name) else Refusal(f"There is no order for {name} yet.", "endurance/side-order")

    def sequence(self, war: War) -> list[Order]:
        name = self.candidates(war)[0].name
        return sorted(war.orders, key=lambda order: order.unit != name)

    def apply(self, war: War, step: Step) -> None:
        war.orders = self.sequence(war)
        text = f"The side will move in this order: {listed(order.unit for order in war.orders)}."
        step.say(text, "endurance/side-order", audience=war.members(war.side_of(self.player)))


class MissedOrders(Command[War]):
    """Every unit of the moving side that has no order holds."""

    verb = "missed-orders"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.MOVES)

    def apply(self, war: War, step: Step) -> None:
        late = [unit.name for unit in awaiting_orders(war)]
        step.say(f"The GM rules the move forfeit for {listed(late)}.", "endurance/missed-orders", Tone.GM)
        war.orders += [Order(unit=name) for name in late]
