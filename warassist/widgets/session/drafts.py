"""What a seat has typed into forms that it has not sent. None of it is ever written to the campaign's file."""

import hashlib
import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from ipywidgets import Widget

from warassist.engine.prompts import Action, Prompt
from warassist.widgets.patches import is_open
from warassist.widgets.session.events import Event

MOST_DRAFTS = 20
STORY = "story"
"""Stands for the prompt of a story's draft. A story can be finished in any later round, so it never expires."""


@dataclass(frozen=True)
class Draft:
    prompt: str
    round: int
    typed: Mapping[str, Any] = field(default_factory=dict)
    """The controls that differ from how the form started, as `parts.form_state` reads them."""
    is_open: bool = False
    """The form was left open on a card, so it opens again by itself."""
    unheard: tuple[tuple[str, str], ...] = ()
    """The label and text of each box, as the browser saved them if the page closed before the kernel had heard all."""


def draft_key(prompt: Prompt, action: Action) -> str:
    """Return the name of an action's form. It outlasts changes to the choices, and to lists among what is `given`."""

    def subject(each: Action) -> object:
        return each.verb, {name: value for name, value in each.given.items() if isinstance(value, str | int)}

    has_twin = sum(subject(each) == subject(action) for each in (*prompt.actions, *prompt.barred)) > 1
    facts = prompt.id, subject(action), action.label * has_twin, action.follows_table or action.earlier
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:16]


class Drafts:
    """One session's drafts, by `draft_key`. Each lasts until it is sent or cancelled, or its question is over."""

    def __init__(self, round: int) -> None:
        self._round = round
        self._drafts: dict[str, Draft] = {}
        self._being_sent: str | None = None
        self._forms: dict[str, Widget] = {}
        self.changed = Event[()]()
        self.dropped = Event[str]()
        self.loaded = Event[()]()
        """Drafts from before the page was loaded have arrived."""

    def all(self) -> Mapping[str, Draft]:
        return self._drafts

    def get(self, key: str) -> Draft | None:
        """Return a form's draft, unless that form is being sent at this moment."""
        return None if self.is_being_sent(key) else self._drafts.get(key)

    @property
    def is_sending(self) -> bool:
        """Whether the page is being redrawn for a form that it has just sent, and that is about to close."""
        return self._being_sent is not None

    def is_being_sent(self, key: str) -> bool:
        return key == self._being_sent

    def is_left_open(self, key: str) -> bool:
        """Return whether a form should open by itself. Of two panels that offer it, only the first is told to."""
        draft, form = self.get(key), self._forms.get(key)
        return bool(draft and draft.is_open and not (form and is_open(form)))

    def shown_in(self, key: str, form: Widget) -> None:
        self._forms = {**{each: other for each, other in self._forms.items() if is_open(other)}, key: form}

    def update(self, key: str, prompt: Prompt, **changes: Any) -> None:
        """Change a form's draft, or start one. One with nothing typed is kept only while its form is open."""
        old = self._drafts.pop(key, None)
        new = replace(old or Draft(prompt.id, self._round), round=self._round, **changes)
        if new.typed or new.is_open:
            self._drafts = dict([*self._drafts.items(), (key, new)][-MOST_DRAFTS:])
        if self._drafts.get(key) != old:
            self.changed.emit()

    def drop(self, key: str) -> None:
        if self._drafts.pop(key, None):
            self.changed.emit()
        self.dropped.emit(key)

    @contextmanager
    def sending(self, key: str) -> Iterator[None]:
        """Goes round the sending of a form, and drops its draft if that succeeds.

        The page is redrawn before the sending returns, and no form that is built then may start from this draft.
        """
        self._being_sent = key
        try:
            yield
        finally:
            self._being_sent = None
        self.drop(key)

    def load(self, stored: Mapping[str, Draft]) -> None:
        """Take in the drafts that the browser has kept. What has been typed since the page loaded comes first."""
        self._drafts = {**stored, **{key: own for key, own in self._drafts.items() if own.typed or key not in stored}}
        self.loaded.emit()

    def expire(self, round: int, asked: Collection[str]) -> None:
        """Drop the drafts of other rounds whose prompts are not `asked`. Within its round, a question may come back."""
        self._round = round
        for key, draft in list(self._drafts.items()):
            if draft.round != round and draft.prompt not in (*asked, STORY):
                self.drop(key)
