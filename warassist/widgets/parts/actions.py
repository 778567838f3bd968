"""Sending a command: its form, its preview, its refusal, and the GM's override."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import ipywidgets as w

from warassist.engine.log import Line, Tone
from warassist.engine.prompts import Action, FormField, Kind, Prompt
from warassist.errors import Refused, WarassistError
from warassist.render.pages import draw
from warassist.uploads.names import same_name
from warassist.widgets.parts.basics import Column, Html, Notice, Row, button, reveal
from warassist.widgets.parts.fields import Inputs, control
from warassist.widgets.patches import is_open
from warassist.widgets.session import SeatSession

_REASON = FormField("reason", "To override this rule, give a reason for the log", Kind.TEXT)


def outline(action: Action) -> object:
    """What stays the same while an action's choices change."""
    return action.verb, action.given, [(field.name, field.kind) for field in action.fields]


class Sender(Column):
    """Sends commands for a card or a panel, and shows what stops one."""

    def __init__(self, session: SeatSession) -> None:
        self.session = session
        self.notice = Notice()
        self._refused: tuple[Mapping[str, Any], str | None, Callable[[], object]] = {}, None, lambda: None
        self._token = secrets.token_hex(12)
        super().__init__(self.notice, look="wa-hidden")
        self.notice.observe(lambda _: reveal(self, self.notice.value), "value")

    def dispatch(
        self,
        command: Mapping[str, Any],
        prompt: str | None = None,
        then: Callable[[], object] = lambda: None,
        override: str | None = None,
    ) -> None:
        with self.notice.catching():
            try:
                self.session.do(command, prompt=prompt, token=self._token, override=override)
            except Refused as refusal:
                if is_open(self):
                    self.refuse(refusal, command, prompt, then)
                else:
                    self.session.page.problem.emit(refusal)
                return
            self._token = secrets.token_hex(12)
            self.clear()
            then()

    def refuse(
        self, refusal: Refused, command: Mapping[str, Any], prompt: str | None, then: Callable[[], object]
    ) -> None:
        """A reason that is half typed stays."""
        self.notice.explain(refusal)
        self._refused = command, prompt, then
        if not (refusal.overridable and self.session.is_gm):
            self.show(self.notice)
        elif self.children == (self.notice,):
            reason = control(_REASON)
            override = button("Override", lambda: self.dispatch(*self._refused, reason.value))
            self.show(self.notice, Row(reason, override, look="wa-fields"))

    def clear(self) -> None:
        self.notice.show()
        self.show(self.notice)


class ActionForm(Column):
    """Generated from an action's fields. A made-to-measure form overrides `controls` and `values`."""

    def __init__(
        self, session: SeatSession, prompt: Prompt, action: Action, close: Callable[[], object] | None = None
    ) -> None:
        self.session, self.prompt, self.action = session, prompt, action
        self.when_sent = close or (lambda: None)
        self.inputs = Inputs(action.fields, self.check)
        self._preview = Html()
        self._sender = Sender(session)
        self.confirm = button(action.label if len(action.label) < 24 else "Confirm", self.submit, "wa-primary")
        buttons = [self.confirm, *([button("Cancel", close, "wa-link")] if close else [])]
        self.safe = False
        """Complete, allowed, and with nothing to warn of."""
        controls = self.controls()
        if controls == [self.inputs] and {field.kind for field in action.fields} == {Kind.PLACE}:
            self.inputs.children += tuple(buttons)
            super().__init__(self.inputs, self._preview, self._sender, look="wa-inline")
        else:
            super().__init__(*controls, self._preview, self._sender, Row(*buttons, look="wa-confirm"))
        session.watch(self, self.check)

    def controls(self) -> list[w.Widget]:
        return [self.inputs]

    def values(self) -> dict[str, Any] | None:
        """None while something is still to be filled in."""
        return self.inputs.values() if self.inputs.complete() else None

    def carry_over(self, prompts: Iterable[Prompt]) -> bool:
        """Take up the same question with its new choices, keeping what is filled in. False if it is no longer asked."""
        for prompt in prompts:
            offered = (*prompt.actions, *prompt.barred) if prompt.id == self.prompt.id else ()
            alike = [action for action in offered if outline(action) == outline(self.action)]
            if alike:
                self.prompt = prompt
                self.action = next((action for action in alike if action.label == self.action.label), alike[0])
                self.inputs.offer(self.action.fields)
                return True
        return False

    def check(self) -> None:
        """Show what the command would do, or why it cannot be done."""
        self._narrow()
        values = self.values()
        lines = self._foresee(values) if values is not None else None
        self.confirm.disabled = lines is None
        self.safe = False
        if values is None:
            self._sender.clear()
            self._preview.show(self._about_the_place())
        elif lines is None:
            self._preview.show()
        else:
            warnings = [Line(text, None, Tone.WARNING) for text in self._warnings(values)]
            self._preview.show(draw("common.lines", [*warnings, *lines]))
            self.safe = not warnings

    def _foresee(self, values: Mapping[str, Any]) -> Sequence[Line] | None:
        """None if it cannot be done, and then the sender says why."""
        command = self.action.filled(**values)
        try:
            preview = self.session.preview(command)
        except WarassistError as error:
            self._sender.clear()
            self._sender.notice.explain(error)
            return None
        if preview.refusal:
            self._sender.refuse(preview.refusal, command, self._asked, self.when_sent)
            return None
        self._sender.clear()
        return preview.lines

    def submit(self) -> None:
        if (values := self.values()) is not None:
            self._sender.dispatch(self.action.filled(**values), self._asked, self.when_sent)

    @property
    def _place(self) -> str | None:
        """The first place that has been picked, as the map spells it."""
        boxes = (self.inputs.controls[field.name] for field in self.action.fields if field.kind is Kind.PLACE)
        return next((self.session.view.board.find(box.value) for box in boxes), None)

    def _narrow(self) -> None:
        """A place that is not on offer shows every choice, so that picking one says why it will not do."""
        self.inputs.narrow_to(self._place, strictly=not self._place or self._is_offered(self._place))

    def _is_offered(self, place: str) -> bool:
        lit = next(field.choices for field in self.action.fields if field.kind is Kind.PLACE)
        return lit is None or any(choice.value == place for choice in lit)

    def _about_the_place(self) -> str:
        if not self._place or self._is_offered(self._place):
            return ""
        return draw("common.note", f"{self._place} is not lit. Fill in the rest to see why.", None, "warning")

    @property
    def _asked(self) -> str | None:
        """An optional prompt asks nothing, so an answer to it cannot go stale."""
        return None if self.prompt.optional else self.prompt.id

    def _warnings(self, values: Mapping[str, Any]) -> list[str]:
        return [
            choice.warning
            for field in self.action.fields
            for choice in field.choices or ()
            if choice.warning and same_name(choice.value, str(values[field.name]))
        ]


Forms = Mapping[str, Callable[[SeatSession, Prompt, Action, Callable[[], object]], ActionForm]]
