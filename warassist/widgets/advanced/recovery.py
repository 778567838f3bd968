"""All of an army's healing and repair rolls, in one tap."""

from warassist.engine.prompts import FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.engine.rolls import DiceSource, Roll
from warassist.engine.words import counted, percent
from warassist.render.pages import draw
from warassist.rules.advanced.calculators.recovery import Activity, Casualty, needs, recover, recovery
from warassist.rules.advanced.house_rules import DEFAULTS, HouseRules
from warassist.widgets.parts.basics import Column, Html, Notice, button, reveal
from warassist.widgets.parts.dice_input import DiceInput
from warassist.widgets.parts.fields import Inputs, Repeated, flag, number

_CASUALTY = (
    FormField("name", "Model or vehicle", Kind.TEXT),
    number("toughness", "Toughness", 4),
    number("lost", "Damage taken", 1),
    choose("activity", "This turn it", {activity: activity.title() for activity in Activity}),
    flag("in_capital", "In the capital"),
    flag("vehicle", "Vehicle"),
)


class RecoveryPanel(Column):
    def __init__(self) -> None:
        self.wounded = Repeated(
            _CASUALTY,
            "Add a model or vehicle",
            self._update,
            fresh=lambda rows: {"name": f"Model {len(rows) + 1}"},
            start=1,
        )
        self._notice, self._odds, self._result = Notice(), Html(), Html(look="wa-result")
        self._tray = DiceInput(button("Roll them all", lambda: self._tray.roll(self._roll), "wa-primary"))
        self._casualties: list[Casualty] = []
        cited = Html(draw("common.cites", ["advanced/healing"]))
        super().__init__(self.wounded, self._notice, self._odds, self._tray, self._result, cited)
        self._update()

    def _update(self) -> None:
        self._tray.cancel()
        self._result.show()
        self._casualties = []
        with self._notice.catching():
            self._casualties = [_casualty(number, row) for number, row in enumerate(self.wounded.rows, start=1)]
        self._odds.show(*(draw("common.note", outlook(each), each.clause) for each in self._casualties))
        reveal(self._tray, self._casualties)

    def _roll(self, dice: DiceSource) -> None:
        results = recover(self._casualties, dice, Roll("recovery", "healing and repair"))
        self._result.show(
            *(draw("common.note", str(each), None, "news" if each.amount else "dice") for each in results)
        )


def _casualty(number: int, row: Inputs) -> Casualty:
    for name in ("toughness", "in_capital"):
        reveal(row.controls[name], not row.controls["vehicle"].value)
    return validated(Casualty, row.values(), f"Entry {number}: ")


def outlook(casualty: Casualty, rules: HouseRules = DEFAULTS) -> str:
    chances = [
        f"{counted(n, casualty.unit)} {percent(chance)}"
        for n, chance in recovery(casualty, rules).odds().pmf.items()
        if n
    ]
    return f"{casualty.name}, {needs(casualty, rules)}: {', '.join(chances) or 'no recovery'}."
