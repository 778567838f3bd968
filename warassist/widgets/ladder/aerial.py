"""The aerial bombardment: call it in, see where it lands, then roll for what is under it."""

from warassist.engine.rolls import Cup, Roll
from warassist.engine.volleys import Volley
from warassist.reports.charts import odds_chart
from warassist.reports.pages import draw, percent
from warassist.rules.ladder.aerial import SCATTER, Reserves, blast, call_in
from warassist.widgets.parts.basics import Column, Html, Row, Segments, button, heading, note, on_change, reveal, toggle
from warassist.widgets.parts.targets import SAVES, TargetList
from warassist.widgets.parts.trays import Tray

_ROLLS = {needs: f"{needs}+" for needs in range(2, 7)}


class AerialPanel(Column):
    def __init__(self) -> None:
        self.defending = Segments({False: "The attacker", True: "The defender"}, label="Called by")
        self.needs = Segments(_ROLLS, 3, "Reserves arrive on")
        self.tower = toggle("Communications Tower")
        self.wounds_on = Segments(_ROLLS, label="Strength 6 wounds them on")
        self.save = Segments(SAVES, label="Save, where the list gives none")
        self.targets = TargetList(self._update)
        self._arrival, self._odds, self._result = Html(), Html(), Html()
        self._landing, self._picture = Html(look="wa-grow wa-name"), Html()
        self._call = Tray(button("Call it in", lambda: self._call.roll(self._land), "wa-primary"))
        self._go = button("Roll to wound", lambda: self._fire.roll(self._wound), "wa-primary")
        self._fire = Tray(self._go)
        super().__init__(
            note('One large blast, Strength 6, no AP. It always scatters 2D6".', "ladder/aerial"),
            Row(self.defending, self.needs, self.tower, look="wa-fields"),
            self._arrival,
            self._call,
            Row(self._landing, self._picture, look="wa-tight"),
            heading("Under the template"),
            note("Count only the models that it covers, as in: 4x Guardsmen, 5+"),
            self.targets.entry,
            Row(self.wounds_on, self.save, look="wa-fields"),
            self.targets,
            self._odds,
            self._fire,
            self._result,
        )
        on_change(self._update, self.defending, self.needs, self.tower, self.wounds_on, self.save)
        self._update()

    def _reserves(self) -> Reserves | None:
        return Reserves(self.needs.value, self.tower.value) if self.defending.value else None

    def _volley(self) -> Volley:
        return blast(self.targets.targets(), wounds_on=self.wounds_on.value, save=self.save.value)

    def _update(self) -> None:
        reserves, shots = self._reserves(), self._volley()
        for control in (self.needs, self.tower):
            reveal(control, reserves)
        when = (
            f"It arrives this turn {percent(reserves.chance)} of the time ({reserves.chance})."
            if reserves
            else "It lands before the first move."
        )
        self._arrival.show(
            draw("common.note", when, "ladder/aerial-timing"), odds_chart(SCATTER.odds(), "inches of scatter")
        )
        self.targets.describe(shots)
        self._odds.show(odds_chart(shots.odds(), "wounds") if shots.shots else "")
        self._go.disabled = not shots.shots

    def _land(self, dice: Cup) -> None:
        landing = call_in(dice, "aerial", self._reserves())
        hint = "12 o'clock is straight away from the caller's table edge." if landing.scatter else ""
        self._landing.show(draw("common.note", str(landing), None, "news"), draw("common.note", hint, None, "dice"))
        self._picture.show(draw("panels.scatter", sum(landing.scatter), landing.clock) if landing.scatter else "")

    def _wound(self, dice: Cup) -> None:
        hits = self._volley().roll(dice, Roll("blast", "the aerial bombardment"))
        self._result.show(self.targets.result("Aerial bombardment", hits, hits))
