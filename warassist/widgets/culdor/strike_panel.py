"""One strike: its options, its targets and its odds."""

from collections.abc import Mapping
from typing import Any

from warassist.engine.prompts import FormField, Kind
from warassist.engine.words import counted
from warassist.mechanics.targets import Target
from warassist.mechanics.volleys import Volley
from warassist.render.charts import odds_chart
from warassist.render.pages import decimal, draw
from warassist.rules.culdor.calculators.strikes import LARGE_UNIT, Strike, tower_bonus, volley
from warassist.widgets.culdor.round_boxes import USUAL_ROUNDS
from warassist.widgets.culdor.tables import Table
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Segments, button, on_change, reveal, toggle
from warassist.widgets.parts.fields import control
from warassist.widgets.parts.targets import SAVES, TargetList

_TURNS = {turn: str(turn) for turn in range(1, USUAL_ROUNDS + 1)}
_AS_LISTED, _LARGE, _CHARACTER = "As listed", f"{LARGE_UNIT}+ models", "Character"


class StrikePanel(Column):
    def __init__(self, table: Table) -> None:
        self._table, self._strike = table, Strike.NAVAL
        self._taken: Mapping[str, int] = {}
        self._fired: list[int] = []
        self._text, self._odds, self._notice = Html(), Html(), Notice()
        self.targets = TargetList(self._update)
        self.turn = Segments(_TURNS, label="Battle turn")
        self.turns = Segments(_TURNS, label="Odds over this many turns")
        self.save = Segments(SAVES, label="Save, where the list gives none")
        self.aim = Segments({}, label="Aimed at")
        self.size = Segments({size: size for size in (_AS_LISTED, _LARGE, _CHARACTER)}, label="That unit is")
        self.hits_on = Segments({1: "Always", **{n: f"{n}+" for n in range(2, 7)}}, 4, "Your codex's strike hits on")
        self.damage = control(FormField("damage", "For this many mortal wounds", Kind.TEXT, default="D3"))
        self.boost = toggle("Add the Comm Tower bonus")
        self.towers = Segments({1: f"One Tower, +{tower_bonus(1)}", 2: f"Two or more, +{tower_bonus(2)}"})
        self.go = button("Roll", self._roll, "wa-primary")
        self._average = Html(look="wa-quiet")
        self._go_row = Row(self.go, self._average, look="wa-tight wa-roll")
        options = self.save, self.aim, self.size, self.hits_on, self.damage, self.turn, self.boost, self.towers
        super().__init__(
            self._text,
            self.targets.entry,
            Row(*options, look="wa-fields"),
            self.targets,
            self._notice,
            self._odds,
            self.turns,
            self._go_row,
        )
        on_change(self._update, *options, self.turns)

    def present(self, strike: Strike, taken: Mapping[str, int]) -> None:
        fired = [salvo.turn for salvo in self._table.salvos if salvo.strike is strike]
        switched, self._strike, self._taken = strike is not self._strike, strike, taken
        if switched:
            self.targets.untick()
            self.boost.value = strike is Strike.ORBITAL
        left = self._table.turns_left(strike)
        self.turn.offer({turn: str(turn) for turn in left})
        if strike.repeats and (switched or fired != self._fired):
            self.turn.value = next((turn for turn in left if turn > max(fired, default=0)), left[-1])
        self._fired = fired
        self._update()

    def _update(self) -> None:
        strike, arms = self._strike, self._table.arms
        artillery, orbital = strike is Strike.ARTILLERY, strike is Strike.ORBITAL
        source = f" From: {arms.strikes[strike]}." if arms.strikes.get(strike) else ""
        self._text.show(draw("common.note", f"{strike.profile.text}{source}", strike.profile.clause, "dice"))
        struck = [each for each in self.targets.targets(self._taken) if not each.exempt]
        self.aim.offer({unit.name: unit.name for unit in (self.targets.units if artillery else struck)})
        self.targets.label_ticks('Within 6"' if artillery else "Exempt", without=self.aim.value if artillery else "")
        shown = {
            self.turn: not strike.opens_the_battle,
            self.turns: strike.repeats and self.targets.units,
            self.save: strike is Strike.NAVAL,
            self.aim: (artillery or self.boost.value) and self.targets.units,
            self.size: artillery,
            self.hits_on: orbital,
            self.damage: orbital,
            self.boost: arms.towers is None or (arms.towers and not orbital),
            self.towers: arms.towers is None and self.boost.value,
        }
        for option, visible in shown.items():
            reveal(option, visible)
        self._odds.show()
        self._average.show()
        self.go.disabled = True
        with self._notice.catching():
            shots, turns = self._volley(), self.turns.value if strike.repeats else 1
            self.targets.describe(shots, turns, self._taken)
            if shots.shots:
                self._odds.show(odds_chart(shots.odds(turns), "wounds" + f" in {counted(turns, 'turn')}" * (turns > 1)))
                self._average.show(f"{decimal(shots.odds().mean)} wounds on average")
                self.go.disabled = False
        reveal(self._go_row, self.targets.units)
        self.go.description = f"Roll turn {self.turn.value}" if strike.repeats else "Roll"

    def _targets(self) -> list[Target]:
        if self._strike is not Strike.ARTILLERY:
            aimed_at = self.aim.value if self.boost.value else None
            return sorted(self.targets.targets(self._taken), key=lambda target: target.name != aimed_at)
        size: dict[str, Any] = {_LARGE: {"models": LARGE_UNIT, "character": False}, _CHARACTER: {"character": True}}
        near = self.targets.ticked() - self.targets.destroyed(self._taken) - {self.aim.value}
        aim = [
            unit.model_copy(update=size.get(self.size.value))
            for unit in self.targets.units
            if unit.name == self.aim.value
        ]
        return [*aim, *(unit for unit in self.targets.units if unit.name in near)]

    def _options(self) -> dict[str, Any]:
        codex = {"hits_on": self.hits_on.value, "damage": self.damage.value} if self._strike is Strike.ORBITAL else {}
        return {"save": self.save.value, **codex}

    def _volley(self) -> Volley:
        held = self._table.arms.towers
        towers = (self.towers.value if held is None else held) if self.boost.value else 0
        return volley(self._strike, self._targets(), towers=towers, **self._options())

    def _roll(self) -> None:
        strike = self._strike
        options = {**self._options(), "tower": self.boost.value and strike is not Strike.ORBITAL}
        self._table.strike(
            strike, 1 if strike.opens_the_battle else self.turn.value, self._targets(), options, self._volley()
        )
