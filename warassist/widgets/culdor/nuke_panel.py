"""The nuke: its countdown, then its blast and fallout."""

from collections.abc import Callable, Mapping
from functools import partial

from warassist.engine.words import percent
from warassist.render.charts import odds_chart
from warassist.render.pages import decimal
from warassist.rules.culdor.calculators.nuke import (
    CHOICE_TURN,
    Band,
    Countdown,
    Trigger,
    chance_gone_off_by,
    detonates_on,
)
from warassist.widgets.culdor.tables import Table
from warassist.widgets.culdor.templates import draw
from warassist.widgets.parts.basics import Column, Html, Row, button, reveal
from warassist.widgets.parts.targets import TargetList

_PLACING = "This spends the army's one nuke, even if it never goes off."
_CALLING_OFF = "It will never go off, and it stays spent."


class NukePanel(Column):
    def __init__(self, table: Table) -> None:
        self._table = table
        self._taken: Mapping[str, int] = {}
        self._countdown: Countdown | None = None
        self.targets = TargetList(self._update, bands={band: band.label for band in Band})
        self._status, self._odds = Html(look="wa-grow wa-name"), Html()
        place = partial(self._ask, _PLACING, "Spend the nuke", table.place_nuke)
        call_off = partial(self._ask, _CALLING_OFF, "Give up the nuke", partial(table.tick_nuke, Trigger.CALL_OFF))
        self._place = button("Place the marker", place, "wa-primary")
        self._question = Column(look="wa-inset")
        self._triggers = {
            Trigger.ROLL: button("", partial(table.tick_nuke, Trigger.ROLL), "wa-primary"),
            Trigger.DETONATE: button("Detonate", partial(table.tick_nuke, Trigger.DETONATE)),
            Trigger.CALL_OFF: button("Call it off", call_off),
        }
        self.damage = button(
            "", lambda: table.nuke_damage(self.targets.targets(self._taken), self._bands()), "wa-primary"
        )
        self._average = Html(look="wa-quiet")
        self._damage_row = Row(self.damage, self._average, look="wa-tight wa-roll")
        self._buttons = Row(self._place, *self._triggers.values())
        rings = Html(draw("culdor.rings", [(band.label, band.damage) for band in Band]))
        super().__init__(
            Row(self._status, rings, look="wa-tight"),
            self._buttons,
            self._question,
            self.targets.entry,
            self.targets,
            self._odds,
            self._damage_row,
        )

    def present(self, taken: Mapping[str, int]) -> None:
        self._taken = taken
        self._update()

    def _ask(self, price: str, label: str, act: Callable[[], object]) -> None:
        """Put a question in place of the buttons, for a step that cannot be taken back."""

        def confirm() -> None:
            self._withdraw()
            act()

        answers = Row(button(label, confirm, "wa-primary"), button("Cancel", self._withdraw, "wa-link"))
        self._question.show(Html(draw("common.note", price, None, "warning")), answers)
        reveal(self._buttons, False)

    def _withdraw(self) -> None:
        self._question.show()
        reveal(self._buttons, True)

    def _bands(self) -> dict[str, Band]:
        return {name: row.band.value for name, row in self.targets.rows.items() if row.band}

    def _update(self) -> None:
        placed = self._table.arms.countdown
        countdown = placed or Countdown()
        shots = countdown.damage(self.targets.targets(self._taken), self._bands())
        self.targets.describe(shots, taken=self._taken)
        self._odds.show(odds_chart(shots.odds(), f"wounds: {countdown.next_damage.lower()}") if shots.shots else "")
        self._average.show(f"{decimal(shots.odds().mean)} wounds on average" if shots.shots else "")
        lines = [draw("common.note", text, None, "news") for text in countdown.history]
        self._status.show(
            *lines,
            draw("common.note", _outlook(countdown), "culdor/nuke-countdown"),
            draw("common.cite", "culdor/nuke"),
        )
        if placed != self._countdown:
            self._countdown = placed and placed.model_copy(deep=True)
            self._withdraw()
        reveal(self._place, not placed)
        for trigger, control in self._triggers.items():
            reveal(control, placed and countdown.ticking and not countdown.may(trigger))
        self._triggers[Trigger.ROLL].description = f"Turn {countdown.turn}: roll for a {detonates_on(countdown.turn)}+"
        reveal(self._damage_row, countdown.detonated_on and shots.shots)
        reveal(self.targets.entry, not countdown.called_off)
        self.damage.description = f"Roll turn {countdown.turn}'s fallout" if countdown.blasted else "Roll the blast"


def _outlook(countdown: Countdown) -> str:
    if not countdown.ticking:
        return "List the units of both armies, and tap each one's band." if countdown.detonated_on else ""
    turns = range(countdown.turn, max(countdown.turn, CHOICE_TURN) + 1)
    chances = ((turn, chance_gone_off_by(turn, countdown.turn)) for turn in turns)
    return f"If rolled for, it has gone off {'; '.join(f'by turn {n}, {percent(p)} ({p})' for n, p in chances)}."
