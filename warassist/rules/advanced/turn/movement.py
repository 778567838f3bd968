"""Non-combat moves: marching, fast movers and transports, teleporting and the Warp Jump."""

from collections.abc import Sequence
from enum import StrEnum

from warassist.engine.commands import Refusal, first_refusal
from warassist.engine.fields import PlaceName, Words
from warassist.engine.log import Step
from warassist.engine.words import counted, listed, spelt
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.calculators.moves import move_range
from warassist.rules.advanced.house_rules import HouseRules
from warassist.rules.advanced.models import Gear, GearKind, Models, regrouped
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.turn.attacks import may_teleport
from warassist.rules.advanced.turn.secret_command import Labels, Part, SecretCommand, off_the_map
from warassist.rules.advanced.turn.squads import detach
from warassist.rules.advanced.turn.wargear import remove_gear
from warassist.rules.advanced.units import Unit, UnitKind


def may_move(unit: Unit) -> Refusal | None:
    if unit.fought:
        return Refusal(f"{unit.label} fought this turn, so stays.", "advanced/who-moves")
    if unit.moved:
        return Refusal(f"{unit.label} has had its move this turn.", "advanced/who-moves")
    return Refusal(f"{unit.label} is immobilised.", "advanced/immobilised") if unit.is_immobile else None


def _in_range(war: War, player: str, place: str, *, fast: bool) -> list[str]:
    return war.own_within(player, place, move_range(fast=fast, house_rules=war.house_rules))


def destinations(war: War, player: str, unit: Unit) -> list[str]:
    """Return where a unit can move. It can go further if it is fast, or a transport could carry it."""
    if not unit.place or may_move(unit):
        return []
    lifts = (each for each in war.players[player].at(unit.place) if not may_move(each))
    rides = unit.kind is not UnitKind.VEHICLE and any(
        _is_transport(each, war.house_rules) and each.capacity >= unit.size for each in lifts
    )
    return _in_range(war, player, unit.place, fast=rides or unit.is_fast(war.house_rules))


def _is_transport(unit: Unit, rules: HouseRules) -> bool:
    return unit.kind is UnitKind.VEHICLE and unit.capacity > 0 and unit.is_fast(rules)


def _all_fit(sizes: Sequence[int], room: tuple[int, ...]) -> bool:
    """Return whether squads of these `sizes` fit in transports with this `room`, with no squad divided."""
    loads = {room}
    for size in sorted(sizes, reverse=True):
        loads = {
            tuple(sorted((*left[:i], seats - size, *left[i + 1 :])))
            for left in sorted(loads)[:1_000]
            for i, seats in enumerate(left)
            if seats >= size
        }
    return bool(loads)


class _MoveCommand(SecretCommand):
    phases = (Phase.MOVES,)
    to: PlaceName
    units: Labels

    def further_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.not_own(self.player, self.to, "advanced/non-combat-move") or self.missing(war, *self.units):
            return refusal
        units = self.army(war).living(self.units)
        there = (
            Refusal(f"{u.label} is in {self.to} already.", "advanced/non-combat-move")
            for u in units
            if u.place == self.to
        )
        return first_refusal(map(off_the_map, units)) or first_refusal(there)


class Move(_MoveCommand):
    verb = "move"

    def objection(self, war: War) -> Refusal | None:
        units = self.army(war).living(self.units)
        if refusal := first_refusal(map(may_move, units)):
            return refusal
        for origin in dict.fromkeys(str(unit.place) for unit in units):
            if self.to in _in_range(war, self.player, origin, fast=False):
                continue
            if self.to not in _in_range(war, self.player, origin, fast=True):
                return Refusal(f"{self.to} is too far from {origin}.", "advanced/non-combat-move")
            column = [unit for unit in units if unit.place == origin]
            slow = [unit for unit in column if not unit.is_fast(war.house_rules)]
            room = tuple(unit.capacity for unit in column if _is_transport(unit, war.house_rules))
            if any(unit.kind is UnitKind.VEHICLE for unit in slow) or not _all_fit([unit.size for unit in slow], room):
                names = listed(unit.label for unit in slow)
                far = f"{self.to} is more than {spelt(war.house_rules.move_range, 'move')} from {origin}"
                text = f"{far}. Too slow, without room in a fast transport: {names}."
                return Refusal(text, "advanced/fast-movers")
        return None

    def apply(self, war: War, step: Step) -> None:
        for unit in self.army(war).living(self.units):
            unit.go(self.to)
        self.tell_player(step, f"You move {listed(self.units)} to {self.to}.", "advanced/non-combat-move")


