"""Buying units and spies in the reinforcements phase."""

from collections.abc import Sequence

from pydantic import Field

from warassist.engine.commands import Refusal
from warassist.engine.fields import PlaceName
from warassist.engine.log import Step
from warassist.engine.words import counted, listed
from warassist.rules.advanced.army import Army
from warassist.rules.advanced.calculators import ledger
from warassist.rules.advanced.calculators.veterans import Promotion
from warassist.rules.advanced.setup.muster import add_spies
from warassist.rules.advanced.state import Phase, War
from warassist.rules.advanced.turn.accounts import may_pay, pay
from warassist.rules.advanced.turn.recruiting import enrol, may_recruit, price_list, publish
from warassist.rules.advanced.turn.secret_command import SecretCommand
from warassist.rules.advanced.turn.squads import make_veterans
from warassist.rules.advanced.units import Trait, Unit, UnitOrder


def recovery_is_due(army: Army) -> bool:
    return not army.recovered and any(unit.can_recover for unit in army.units.values())


def may_shop(war: War, player: str, postings: Sequence[ledger.Posting]) -> Refusal | None:
    if recovery_is_due(war.players[player]):
        return Refusal("Roll for healing and repair before spending.", "advanced/savings")
    return may_pay(war, player, postings)


def nowhere_to_arrive(war: War, player: str) -> Refusal | None:
    if war.holds_capital(player):
        return None
    return Refusal("Reinforcements arrive in the capital, and that is lost.", "advanced/capital-lost")


class Buy(SecretCommand):
    """Buys units. With `veterans`, they are to join veteran squads. Teleporters may arrive at `teleport_to`."""

    verb = "buy"
    phases = (Phase.REINFORCEMENTS,)
    units: tuple[UnitOrder, ...] = Field(min_length=1, max_length=50)
    veterans: bool = False
    teleport_to: PlaceName | None = None

    def further_obstacle(self, war: War) -> Refusal | None:
        for order in self.units if self.veterans else ():
            if not self._veteran_squad(war, order):
                return Refusal(
                    f"There is no veteran squad of {order.name} for them to join.", "advanced/veteran-recruits"
                )
        if self.teleport_to and not any(order.has(Trait.TELEPORTS) for order in self.units):
            return Refusal("None of these is bought to teleport.", "advanced/teleporting")
        foreign = war.not_own(self.player, self.teleport_to, "advanced/teleporting") if self.teleport_to else None
        return nowhere_to_arrive(war, self.player) or foreign

    def objection(self, war: War) -> Refusal | None:
        held = list(self.army(war).units.values())
        return may_recruit(war, held, self.units) or may_shop(war, self.player, self._postings(war))

    def apply(self, war: War, step: Step) -> None:
        army = self.army(war)
        pay(war, step, self.player, self._postings(war))
        units = []
        for order in self.units:
            squad = self._veteran_squad(war, order) if self.veterans else None
            units.append(enrol(army, order, army.capital))
            if squad:
                make_veterans(army, units[-1], squad.veteran_price)
        publish(war, self.player, units)
        if self.teleport_to:
            teleporting = [unit for unit in units if unit.can_teleport and unit.place]
            for unit in teleporting:
                unit.go(self.teleport_to)
            text = f"{self.player} teleports {counted(len(teleporting), 'unit')} to {self.teleport_to}."
            step.say(text, "advanced/teleporting")
        arrivals = listed(f"{unit} in {unit.place or 'the warp'}" for unit in units)
        self.tell_player(step, f"You now have {arrivals}.", "advanced/purchases")

    def _veteran_squad(self, war: War, order: UnitOrder) -> Unit | None:
        return next((u for u in self.army(war).units.values() if u.name == order.name and u.is_veteran_squad), None)

    def _postings(self, war: War) -> list[ledger.Posting]:
        squads = [(order, self._veteran_squad(war, order)) for order in (self.units if self.veterans else ())]
        upgrades = [
            ledger.promoted(
                order.name, Promotion(kind=squad.veteran_kind, models=order.size, price=squad.veteran_price)
            )
            for order, squad in squads
            if squad
        ]
        return [*price_list(self.units), *upgrades]


class BuySpies(SecretCommand):
    verb = "buy-spies"
    phases = (Phase.REINFORCEMENTS,)
    count: int = Field(1, ge=1, le=100)

    def further_obstacle(self, war: War) -> Refusal | None:
        return nowhere_to_arrive(war, self.player)

    def objection(self, war: War) -> Refusal | None:
        return may_shop(war, self.player, [ledger.spies(self.count)])

    def apply(self, war: War, step: Step) -> None:
        pay(war, step, self.player, [ledger.spies(self.count)])
        add_spies(self.army(war), self.count)
