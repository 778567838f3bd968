"""The XP tracker for the Advanced campaign's veterans."""

from pydantic import Field

from warassist.engine.fields import Model
from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.render.pages import draw
from warassist.rules.advanced.calculators.experience import Victim, award
from warassist.rules.advanced.calculators.veterans import Promotion, Veteran, progress
from warassist.rules.advanced.house_rules import DEFAULTS
from warassist.widgets.parts.basics import Column, Html, Notice, heading
from warassist.widgets.parts.fields import Inputs, Repeated, flag, number

PROMOTION_FIELDS = (
    choose("kind", "Unit", {kind: kind.label for kind in Veteran}, Veteran.OTHER_SQUAD),
    number("models", "Models", 1),
    number("price", "GM's price each", hint="Guard, vehicles"),
)
_UNIT = (number("cost", "Its total cost", 100), number("xp", "XP so far", 0), number("promotions", "Promotions had", 0))
_VICTIM = (
    FormField("name", "Enemy", Kind.TEXT, required=False),
    number("cost", "Cost of each", 0),
    number("killed", "Finished off", 0),
    number("wounds", "Wounds dealt", hint="1 a kill"),
    flag("vehicle", "Vehicle"),
)


class _Unit(Model):
    cost: int = Field(ge=1, le=100_000)
    xp: int = Field(ge=0, le=1_000_000)
    promotions: int = Field(ge=0, le=100)


class VeteransPanel(Column):
    def __init__(self) -> None:
        self.promotion, self.unit = Inputs(PROMOTION_FIELDS, self._update), Inputs(_UNIT, self._update)
        self.victims = Repeated(_VICTIM, "Add an enemy", self._update, start=1)
        self._notice, self._result = Notice(), Html(look="wa-result")
        super().__init__(self.promotion, self.unit, heading("What it hurt"), self.victims, self._result, self._notice)
        self._update()

    def _update(self) -> None:
        self._result.show()
        with self._notice.catching():
            unit, promotion = (validated(_Unit, self.unit.values()), validated(Promotion, self.promotion.values()))
            victims = [validated(Victim, row, f"Enemy {n}: ") for n, row in enumerate(self.victims.values(), start=1)]
            now = progress(unit.xp, victims, cost=unit.cost, kind=promotion.kind, promotions=unit.promotions)
            rows = [
                (victim.name or "Enemy", award(victim).xp, award(victim).working, "advanced/xp") for victim in victims
            ]
            table = draw("panels.ledger", [("Before", unit.xp, "", None), *rows], "XP", now.xp)
            if now.needed is None:
                self._result.show(
                    table, draw("common.note", "Only a character is promoted twice.", "advanced/threshold")
                )
                return
            title = "Can be promoted" if now.eligible else f"{now.needed - now.xp} XP to go"
            bar = draw("panels.progress", title, f"{now.xp} of {now.needed} XP", now.xp / now.needed)
            # Shown first, because asking for a price that the GM has not entered raises.
            self._result.show(table, bar, cited := draw("common.cite", "advanced/threshold"))
            fee = promotion.fee()
            price = f"Promotion costs {fee.cost} points ({fee.working}), for {promotion.kind.gain(DEFAULTS)}."
            self._result.show(table, bar, draw("common.note", price, "advanced/promotion-prices"), cited)
