"""HTML that has buttons in it, for lists that would be slow, or look poor, as a widget for each line."""

import json
from collections.abc import Callable, Mapping

import ipywidgets as w

from warassist.render.citing import citing_as_now
from warassist.widgets.parts.basics import Column, Html, reveal
from warassist.widgets.patches import Bare, is_open


class _Channel(Bare, w.Text):
    """Hidden. It holds the latest taps, each as its time and value, since the browser merges changes that come fast."""


class HtmlButtons(Column):
    """Calls `tapped` with the value of whichever button is tapped. Draw the buttons with the macro `common.tap`."""

    def __init__(self, tapped: Callable[[str], object], look: str = "") -> None:
        self._html, self.channel = Html(), _Channel(_dom_classes=["wa-hidden", "wa-channel"])
        super().__init__(self._html, self.channel, look=f"wa-html-buttons wa-hidden {look}")
        self._tapped = citing_as_now(tapped)
        self.channel.observe(self._hear, "value")

    def _hear(self, change: Mapping[str, str]) -> None:
        heard = json.loads(change["old"] or "[]")
        for time, value in json.loads(change["new"] or "[]"):
            if [time, value] not in heard and is_open(self):
                self._tapped(value)

    def show(self, *content: str) -> None:
        self._html.show(*content)
        reveal(self, self._html.value)
