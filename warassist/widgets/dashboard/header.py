"""The top of a campaign's page: its title, whose page it is, and the GM's buttons."""

import secrets
from collections.abc import Callable
from functools import partial

from ipywidgets import Widget

from warassist.engine.seats import GM
from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Html, Notice, Row, button, on_change, reveal, set_look
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class Header(Column):
    def __init__(
        self, session: SeatSession, leave: Callable[[], object] | None, share: Callable[[SeatSession], Widget] | None
    ) -> None:
        self._session = session
        self._asking, self._sharing, self._notice = Row(look="wa-card"), Column(), Notice(look="wa-grow")
        session.page.problem.listen(self._notice, self._notice.explain)
        toast = Row(self._notice, button("OK", self._notice.show), look="wa-card wa-toast wa-tight wa-hidden")
        on_change(lambda: reveal(toast, self._notice.value), self._notice)
        title = Live(
            session,
            lambda: draw("campaign.title", session.view, session.rulebook.title),
            "wa-grow wa-name",
        )
        seat = Html(draw("campaign.seat", session.seat, session.view.scene.banners), "wa-seat")
        controls = []
        if session.page.hand_over and session.seat == GM:
            controls.append(button("Hand over…", self._offer_seats))
        elif session.page.hand_over:
            controls.append(button("Hide my secrets", partial(session.page.hand_over.emit, GM), "wa-on"))
        self._undo = button("Undo", self._ask) if session.is_gm else None
        self._share = button("Share", partial(self._toggle_sharing, share)) if share else None
        controls += filter(None, [self._undo, self._share, leave and button("Start page", leave)])
        super().__init__(Row(title, seat, Row(*controls, look="wa-controls")), self._asking, self._sharing, toast)
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        if self._undo:
            self._undo.disabled = not self._session.view.undoable
        self._asking.show()
        self._notice.show()

    def _toggle_sharing(self, share: Callable[[SeatSession], Widget]) -> None:
        """Closed, the panel is gone, and so are its keys."""
        with self._notice.catching():
            self._sharing.show(*([] if self._sharing.children else [share(self._session)]))
        set_look(self._share, "wa-on", self._sharing.children)

    def _offer_seats(self) -> None:
        if hand_over := self._session.page.hand_over:
            seats = (button(player, partial(hand_over.emit, player)) for player in self._session.players)
            self._asking.show(
                Html("Hand the screen to", "wa-quiet"), *seats, button("Cancel", self._asking.show, "wa-link")
            )

    def _ask(self) -> None:
        if undoable := self._session.view.undoable:
            warning = "It revealed something sealed, which cannot be unseen." if undoable.reveals else ""
            text = draw("common.note", f"Undo this? {undoable.summary} Any dice stay as they fell.")
            self._asking.show(
                Html(text + draw("common.note", warning, None, "warning"), "wa-grow"),
                button("Undo it", partial(self._confirm, secrets.token_hex(12)), "wa-primary"),
                button("Keep it", self._asking.show),
            )

    def _confirm(self, token: str) -> None:
        with self._notice.catching():
            self._session.undo(token)
