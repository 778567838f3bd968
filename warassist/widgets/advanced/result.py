"""The result form. It has a line for each line of the force sheets."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets as w

from warassist.engine.prompts import choose
from warassist.render.pages import draw
from warassist.rules.advanced.battle.state import Fate
from warassist.rules.advanced.units import LOCATIONS
from warassist.rules.advanced.view.details import Details, Game, SheetLine
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Html, Row, button, note, on_change, reveal
from warassist.widgets.parts.fields import Repeated, dropdown
from warassist.widgets.session import SeatSession

_FATES = {
    Fate.DEAD: "Dead",
    Fate.WOUNDED: "Wounded",
    Fate.INCAPACITATED: "Incapacitated",
    Fate.OFF_TABLE: "Off the table",
    Fate.DAMAGED: "Damaged",
}

Harm = Mapping[str, Any]


class HarmRow(Row):
    def __init__(
        self,
        line: SheetLine,
        game: Game,
        changed: Callable[[], object],
        remove: Callable[["HarmRow"], object],
        start: Harm,
    ) -> None:
        self._line = line
        enemies = [unit for player, units in game.shooters.items() if player != line.player for unit in units]
        fates = {fate: _FATES[fate] for fate in line.fates if fate is not Fate.WOUNDED or line.wounds_left > 1}
        cards = game.cards[line.player]
        self.entries = {
            "count": dropdown({n: str(n) for n in range(1, line.count + 1)}, 1, "Models"),
            "fate": dropdown(fates, Fate.DEAD, "Fate"),
            "wounds": dropdown({n: str(n) for n in range(1, max(2, line.wounds_left))}, 1, "Wounds each"),
            "location": dropdown(_named(LOCATIONS), LOCATIONS[0], "Location"),
            "by": dropdown({"": "Nobody", **_named(enemies)}, enemies[0] if len(enemies) == 1 else "", "By, for XP"),
            "carrying": dropdown({"": "No card", **_named(cards)}, "", "Among them, the bearer of"),
        }
        for name, entry in self.entries.items():
            entry.value = next((value for _, value in entry.options if value == start.get(name)), entry.value)
        removal = button("Remove", lambda: remove(self), "wa-link")
        super().__init__(*self.entries.values(), removal, look="wa-fields wa-compact")
        reveal(self.entries["count"], line.count > 1)
        reveal(self.entries["carrying"], line.count > 1 and cards)
        on_change(self._lay_out, self.entries["fate"])
        on_change(changed, *self.entries.values())
        self._lay_out()

    def harm(self) -> dict[str, Any]:
        entered = {name: control.value for name, control in self.entries.items()}
        return {"player": self._line.player, "unit": self._line.unit, "group": self._line.group, **entered}

    def _lay_out(self) -> None:
        reveal(self.entries["wounds"], self.entries["fate"].value is Fate.WOUNDED)
        reveal(self.entries["location"], self.entries["fate"].value is Fate.DAMAGED)


class SheetRow(Column):
    def __init__(self, line: SheetLine, title: str, game: Callable[[], Game], changed: Callable[[], object]) -> None:
        self._line, self._game, self._changed = line, game, changed
        self.harms = Column(look="wa-snug")
        buttons = [button("Losses", partial(self._add, {}))]
        if line.count > 1:
            buttons.append(button("All dead", partial(self._add, {"count": line.count})))
        super().__init__(Row(Html(title, "wa-grow wa-name"), *buttons, look="wa-tight"), self.harms, look="wa-snug")

    def enter(self, harm: Harm) -> None:
        self.harms.show(*self.harms.children, HarmRow(self._line, self._game(), self._changed, self._remove, harm))

    def _add(self, harm: Harm) -> None:
        self.enter(harm)
        self._changed()

    def _remove(self, row: HarmRow) -> None:
        self.harms.show(*(each for each in self.harms.children if each is not row))
        self._changed()


class ResultForm(ActionForm):
    session: SeatSession[Details]

    def controls(self) -> list[w.Widget]:
        self._rows: dict[SheetLine, SheetRow] = {}
        self._sheet, game = Column(look="wa-snug"), self._game()
        self._cards = {player: self._card_uses(player, game) for player, names in game.one_use_cards.items() if names}
        hint = note("Enter only what was hurt. Support that was called in appears here too.", "advanced/casualties")
        return [self.inputs, hint, self._sheet, *self._cards.values()]

    def check(self) -> None:
        """Bring the rows up to date before checking, since support may join the battle while the form is open."""
        self._rows = {line: self._rows.get(line) or self._row(line) for line in self._game().lines}
        self._sheet.show(*self._rows.values())
        super().check()

    def values(self) -> dict[str, Any] | None:
        if not (scores := super().values()):
            return None
        harms = [each.harm() for row in self._rows.values() for each in row.harms.children]
        cards = [{"player": player, **use} for player, uses in self._cards.items() for use in uses.values()]
        return {**scores, "harms": harms, "cards": cards}

    def _card_uses(self, player: str, game: Game) -> Repeated:
        users = {"": "Whoever carries it", **_named(game.shooters[player])}
        fields = choose("name", "Card", game.one_use_cards[player]), choose("unit", "Used by", users)
        used = [card for card in self.action.earlier.get("cards", ()) if card["player"] == player]
        start = len(used)
        label = f"{player} used a one-use card"
        return Repeated(fields, label, self.check, fresh=lambda rows: used.pop(0) if used else {}, start=start)

    def _game(self) -> Game:
        return self.session.details.games.get(self.action.given["place"], Game([], {}, {}, {}, {}))

    def _row(self, line: SheetLine) -> SheetRow:
        title = draw("common.player", line.unit, {line.unit: self.session.view.scene.banners[line.player]})
        row = SheetRow(line, title + draw("common.note", line.text, None, "dice"), self._game, self.check)
        for harm in self.action.earlier.get("harms", ()):
            if (harm["player"], harm["unit"], harm["group"]) == (line.player, line.unit, line.group):
                row.enter(harm)
        return row


def _named(names: Sequence[str]) -> dict[str, str]:
    return {name: name for name in names}
