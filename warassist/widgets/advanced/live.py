"""The initiative, reinforcement and XP panels, on the live armies of a campaign."""

from dataclasses import astuple
from functools import partial

from warassist.reports.pages import draw
from warassist.rules.advanced.mending import PaidRepair, Recover
from warassist.rules.advanced.order import RollOrder, contenders
from warassist.rules.advanced.promotions import Promote
from warassist.rules.advanced.shopping import Buy, BuySpies
from warassist.rules.advanced.wargear import Discard, Equip
from warassist.widgets.advanced.army_form import ArmyForm
from warassist.widgets.advanced.details import details
from warassist.widgets.advanced.recovery import outlook
from warassist.widgets.parts.basics import Column, heading
from warassist.widgets.parts.cards import offers_of
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live
from warassist.widgets.parts.order import CampaignOrder, Rolling
from warassist.widgets.parts.trays import DiceChoice, waiting_dice

ORDER_CLAUSES = "advanced/order", "advanced/order-ties"

_SPENDING = Recover, Buy, BuySpies, Equip, Discard, PaidRepair, Promote
_SECRET = "An army's wounds and XP are its owner's secret. Hand the screen over to see them."


def order_roller(desk: Desk) -> CampaignOrder:
    def rolling() -> Rolling:
        now = details(desk)
        return Rolling("Turn", now.turn, now.order_due, contenders(now.standing), now.order)

    return CampaignOrder(desk, rolling, RollOrder.verb, ORDER_CLAUSES)


class Reinforcements(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        offers = offers_of(desk, [command.verb for command in _SPENDING], {Buy.verb: ArmyForm})
        dice = DiceChoice(desk, lambda: [desk.seat] if details(desk).own else [])
        super().__init__(
            offers,
            waiting_dice(desk),
            Live(desk, self._ledgers),
            heading("Healing and repair"),
            Live(desk, self._wounded),
            dice,
        )

    def _ledgers(self) -> str:
        now, banners = details(self._desk), self._desk.view.scene.banners
        players = [self._desk.seat] if now.own else now.standing
        ledgers = [
            draw("common.player", name, banners)
            + draw("panels.ledger", list(map(astuple, now.ledgers[name])), "Balance", now.savings[name])
            for name in players
        ]
        return draw("common.stack", ledgers)

    def _wounded(self) -> str:
        own = details(self._desk).own
        if not own or not own.casualties:
            return draw("common.note", "Nothing is hurt." if own else _SECRET, None, "dice")
        return draw("common.stack", [draw("common.note", outlook(each), each.clause) for each in own.casualties])


class Experience(Column):
    def __init__(self, desk: Desk) -> None:
        super().__init__(offers_of(desk, [Promote.verb]), waiting_dice(desk), Live(desk, partial(_progress, desk)))


def _progress(desk: Desk) -> str:
    if not (own := details(desk).own):
        return draw("common.note", _SECRET, None, "dice")
    bars = []
    for unit in sorted(own.units, key=lambda unit: -unit.xp):
        if now := own.progress.get(unit.label):
            status = (
                "can be promoted" if unit.promotable else f"{now.xp} of {now.needed} XP" if now.needed else "veterans"
            )
            bars.append(
                draw(
                    "panels.progress",
                    unit.label,
                    status,
                    now.xp / now.needed if now.needed and not unit.promotable else 1,
                )
            )
    return draw("common.stack", [*bars, draw("common.cites", ["advanced/xp", "advanced/threshold"])])
