"""Culdor's initiative roller."""

from collections.abc import Callable

from warassist.mechanics.turn_order import Contender, Modifier
from warassist.rules.culdor.calculators.initiative import contender
from warassist.rules.culdor.house_rules import HouseRules
from warassist.rules.culdor.turn.initiative import RollInitiative
from warassist.rules.culdor.view.details import Details
from warassist.widgets.parts.basics import Html, Row, on_change, toggle
from warassist.widgets.parts.fields import dropdown, hide_label
from warassist.widgets.parts.order import CampaignOrder, OrderRoller, Rolling
from warassist.widgets.session import SeatSession

_CLAUSES = "culdor/initiative", "culdor/initiative-modifiers", "culdor/initiative-ties"


class ModifierRow(Row):
    def __init__(self, changed: Callable[[], object]) -> None:
        self._name = Html(look="wa-grow wa-name")
        self.won, self.lost = toggle("Won"), toggle("Lost")
        self.hexes = hide_label(dropdown({amount: f"Hexes {amount:+}" for amount in range(-3, 4)}, 0, "From hexes"))
        super().__init__(self._name, self.won, self.lost, self.hexes, look="wa-tight")
        on_change(changed, self.won, self.lost, self.hexes)

    def contender(self, name: str) -> Contender:
        self._name.show(name)
        won, lost = ("last round" if control.value else None for control in (self.won, self.lost))
        return contender(name, HouseRules(), won=won, lost=lost, hexes=[Modifier(self.hexes.value, "from hexes")])


class Initiative(OrderRoller):
    def __init__(self) -> None:
        self._rows: dict[str, ModifierRow] = {}
        super().__init__("Players", "Red, Blue, Green, Gold", self._contenders_for, _CLAUSES)

    def _contenders_for(self, names: list[str]) -> list[Contender]:
        self._rows = {name: self._rows.get(name) or ModifierRow(self.update) for name in names}
        self.modifiers.show(*self._rows.values())
        return [row.contender(name) for name, row in self._rows.items()]


def campaign_initiative(session: SeatSession[Details]) -> CampaignOrder:
    def rolling() -> Rolling:
        now = session.details
        return Rolling("Round", now.round, now.initiative_due, now.contenders, now.order)

    return CampaignOrder(session, rolling, RollInitiative.verb, _CLAUSES)
