"""Keeping a seat's drafts in its own browser, where they outlast a reload and a restart of the server."""

import secrets
from collections.abc import Mapping
from contextlib import suppress

import ipywidgets as w
from markupsafe import Markup
from pydantic import TypeAdapter, ValidationError

from warassist.widgets.parts.basics import Column, Html, on_change
from warassist.widgets.patches import Bare
from warassist.widgets.session import SeatSession
from warassist.widgets.session.drafts import Draft

_ELEMENT = Markup('<wa-drafts data-owner="{}" data-visit="{}" data-changes="{}"></wa-drafts>')
_JSON = TypeAdapter(dict[str, Draft | None])


class _Inbox(Bare, w.Textarea): ...


class DraftStorage(Column):
    """Invisible. It shows the page each change to a draft, and the page types the drafts that it has into `inbox`.

    The page's half is server/page/drafts.js. A session with no `draft_owner` tells the page nothing.
    """

    def __init__(self, session: SeatSession) -> None:
        self._session, self._visit = session, secrets.token_hex(8)
        self._stored: Mapping[str, Draft] = {}
        self.outbox, self.inbox = Html(), _Inbox()
        super().__init__(self.outbox, self.inbox, look="wa-hidden wa-draft-storage")
        if session.draft_owner:
            session.drafts.changed.listen(self, self._store)
            on_change(self._load, self.inbox)
            self._store()

    def _store(self) -> None:
        """Send only what has changed, so as not to write over what another tab has done to other drafts."""
        stored, now = self._stored, dict(self._session.drafts.all())
        changes = {key: now.get(key) for key in {*stored, *now} if stored.get(key) != now.get(key)}
        self._stored = now
        self.outbox.show(_ELEMENT.format(self._session.draft_owner, self._visit, _JSON.dump_json(changes).decode()))

    def _load(self) -> None:
        with suppress(ValidationError):
            stored = {key: draft for key, draft in _JSON.validate_json(self.inbox.value).items() if draft}
            self._stored = {**stored, **self._stored}
            self._session.drafts.load(stored)
            self._session.expire_drafts()
