"""Bringing the outcome of a tap into view."""

import ipywidgets as w

from warassist.widgets.parts.basics import Column, anchor


class ScrollTarget(Column):
    """An invisible place in a panel. Put it after a result that may be drawn below the edge of a phone's screen."""

    def __init__(self) -> None:
        self._anchor = anchor()
        super().__init__(self._anchor, look="wa-scroll-target")

    def follows(self, *buttons: w.Button) -> None:
        """Scroll here whenever one of these buttons has been tapped and has done its work."""
        for each in buttons:
            each.on_click(lambda _: self._anchor.focus())
