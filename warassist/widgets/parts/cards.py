"""Prompts as cards of buttons."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

import ipywidgets as w
from markupsafe import Markup

from warassist.engine.log import Line, Tone
from warassist.engine.prompts import Action, Blank, Kind, Prompt
from warassist.reports.pages import draw
from warassist.widgets.parts.actions import ActionForm, Forms, Sender
from warassist.widgets.parts.basics import Column, Html, Row, button, set_look
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.fields import control


def needs_map(action: Action) -> bool:
    return any(blank.kind is Kind.PLACE for blank in action.blanks)


def faces_input(blank: Blank, entered: Callable[[str], object]) -> list[w.Widget]:
    """A tap for one small die, and a box to type in for anything more."""
    if blank.choices:
        return [button(choice.label, partial(entered, choice.value)) for choice in blank.choices]
    box = control(replace(blank, label=""))
    return [box, button("Use these", lambda: box.value.strip() and entered(box.value), "wa-primary")]


class PromptCard(Column):
    """A button for each action. One with blanks opens its form below, or on the map if it needs a place."""

    def __init__(
        self, desk: Desk, prompt: Prompt, title: Markup, forms: Forms | None = None, *, confirm: bool = False
    ) -> None:
        """With `confirm`, even an action that has no blanks is previewed first."""
        self._desk, self._prompt, self._forms, self._confirm = desk, prompt, forms or {}, confirm
        self._sender = Sender(desk)
        self._form = Column(look="wa-inset")
        self._openers: list[tuple[Action, w.Button]] = []
        barred = [
            Line(action.barred.text, action.barred.clause, Tone.DICE) for action in prompt.barred if action.barred
        ]
        notes = [*prompt.notes, *barred]
        controls = [widget for action in prompt.actions for widget in self._controls(action)]
        if desk.is_gm:
            controls += [button(f"{each.label}…", partial(self._open, each), "wa-link") for each in prompt.barred]
        if prompt.private and not prompt.actions and desk.hand_over:
            controls += [
                button(f"Hand over to {seat}", partial(desk.hand_over, seat), "wa-primary") for seat in prompt.seats
            ]
        text = Html(title + draw("common.lines", notes), "wa-grow" if not prompt.optional else "wa-whole")
        super().__init__(Row(text, Row(*controls)), self._form, self._sender)

    def _controls(self, action: Action) -> list[w.Widget]:
        if action.blanks and action.blanks[0].kind is Kind.FACES:
            return faces_input(action.blanks[0], lambda faces: self._press(action, faces=faces))
        first = action is self._prompt.actions[0] and not self._prompt.optional
        if needs_map(action) and first and not any(map(needs_map, self._prompt.actions[1:])):
            return []
        if not action.blanks and not self._confirm and action.verb not in self._forms:
            return [button(action.label, partial(self._press, action), "wa-primary" if first else "")]
        on_map = needs_map(action) and not self._prompt.optional
        look = "" if not first else "wa-on" if on_map else "wa-primary"
        opener = button(action.label, partial(self._open, action), look)
        if on_map:
            self._openers.append((action, opener))
        return [opener]

    def _press(self, action: Action, **values: str) -> None:
        self._sender.dispatch(action.filled(**values), None if self._prompt.optional else self._prompt.id)

    def _open(self, action: Action) -> None:
        if needs_map(action) and self._desk.open_on_map:
            self._form.show()
            self._desk.open_on_map(self._prompt, action)
            for each, opener in self._openers:
                set_look(opener, "wa-on", each is action)
        else:
            form = self._forms.get(action.verb, ActionForm)
            self._form.show(form(self._desk, self._prompt, action, self._form.show))


class Cards(Column):
    """A card for each of some prompts. One whose prompt has not changed keeps its half-filled form."""

    def __init__(
        self, desk: Desk, prompts: Callable[[], Sequence[Prompt]], card: Callable[[Prompt], w.Widget], look: str = ""
    ) -> None:
        super().__init__(look=look)
        self._prompts, self._card = prompts, card
        self._shown: list[tuple[Prompt, w.Widget]] = []
        desk.watch(self, self.refresh)

    def refresh(self) -> None:
        def card(prompt: Prompt) -> w.Widget:
            return next((old for shown, old in self._shown if shown == prompt), None) or self._card(prompt)

        self._shown = [(prompt, card(prompt)) for prompt in self._prompts()]
        self.show(*(widget for _, widget in self._shown))


def waiting_card(desk: Desk, prompt: Prompt, forms: Forms | None = None) -> PromptCard:
    pick = prompt.actions and needs_map(prompt.actions[0]) and prompt.actions[0].blanks[0].choices
    title = draw(
        "campaign.waiting",
        prompt,
        desk.view.scene.banners,
        f"Tap a lit {desk.view.board.noun}." if pick else "",
    )
    return PromptCard(desk, prompt, title, forms)


def offer_card(desk: Desk, prompt: Prompt, forms: Forms | None = None, *, confirm: bool = False) -> PromptCard:
    return PromptCard(desk, prompt, draw("campaign.offer", prompt, desk.view.scene.banners), forms, confirm=confirm)


def offers_of(desk: Desk, verbs: Collection[str], forms: Forms | None = None) -> Cards:
    """Whichever of some commands are on offer now, so that a panel can show its own."""

    def offers() -> list[Prompt]:
        found = ((prompt, tuple(a for a in prompt.actions if a.verb in verbs)) for prompt in desk.view.prompts)
        return [
            replace(prompt, actions=actions, barred=(), notes=(), optional=True) for prompt, actions in found if actions
        ]

    return Cards(desk, offers, lambda prompt: offer_card(desk, prompt, forms))
