"""A slider over every step, with the map and standings as they then were."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from warassist.engine.seats import GM
from warassist.engine.words import counted
from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Html, Notice, Row, button, note, on_change, reveal
from warassist.widgets.parts.place_cards import map_or_cards
from warassist.widgets.session import SeatSession

_UNSEEN = "That undoes a step which revealed something sealed. It cannot be unseen."


class Timeline(Column):
    """For the GM the slider runs on past the present, over the steps that have been undone."""

    def __init__(self, session: SeatSession, amend: Callable[[int], object]) -> None:
        self._session = session
        self._step_ids: list[int] | None = None
        self._now, self._ahead, self._sealed_is_next = 0, list[int](), False
        self.slider = w.IntSlider(
            1, 1, 1, description="Step", readout=False, continuous_update=False, _dom_classes=["wa-grow", "wa-slider"]
        )
        self._map = map_or_cards(session.view)
        self._caption, self._standings, self._notice = Html(), Html(), Notice()
        self._go, self._asking = button("", self._ask), Row(look="wa-inset")
        self._amend = button("Amend this step", lambda: amend(self._step_id()))
        back, forth = (button(label, partial(self._nudge, by)) for label, by in {"Back": -1, "Next": 1}.items())
        super().__init__(
            Row(back, self.slider, forth, look="wa-tight"),
            self._caption,
            Row(self._go, self._amend),
            self._asking,
            self._notice,
            self._map,
            self._standings,
            look="wa-timeline",
        )
        on_change(self._show, self.slider)
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        """A slider that was left in the past stays there. One at the present moves with it."""
        session, was_at_present = self._session, self.slider.value == (self._now or 1)
        undone = session.history.undone()
        self._ahead = [step_id for step_id in undone if session.history.lines(step_id)]
        self._sealed_is_next = undone[:1] != self._ahead[:1]
        self._step_ids, self._now = None, session.view.step
        with self.slider.hold_trait_notifications():
            self.slider.max = max(1, self._now + len(self._ahead))
            self.slider.value = self._now if was_at_present else min(self.slider.value, self.slider.max)
        self._show()

    def _nudge(self, by: int) -> None:
        self.slider.value += by

    def _step_id(self) -> int:
        """Counted from the end, since one who joined late has no numbers for the steps before that."""
        if self._step_ids is None:
            self._step_ids = [*self._session.history.step_ids(), *self._ahead]
        return self._step_ids[int(self.slider.value - self.slider.max) - 1]

    def _show(self) -> None:
        session, distance = self._session, self.slider.value - self._now
        view = session.history.view_at(self._step_id()) if distance else session.view
        lines = session.history.lines(self._step_id())
        self._caption.show(draw("past.step", self.slider.value, self._now, view.scene.headline, lines))
        self._map.show(view.scene)
        self._standings.show(draw("campaign.standings", view.standings, view.scene))
        way = f"{'Redo' if distance > 0 else 'Undo'} {counted(abs(distance), 'step')}, to here"
        self._go.description = way if distance else "Redo what was sealed"
        reveal(self._go, session.seat == GM and (distance or self._sealed_is_next))
        reveal(self._amend, session.seat == GM and distance <= 0 and self.slider.value > 1)
        self._asking.show()

    def _ask(self) -> None:
        history = self._session.history
        step_id = history.last_sealed_after(self._step_id())
        warning = _UNSEEN if history.crosses_a_reveal(step_id) else ""
        self._asking.show(
            note(f"Play will go on from this step. Nothing is deleted, and dice stay as they fell. {warning}"),
            button("Go there", partial(self._confirm, step_id, self._session.revision), "wa-primary"),
            button("Cancel", self._asking.show, "wa-link"),
        )

    def _confirm(self, step_id: int, revision: int) -> None:
        with self._notice.catching():
            self._session.history.go_to(step_id, revision=revision)
