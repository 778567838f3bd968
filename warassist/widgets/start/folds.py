"""An optional part of the set-up form, folded away under its title and a line that explains it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ipywidgets import Widget

from warassist.widgets.parts.basics import Column, Html, button, reveal, set_look

W = TypeVar("W", bound=Widget)


class Fold(Column, Generic[W]):
    """Its body is built when it is first wanted, and keeps what was typed when it is folded again."""

    def __init__(self, title: str, about: str, build: Callable[[], W]) -> None:
        self._build, self._is_open = build, False
        self._title = button(title, lambda: self._set_open(not self._is_open), "wa-repeats")
        self._body: W | None = None
        self.about, self._holder = Html(about), Column(look="wa-option-body wa-hidden")
        super().__init__(Column(self._title, self.about, look="wa-option-head"), self._holder, look="wa-option")

    def body(self) -> W:
        """Return the body, building it if need be. It stays folded."""
        if self._body is None:
            self._body = self._build()
            self._holder.show(self._body)
        return self._body

    def unfold(self) -> W:
        """Show the body, and return it."""
        self._set_open(True)
        return self.body()

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self.body()
        reveal(self._holder, is_open)
        set_look(self._title, "wa-unfolded", is_open)
