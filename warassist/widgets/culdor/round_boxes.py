"""A kill or assist box for each battle round."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from warassist.rules.culdor.calculators.experience import Deed
from warassist.widgets.parts.basics import Row, button, set_look

USUAL_ROUNDS = 7
HINT = "Tap a battle round once for a kill, twice for an assist."

_NEXT = {Deed.NONE: Deed.KILL, Deed.KILL: Deed.ASSIST, Deed.ASSIST: Deed.NONE}


class RoundBoxes(Row):
    """A character's box for each battle round: one tap for a kill, two for an assist, three to clear."""

    def __init__(self, changed: Callable[[], object], rounds: Sequence[Deed] = ()) -> None:
        self._changed = changed
        boxes = (button("", partial(self._tap, index)) for index in range(max(USUAL_ROUNDS, len(rounds))))
        super().__init__(*boxes, look="wa-tight wa-rounds wa-repeats")
        self.set(rounds)

    def set(self, rounds: Sequence[Deed]) -> None:
        self.rounds = [*rounds, *[Deed.NONE] * (len(self.children) - len(rounds))]
        for number, (box, deed) in enumerate(zip(self.children, self.rounds, strict=False), start=1):
            box.description = f"R{number}" if deed is Deed.NONE else deed.title()
            set_look(box, "wa-kill", deed is Deed.KILL)
            set_look(box, "wa-on", deed is Deed.ASSIST)

    def draft(self) -> dict[str, Any]:
        """Each box is an entry of its own, so that a tap here is merged with a player's tap on another."""
        return {str(index): deed.value for index, deed in enumerate(self.rounds)}

    def restore(self, draft: Mapping[str, Any]) -> None:
        self.set([Deed(draft[str(index)]) for index in range(len(self.rounds))])

    def _tap(self, index: int) -> None:
        self.set([_NEXT[deed] if each == index else deed for each, deed in enumerate(self.rounds)])
        self._changed()
