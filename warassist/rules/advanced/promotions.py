"""Promoting the units of the live army."""

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.fields import Words
from warassist.engine.log import Step
from warassist.engine.rolls import Roll, roll_key
from warassist.rules.advanced import ledger
from warassist.rules.advanced.accounts import pay
from warassist.rules.advanced.content import CHARACTER_ABILITIES, PSYKER_ABILITIES, find_ability
from warassist.rules.advanced.house_rules import Abilities
from warassist.rules.advanced.orders import SecretOrder
from warassist.rules.advanced.shopping import may_shop
from warassist.rules.advanced.squads import make_veterans
from warassist.rules.advanced.units import Trait, Unit, UnitKind
from warassist.rules.advanced.veterans import Progress, Promotion, Veteran, progress
from warassist.rules.advanced.war import Phase, War

PSYCHIC_LEVEL = "A psychic level"


def progress_of(unit: Unit) -> Progress | None:
    """None for those who never become veterans."""
    if unit.has(Trait.DAEMON) or unit.kind is UnitKind.SPY:
        return None
    return progress(unit.xp, (), cost=max(1, unit.cost), kind=unit.veteran_kind, promotions=unit.promotions)


def mark_the_promotable(war: War, step: Step, player: str) -> None:
    for unit in war.players[player].units.values():
        if not unit.promotable and (now := progress_of(unit)) and now.eligible:
            unit.promotable = True
            step.say(f"{unit.label} has {unit.xp} XP, and can be promoted.", "advanced/threshold", audience=(player,))


def abilities_left(war: War, unit: Unit) -> list[str]:
    table = PSYKER_ABILITIES if unit.has(Trait.PSYKER) else CHARACTER_ABILITIES
    names = (ability.name for ability in table.of(war))
    return [name for name in names if name not in unit.abilities] if unit.kind is UnitKind.CHARACTER else []


class Promote(SecretOrder):
    """A character names an `ability`, unless they are rolled. Where the GM sets the `price`, it says the effect."""

    verb = "promote"
    phases = (Phase.REINFORCEMENTS,)
    unit: Words
    ability: Words = ""
    price: int | None = Field(None, ge=0, le=10_000)

    def impossible(self, war: War) -> Refusal | None:
        if refusal := self.missing(war, self.unit):
            return refusal
        unit = self.army(war).units[self.unit]
        if unit.veteran_kind.price is None and self.price is None:
            return Refusal(f"The GM must set the price of promoting {self.unit}.", "advanced/promotion-prices")
        if unit.kind is UnitKind.CHARACTER and not self.ability and not abilities_left(war, unit):
            return Refusal(f"{self.unit} has every ability.", "advanced/abilities")
        return None

    def objection(self, war: War) -> Refusal | None:
        unit = self.army(war).units[self.unit]
        if not unit.promotable:
            return Refusal(f"{self.unit} has not earned a promotion.", "advanced/threshold")
        return self._wrong_ability(war, unit) or may_shop(
            war, self.player, [ledger.promoted(unit.name, self._promotion(unit))]
        )

    def apply(self, war: War, step: Step) -> None:
        army = self.army(war)
        unit = army.units[self.unit]
        promotion = self._promotion(unit)
        pay(war, step, self.player, [ledger.promoted(unit.name, promotion)])
        ability = self.ability or (self._roll(war, step, unit) if unit.kind is UnitKind.CHARACTER else "")
        if unit.is_single:
            model = unit.groups[0]
            tougher = gained.toughness if (gained := find_ability(war, ability)) else 0
            unit.change(0, cost=model.cost + promotion.cost, toughness=min(30, model.toughness + tougher))
            army.points_in += promotion.cost
        else:
            make_veterans(army, unit, promotion.each)
        unit.abilities += [ability] if ability else []
        unit.promotable, unit.promotions, unit.veteran_price = False, unit.promotions + 1, promotion.each
        self.whisper(
            step, f"{self.unit} is promoted, and gains {ability or promotion.kind.gain}.", "advanced/abilities"
        )

    def _promotion(self, unit: Unit) -> Promotion:
        kind = (
            Veteran.PSYKER_LEVEL
            if unit.has(Trait.PSYKER) and unit.is_single and self.ability == PSYCHIC_LEVEL
            else unit.veteran_kind
        )
        rookies = sum(group.count for group in unit.groups if not group.veteran)
        return Promotion.model_construct(kind=kind, models=rookies, price=self.price)

    def _wrong_ability(self, war: War, unit: Unit) -> Refusal | None:
        if unit.kind is not UnitKind.CHARACTER:
            if self.ability and not unit.veteran_kind.gm_sets_effect:
                return Refusal(f"{self.unit} can gain only {unit.veteran_kind.gain}.", "advanced/promotion-prices")
            return None
        if self.ability == PSYCHIC_LEVEL and unit.has(Trait.PSYKER):
            return None
        if war.house_rules.abilities is Abilities.ROLLED:
            return Refusal("In this campaign abilities are rolled.", "advanced/abilities") if self.ability else None
        if self.ability not in abilities_left(war, unit):
            return Refusal(
                f"Choose one of: {', '.join(abilities_left(war, unit)) or PSYCHIC_LEVEL}.", "advanced/abilities"
            )
        return None

    def _roll(self, war: War, step: Step, unit: Unit) -> str:
        options = abilities_left(war, unit)
        if len(options) == 1:
            return options[0]
        key = roll_key(0, f"ability {unit.promotions}/D{len(options)}", f"{self.player}/{unit.label}")
        label = f"the ability of {unit.label} ({', '.join(f'{n} {name}' for n, name in enumerate(options, start=1))})"
        return options[step.dice.roll(Roll(key, label, self.player, sides=len(options), audience=(self.player,))) - 1]
