"""One army's reinforcement points for one turn."""

from dataclasses import astuple

from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.render.pages import draw
from warassist.rules.advanced.calculators.ledger import Goods, Spending, ledger
from warassist.rules.advanced.calculators.prices import Realm
from warassist.rules.advanced.house_rules import DEFAULTS
from warassist.widgets.advanced.veterans import PROMOTION_FIELDS
from warassist.widgets.parts.basics import Column, Html, Notice, Row, button
from warassist.widgets.parts.fields import Inputs, Repeated, flag, number

_REALMS = {Realm.WIDE: "Capital and more", Realm.CAPITAL_ONLY: "Only the capital", Realm.CAPITAL_LOST: "No capital"}
_GOODS = {
    Goods.ORDINARY: "Ordinary",
    Goods.ONE_USE: "One-use card",
    Goods.WARP_JUMP: "Warp Jump",
    Goods.TELEPORTING: "Teleporting models",
}
_TURN = (
    number("opening", "Opening balance", 0),
    choose("realm", "The army holds", _REALMS),
    number("spies", f"Spies, at {DEFAULTS.spy_cost}", 0),
    flag("paid_repair", f"Paid repair, {DEFAULTS.repair_cost}"),
)
_PURCHASE = (
    FormField("name", "Purchase", Kind.TEXT, required=False),
    number("count", "How many", 1),
    number("cost", "Cost of each", 0),
    choose("goods", "Kind", _GOODS),
)


class LedgerPanel(Column):
    def __init__(self) -> None:
        self.turn = Inputs(_TURN, self._update)
        self.purchases = Repeated(_PURCHASE, "Add a purchase", self._update, start=1)
        self.promotions = Repeated(PROMOTION_FIELDS, "Add a promotion", self._update)
        self._notice, self._result, self._closing = Notice(), Html(look="wa-result"), 0
        self._next = button("Carry to the next turn", self._carry)
        super().__init__(self.turn, self.purchases, self.promotions, self._notice, self._result, Row(self._next))
        self._update()

    def _update(self) -> None:
        self._result.show()
        self._next.disabled = True
        with self._notice.catching():
            lists = {"purchases": self.purchases.values(), "promotions": self.promotions.values()}
            book = ledger(validated(Spending, {**self.turn.values(), **lists}))
            table = draw("panels.ledger", list(map(astuple, book.postings)), "Closing balance", book.closing)
            self._result.show(table, draw("common.refusal", *astuple(book.refusal)) if book.refusal else "")
            self._closing, self._next.disabled = book.closing, bool(book.refusal)

    def _carry(self) -> None:
        fresh = {"opening": str(self._closing), "spies": "0", "paid_repair": False}
        self.purchases.clear()
        self.promotions.clear()
        for name, value in fresh.items():
            self.turn.controls[name].value = value
        self.purchases.add()
