"""HTML that follows the campaign."""

from collections.abc import Callable

from warassist.widgets.parts.basics import Html
from warassist.widgets.session import SeatSession


class Live(Html):
    """HTML that is drawn again after every step, or if its `facts` are given, after those that change them."""

    def __init__(
        self, session: SeatSession, content: Callable[[], str], look: str = "", *, facts: Callable[[], object] = object
    ) -> None:
        super().__init__(look=look)
        self._content, self._facts = content, facts
        self._drawn = object()
        session.watch(self, self.refresh)

    def refresh(self) -> None:
        if (facts := self._facts()) != self._drawn:
            self._drawn = facts
            self.show(self._content())
