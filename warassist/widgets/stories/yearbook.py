"""The yearbook, on the dashboard."""

from warassist.widgets.parts.basics import Column, Html, Notice, Row, button, reveal
from warassist.widgets.parts.downloads import Downloads
from warassist.widgets.session import SeatSession


class YearbookPanel(Column):
    """The yearbook, under a button that saves it. It is slow to draw, so while play goes on that waits for a tap."""

    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self._drawn: object = None
        self._page, self._notice = Html(), Notice()
        self._update = Row(button("Bring it up to date", self._draw))
        self._downloads = Downloads({"Save the yearbook": self._file})
        super().__init__(self._downloads, self._update, self._notice, self._page)
        session.watch(self, self._follow)

    def _file(self) -> tuple[str, bytes]:
        return f"{self._session.view.title} yearbook.html", self._session.export("yearbook", ".html", public=True)

    def _facts(self) -> object:
        return self._session.view.verdict, self._session.stories.by_battle()

    def _follow(self) -> None:
        self._downloads.forget()
        if self._session.view.over or self._facts() != self._drawn:
            self._draw()
        else:
            reveal(self._update, True)

    def _draw(self) -> None:
        self._drawn = self._facts()
        reveal(self._update, False)
        with self._notice.catching():
            self._page.show(self._session.yearbook())
