"""The result form: who won, what each character did, and whether a nuke was placed."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from warassist.engine.scene import Banner
from warassist.render.pages import draw
from warassist.rules.culdor.battle.state import Deeds
from warassist.widgets.culdor.games import game_at
from warassist.widgets.culdor.round_boxes import HINT, RoundBoxes
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Html, Row, Segments, note, on_change, reveal, toggle


class DeedsRow(Column):
    def __init__(self, deeds: Deeds, banner: Banner, changed: Callable[[], object], *, absent: bool) -> None:
        self._deeds = deeds
        fate = "absent" if absent else "survived" if deeds.survived else "slain"
        self.fate = Segments({"survived": "Survived", "slain": "Slain", "absent": "Not fielded"}, fate)
        self.boxes = RoundBoxes(changed, deeds.rounds)
        name = Html(draw("common.player", deeds.name, {deeds.name: banner}), "wa-grow wa-name")
        super().__init__(Row(name, self.fate), self.boxes, look="wa-snug")
        reveal(self.boxes, not absent)
        on_change(lambda: reveal(self.boxes, self.fielded), self.fate)
        on_change(changed, self.fate)

    @property
    def fielded(self) -> bool:
        return bool(self.fate.value != "absent")

    def deeds(self) -> dict[str, Any]:
        return {**self._deeds.model_dump(), "rounds": self.boxes.rounds, "survived": self.fate.value == "survived"}


class ResultForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        game, banners = game_at(self.session, self.action.given["hex"]), self.session.view.scene.banners
        arms = game.arms if game else {}
        self._winner = self.inputs.controls["winner"]
        earlier = self.action.earlier
        fielded = {(each["player"], each["name"]): each for each in earlier.get("deeds", ())}
        self._rows = []
        for each in self.action.given["deeds"]:
            deeds = Deeds.model_validate(fielded.get((each["player"], each["name"]), each))
            absent = "deeds" in earlier and (deeds.player, deeds.name) not in fielded
            self._rows.append(DeedsRow(deeds, banners[deeds.player], self.check, absent=absent))
        self._nukes = {
            name: toggle(f"{name} placed the nuke", name in earlier.get("nukes", ()))
            for name, side in arms.items()
            if side.nuke and not side.countdown
        }
        # Nobody is the winner until the GM says so: a default could be saved by accident.
        self._winner.value = earlier.get("winner")
        on_change(self.check, *self._nukes.values())
        hint = [note(HINT, "culdor/xp-per-round")] if self._rows else []
        return [self.inputs, *hint, *self._rows, Row(*self._nukes.values())]

    def values(self) -> dict[str, Any] | None:
        if self._winner.value is None:
            return None
        return {
            "winner": self._winner.value,
            "deeds": [row.deeds() for row in self._rows if row.fielded],
            "nukes": [name for name, placed in self._nukes.items() if placed.value],
        }
