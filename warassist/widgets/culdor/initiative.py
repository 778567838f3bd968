"""Culdor's initiative roller."""

from collections.abc import Callable

from warassist.engine.order import Contender, Modifier, chances_of_going_first
from warassist.reports.pages import draw
from warassist.rules.culdor.initiative import RollInitiative, contender
from warassist.widgets.culdor.games import details
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column, Html, Row, button, heading, on_change, reveal, toggle
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.fields import dropdown
from warassist.widgets.parts.order import OrderRoller
from warassist.widgets.parts.trays import DiceChoice, waiting_dice

_CLAUSES = "culdor/initiative", "culdor/initiative-modifiers", "culdor/initiative-ties"


class ModifierRow(Row):
    def __init__(self, changed: Callable[[], object]) -> None:
        self._name = Html(look="wa-grow wa-name")
        self.won, self.lost = toggle("Won"), toggle("Lost")
        self.hexes = dropdown({amount: f"Hexes {amount:+}" for amount in range(-3, 4)}, 0)
        super().__init__(self._name, self.won, self.lost, self.hexes, look="wa-tight")
        on_change(changed, self.won, self.lost, self.hexes)

    def contender(self, name: str) -> Contender:
        self._name.show(name)
        won, lost = ("last round" if control.value else None for control in (self.won, self.lost))
        return contender(name, won=won, lost=lost, hexes=[Modifier(self.hexes.value, "from hexes")])


class Initiative(OrderRoller):
    def __init__(self) -> None:
        self._rows: dict[str, ModifierRow] = {}
        super().__init__("Players", "Red, Blue, Green, Gold", self._contenders_for, _CLAUSES)

    def _contenders_for(self, names: list[str]) -> list[Contender]:
        self._rows = {name: self._rows.get(name) or ModifierRow(self.update) for name in names}
        self.modifiers.show(*self._rows.values())
        return [row.contender(name) for name, row in self._rows.items()]


class CampaignInitiative(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._order, self._chances, self._title = Html(), Html(), heading("")
        sender = Sender(desk)
        self._roll = Row(button("Roll", lambda: sender.dispatch({"do": RollInitiative.verb}), "wa-primary"))
        dice = DiceChoice(desk, lambda: [each.name for each in details(desk).contenders])
        cited = Html(draw("common.cites", _CLAUSES))
        super().__init__(self._order, self._title, self._chances, dice, self._roll, sender, waiting_dice(desk), cited)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        now, banners = details(self._desk), self._desk.view.scene.banners
        rolled = now.order and not now.initiative_due
        self._order.show(draw("panels.order", f"Round {now.round}", now.order, banners) if rolled else "")
        self._title.show(
            draw("common.heading", f"Round {now.round + 1}{'' if now.initiative_due else ', as things stand'}")
        )
        self._chances.show(draw("panels.chances", now.contenders, chances_of_going_first(now.contenders), banners))
        reveal(self._roll, now.initiative_due and self._desk.is_gm)
