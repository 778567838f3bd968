"""HTML that follows the campaign."""

from collections.abc import Callable

from warassist.widgets.parts.basics import Html
from warassist.widgets.parts.desk import Desk


class Live(Html):
    """HTML that is drawn again after every step."""

    def __init__(self, desk: Desk, content: Callable[[], str], look: str = "") -> None:
        super().__init__(look=look)
        self._content = content
        desk.watch(self, self.refresh)

    def refresh(self) -> None:
        self.show(self._content())
