"""Keeping one form's draft in step with its controls."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from weakref import WeakSet

import ipywidgets as w

from warassist.engine.prompts import Prompt
from warassist.widgets.parts.basics import on_change
from warassist.widgets.parts.form_state import Control, entries, read_state, write_state, write_texts
from warassist.widgets.session.drafts import Drafts


class FormDraft:
    """Saves what differs from how a form started, so a form that is rebuilt takes fresh values for all the rest."""

    def __init__(self, drafts: Drafts, key: str, prompt: Prompt, form: w.Widget) -> None:
        self._drafts, self.key, self._prompt, self._form = drafts, key, prompt, form
        self._start: Mapping[str, Any] | None = None
        self._watched: WeakSet[w.Widget] = WeakSet()
        self.typed: Mapping[str, Any] = {}
        self.is_restoring = False

    def begin(self) -> None:
        """Take the form as it now is to be blank."""
        self._start, self.typed = read_state(self._form), {}
        self._form.add_class(f"wa-draft-{self.key}")
        self.save()

    def restore(self) -> bool:
        """Fill in a blank form from its draft, and return whether there was anything to fill in."""
        draft = self._drafts.get(self.key)
        if self.typed or not (draft and (draft.typed or draft.unheard)):
            return False
        self.is_restoring = True
        try:
            write_state(self._form, draft.typed)
            write_texts(self._form, draft.unheard)
        finally:
            self.is_restoring = False
        return True

    def save(self) -> None:
        if self._start is None or self.is_restoring:
            return
        for _, control in entries(self._form):
            if isinstance(control, Control) and control not in self._watched:
                self._watched.add(control)
                on_change(self.save, control)
        start, now = self._start, read_state(self._form)
        typed = {name: value for name, value in now.items() if name not in start or start[name] != value}
        if typed != self.typed:
            self.typed = typed
            self._drafts.update(self.key, self._prompt, typed=typed, unheard=())

    @property
    def is_being_sent(self) -> bool:
        return self._drafts.is_being_sent(self.key)

    @contextmanager
    def sending(self) -> Iterator[None]:
        """Goes round the sending of the form. If that succeeds, what it holds is no longer a draft."""
        with self._drafts.sending(self.key):
            yield
        self._start, self.typed = read_state(self._form), {}

    def drop(self) -> None:
        self._drafts.drop(self.key)
