"""A panel for each battle that is on the table."""

from collections.abc import Callable, Mapping
from typing import Generic

from ipywidgets import Widget

from warassist.widgets.parts.basics import Column, Deck, K, Segments, note, on_change, reveal
from warassist.widgets.session import SeatSession


class PerBattle(Column, Generic[K]):
    """A switch between some panels, each built when first chosen and kept until its battle is settled."""

    def __init__(
        self, session: SeatSession, options: Callable[[], Mapping[K, str]], panel: Callable[[K], Widget], idle: str
    ) -> None:
        self._options = options
        self.choice, self._deck, self._idle = Segments({}), Deck(panel), note(idle)
        super().__init__(self._idle, self.choice, self._deck)
        on_change(self._open, self.choice)
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        options = self._options()
        self.choice.offer(options)
        reveal(self._idle, not options)
        self._open()

    def _open(self) -> None:
        self._deck.turn_to(self.choice.value, self._options())
