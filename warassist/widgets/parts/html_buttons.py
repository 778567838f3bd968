"""HTML that has buttons in it, for lists that would be slow, or look poor, as a widget for each line."""

from collections.abc import Callable

import ipywidgets as w

from warassist.widgets.parts.basics import Column, Html, reveal
from warassist.widgets.patches import Bare


class _Channel(Bare, w.Text):
    """Hidden. A button types its value into this, after a number that makes a repeat count as a change."""


class HtmlButtons(Column):
    """Calls `tapped` with the value of whichever button is tapped. Draw the buttons with the macro `common.tap`."""

    def __init__(self, tapped: Callable[[str], object], look: str = "") -> None:
        self._html, self.channel = Html(), _Channel(_dom_classes=["wa-hidden", "wa-channel"])
        super().__init__(self._html, self.channel, look=f"wa-html-buttons wa-hidden {look}")
        self.channel.observe(lambda change: tapped(change["new"].partition(" ")[2]), "value")

    def show(self, *content: str) -> None:
        self._html.show(*content)
        reveal(self, self._html.value)
