"""Healing and repair on the live army: the free rolls, and the one that is paid for."""

from collections.abc import Mapping

from warassist.engine.commands import Refusal
from warassist.engine.fields import Words
from warassist.engine.log import Step
from warassist.engine.rolls import Roll, roll_key
from warassist.engine.words import listed, spelt
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.calculators import ledger
from warassist.rules.advanced.calculators.recovery import Activity, Casualty, recover
from warassist.rules.advanced.models import regrouped
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.turn.accounts import pay
from warassist.rules.advanced.turn.secret_command import Part, SecretCommand, read_part
from warassist.rules.advanced.turn.shopping import may_shop
from warassist.rules.advanced.units import IMMOBILISING, Unit


def casualties_of(army: Army, unit: Unit) -> list[Casualty]:
    """Return what in a unit needs healing or repair: a damaged vehicle, or each wounded model in order."""
    activity = Activity.FOUGHT if unit.fought else Activity.MOVED if unit.moved else Activity.RESTED
    if unit.damage:
        return [Casualty(name=unit.label, vehicle=True, lost=len(unit.damage), activity=activity)]
    return [
        Casualty(
            name=unit.label if unit.is_single else f"{group.name} of {unit.label}",
            toughness=group.toughness,
            lost=group.lost,
            activity=Activity.RESTED if group.rested else activity,
            in_capital=unit.place == army.capital,
        )
        for group in unit.groups
        for _ in range(group.count if group.lost else 0)
    ]


def worst_damage(unit: Unit) -> str:
    """Return the location to repair unless another is named: one that immobilises the vehicle, if any does."""
    return min(unit.damage, key=lambda location: not any(word in location.casefold() for word in IMMOBILISING))


def _repair(unit: Unit, count: int, first: str) -> list[str]:
    """Repair up to `count` locations, starting with `first` and then the worst, and return them."""
    repaired: list[str] = []
    while unit.damage and len(repaired) < count:
        repaired.append(worst_damage(unit) if repaired else first)
        unit.damage.remove(repaired[-1])
    return repaired


def recover_army(war: War, step: Step, player: str, first: Mapping[str, str]) -> None:
    army = war.players[player]
    army.recovered = True
    hurt = [unit for unit in army.units.values() if unit.can_recover]
    roll = Roll(roll_key(war.round, "recovery", player), "healing and repair", player, audience=(player,))
    casualties = [casualty for unit in hurt for casualty in casualties_of(army, unit)]
    results = recover(casualties, step.dice, roll, war.house_rules)
    amounts = iter(result.amount for result in results)
    for unit in hurt:
        if not unit.damage:
            singly = [group.but(count=1) for group in unit.groups for _ in range(group.count)]
            unit.groups = regrouped(one.but(lost=one.lost - next(amounts) if one.lost else 0) for one in singly)
            unit.forget_who_rested()
        else:
            _repair(unit, next(amounts), first.get(unit.label) or worst_damage(unit))
    for result in results:
        step.say(str(result), result.casualty.clause, audience=(player,))


class Recover(SecretCommand):
    """Rolls an army's free healing and repair. `first` gives, by vehicle, the location to repair first."""

    verb = "recover"
    phases = (Phase.REINFORCEMENTS,)
    first: dict[Words, Words] = {}

    def further_obstacle(self, war: War) -> Refusal | None:
        army = self.army(war)
        if army.recovered:
            return Refusal("This turn's healing and repair have been rolled.", "advanced/healing")
        for label, location in self.first.items():
            if label not in army.units or location not in army.units[label].damage:
                return Refusal(f"{label} has no damaged {location}.", "advanced/repair")
        return None

    def apply(self, war: War, step: Step) -> None:
        self.tell_player(step, "You roll for healing and repair.", "advanced/healing")
        recover_army(war, step, self.player, self.first)


class PaidRepair(SecretCommand):
    """Pays to heal a model or repair a vehicle. For a vehicle, the number in `models` picks the location."""

    verb = "repair"
    phases = (Phase.REINFORCEMENTS,)
    models: Part

    def further_obstacle(self, war: War) -> Refusal | None:
        label, index = read_part(self.army(war), self.models)
        if refusal := self.missing(war, label):
            return refusal
        unit = self.army(war).units[label]
        if index < len(unit.damage) or (index < len(unit.groups) and unit.groups[index].lost):
            return None
        return Refusal(f"{label} has no such wound or damage.", "advanced/paid-repair")

    def objection(self, war: War) -> Refusal | None:
        if self.army(war).paid_repairs >= (limit := war.house_rules.paid_repairs):
            return Refusal(f"An army may pay for {spelt(limit, 'repair')} in a turn.", "advanced/paid-repair")
        return may_shop(war, self.player, [ledger.paid_repair(war.house_rules)])

    def apply(self, war: War, step: Step) -> None:
        (unit, index), amount = self.locate(war, self.models), war.house_rules.paid_repair_amount
        self.army(war).paid_repairs += 1
        pay(war, step, self.player, [ledger.paid_repair(war.house_rules)])
        if unit.damage:
            text = f"{unit.label} is repaired: {listed(_repair(unit, amount, unit.damage[index]))}."
        else:
            healed = min(amount, lost := unit.groups[index].lost)
            unit.change(index, lost=lost - healed)
            text = f"A model of {unit.label} heals {'a wound' if healed == 1 else f'{healed} wounds'}."
        self.tell_player(step, text, "advanced/paid-repair")
