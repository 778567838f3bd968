"""Finding a battle in the view, and a panel for each battle that is on the table."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

from ipywidgets import Widget

from warassist.engine.seats import GM
from warassist.rules.culdor.details import Details, Game
from warassist.widgets.parts.basics import Column, Segments, note, on_change, reveal
from warassist.widgets.parts.desk import Desk

K = TypeVar("K", bound=Hashable)


def details(desk: Desk) -> Details:
    found = desk.view.scene.details
    assert isinstance(found, Details)
    return found


def game_at(desk: Desk, hex: str) -> Game | None:
    return next((game for game in details(desk).games if game.hex == hex), None)


def may_act_for(desk: Desk, player: str | None) -> bool:
    return desk.seat in (GM, player)


class PerBattle(Column, Generic[K]):
    """A switch between some panels, each built when first chosen and kept until its battle is settled."""

    def __init__(
        self, desk: Desk, options: Callable[[], Mapping[K, str]], panel: Callable[[K], Widget], idle: str
    ) -> None:
        self._options, self._panel = options, panel
        self._built: dict[K, Widget] = {}
        self.choice, self._slot, self._idle = Segments({}), Column(), note(idle)
        super().__init__(self._idle, self.choice, self._slot)
        on_change(self._open, self.choice)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        options = self._options()
        self._built = {key: panel for key, panel in self._built.items() if key in options}
        self.choice.offer(options)
        reveal(self._idle, not options)
        self._open()

    def _open(self) -> None:
        chosen = self.choice.value
        if chosen in self._options() and chosen not in self._built:
            self._built[chosen] = self._panel(chosen)
        for key, panel in self._built.items():
            reveal(panel, key == chosen)
        self._slot.show(*self._built.values())