class Teleport(_MoveCommand):
    verb = "teleport"

    def objection(self, war: War) -> Refusal | None:
        units = self.army(war).living(self.units)
        return first_refusal(may_teleport(war, self.player, unit) or may_move(unit) for unit in units)

    def apply(self, war: War, step: Step) -> None:
        for unit in self.army(war).living(self.units):
            unit.go(self.to)
        step.say(f"{self.player} teleports {counted(len(self.units), 'unit')} to {self.to}.", "advanced/teleporting")


def warp_jump_of(models: Models) -> Gear | None:
    return next((gear for gear in models.gear if gear.kind is GearKind.WARP_JUMP), None)


class WarpJump(SecretCommand):
    """Moves one model, alone, to any of its player's territories, and spends its Warp Jump card."""

    verb = "warp-jump"
    phases = (Phase.MOVES,)
    to: PlaceName
    models: Part

    def further_obstacle(self, war: War) -> Refusal | None:
        if refusal := war.not_own(self.player, self.to, "advanced/jumping") or self.missing_part(war, self.models):
            return refusal
        unit, group = self.locate(war, self.models)
        if not warp_jump_of(unit.groups[group]):
            return Refusal("That model has no Warp Jump.", "advanced/jumping")
        return off_the_map(unit)

    def objection(self, war: War) -> Refusal | None:
        return may_move(self.locate(war, self.models)[0])

    def apply(self, war: War, step: Step) -> None:
        army, (unit, group) = self.army(war), self.locate(war, self.models)
        bearer = detach(army, unit, {group: 1}) if unit.size > 1 else unit
        if card := warp_jump_of(bearer.groups[0]):
            remove_gear(army, bearer, 0, card)
        bearer.go(self.to)
        self.tell_player(step, f"{bearer.label} jumps to {self.to}, and the card is spent.", "advanced/jumping")


class Boost(StrEnum):
    FAST = "fast"
    SLOW = "slow"
    WRECKED = "wrecked"


def may_boost(unit: Unit) -> Refusal | None:
    if not all(group.cards for group in unit.groups):
        return Refusal(f"{unit.label} needs a card on every model to change its speed.", "advanced/boosters")
    if unit.boosted is not None:
        return Refusal(f"{unit.label} has had its roll this turn.", "advanced/boosters")
    return may_move(unit)


def _wreck_one(army: Army, unit: Unit) -> None:
    if unit.size == 1:
        army.destroy(unit)
        return
    first, *rest = unit.groups
    army.write_off(first.but(count=1))
    unit.groups = regrouped([first.but(count=first.count - 1), *rest])


class UseBooster(SecretCommand):
    """Reports how a card that varies a unit's speed turned out, when rolled as its own rules say."""

    verb = "booster"
    phases = (Phase.MOVES,)
    unit: Words
    result: Boost

    def further_obstacle(self, war: War) -> Refusal | None:
        return self.missing(war, self.unit)

    def objection(self, war: War) -> Refusal | None:
        return may_boost(self.army(war).units[self.unit])

    def apply(self, war: War, step: Step) -> None:
        army = self.army(war)
        unit = army.units[self.unit]
        unit.boosted = self.result is Boost.FAST
        if self.result is Boost.WRECKED:
            _wreck_one(army, unit)
        news = {
            Boost.FAST: f"may move {spelt(war.house_rules.fast_move_range, 'territory')}",
            Boost.SLOW: f"may move only {spelt(war.house_rules.move_range, 'territory')}",
            Boost.WRECKED: "loses the model that carried the card, and nobody else is hurt",
        }
        self.tell_player(step, f"{self.unit} {news[self.result]}.", "advanced/boosters")
