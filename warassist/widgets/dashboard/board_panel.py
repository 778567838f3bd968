"""The map, with the dock beneath it: the tapped hex, and the form that taps fill in."""

from functools import partial

from warassist.engine.prompts import Action, FormField, Kind, Prompt
from warassist.engine.scene import Marking
from warassist.render.pages import draw
from warassist.widgets.parts.actions import ActionForm, outline
from warassist.widgets.parts.basics import Column, Html, anchor, on_change, set_look
from warassist.widgets.parts.cards import map_actions
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


class BoardPanel(Column):
    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self.map = HexMap(session.view.board, self.tap)
        self._details, self._slot = Html(), Column()
        self._form: ActionForm | None = None
        self._anchor = anchor()
        self._dock = Column(self._details, self._slot, look="wa-dock")
        super().__init__(self._anchor, self.map, self._dock, look="wa-card wa-board")
        set_look(self, "wa-territories", not session.view.board.has_hexes)
        session.page.open_on_map.listen(self, self._choose)
        session.watch(self, self._refresh)
        self.children += (_legend(session),)

    def tap(self, place: str) -> None:
        """A tap fills in the form's next place. A second tap confirms a move that has nothing to warn of."""
        self._session.page.tapped.emit(place)
        # Until the form is done with, the dock stays on screen even where the foot of the map does not.
        set_look(self._dock, "wa-in-use", True)
        self._turn_to_whoever_may(place)
        if not (form := self._form):
            self.map.pick([place])
        elif form.safe and self._form_fields == list(form.action.fields) and self._picked[-1:] == [place]:
            form.submit()
            return
        else:
            boxes = [form.inputs.controls[field.name] for field in self._form_fields]
            index = self._next_field(place)
            for box in boxes[index + 1 :] if index == 0 and boxes[0].value else ():
                box.value = ""
            boxes[index].value = place
        self._describe()

    @property
    def _form_fields(self) -> list[FormField]:
        return _place_fields(self._form.action) if self._form else []

    @property
    def _typed(self) -> list[str | None]:
        controls = self._form.inputs.controls if self._form else {}
        return [self._session.view.board.find(controls[field.name].value) for field in self._form_fields]

    @property
    def _picked(self) -> list[str]:
        return [place for place in self._typed if place]

    def _next_field(self, place: str | None = None) -> int:
        """The first that is empty. Once none is, or a path can go no further or not by `place`, it starts again."""
        if None not in self._typed:
            return 0
        index = self._typed.index(None)
        lit = self._lit_for(index)
        turns_back = lit is not None and (not lit or (place not in lit and place in (self._lit_for(0) or ())))
        return 0 if turns_back and not self._form_fields[index].required else index

    def _lit_for(self, index: int) -> set[str] | None:
        """Each place of a path is lit by the one before it."""
        choices, before = self._form_fields[index].choices, self._typed[index - 1] if index else None
        if not choices:
            return None
        return {each.value for each in choices if each.places is None or not before or before in each.places}

    def _turn_to_whoever_may(self, place: str) -> None:
        """Where several are awaited, a place that is lit for only one of the others opens their form."""
        form = self._form
        if not form or form.prompt.optional or self._picked or place in (self.map.lit or [place]):
            return
        for prompt, action in map_actions(self._session):
            offered = (choice.value for choice in _place_fields(action)[0].choices or ())
            if prompt.id != form.prompt.id and action is prompt.actions[0] and place in offered:
                self._open(ActionForm(self._session, prompt, action))
                return

    def _refresh(self) -> None:
        view = self._session.view
        self.map.show(view.scene)
        if self._form and self._form.carry_over([*view.prompts, *view.tools]):
            self._light()
            self._announce_form()
        else:
            if self._picked:
                self._session.cut_short()
            self._start_afresh()
        self._describe()

    def _start_afresh(self) -> None:
        set_look(self._dock, "wa-in-use", False)
        self._open_default()

    def _put_away(self, sent: ActionForm) -> None:
        """Where the same question is asked again, its form would otherwise stay, filled with the last answer."""
        if sent is self._form:
            self._start_afresh()

    def _open_default(self) -> None:
        firsts = ((prompt, action) for prompt, action in map_actions(self._session) if action is prompt.actions[0])
        self._open(next((ActionForm(self._session, prompt, action) for prompt, action in firsts), None))

    def _choose(self, prompt: Prompt, action: Action) -> None:
        self._open(ActionForm(self._session, prompt, action, self._open_default if prompt.optional else None))
        if prompt.optional:
            # On a phone the button that led here is far below the map.
            self._anchor.focus()
        set_look(self._dock, "wa-in-use", True)

    def _open(self, form: ActionForm | None) -> None:
        self._form = form
        self._light()
        self._slot.show(*([form] if form else []))
        if form:
            form.when_sent = partial(self._put_away, form)
            on_change(self._light, *form.inputs.controls.values())
        self._announce_form()

    def _announce_form(self) -> None:
        form = self._form
        self._session.page.map_form.emit((form.prompt.id, outline(form.action)) if form else None)

    def _light(self) -> None:
        self.map.light(self._lit_for(self._next_field()) if self._form_fields else None)
        self.map.pick(picked := self._picked)
        if picked and self._session.page.tapped.latest not in picked:
            self._session.page.tapped.emit(picked[-1])
            self._describe()

    def _describe(self) -> None:
        view, tapped = self._session.view, self._session.page.tapped.latest
        if tapped:
            marking = view.scene.markings.get(tapped, Marking())
            self._details.show(draw("campaign.place", view.board[tapped], marking, view.scene.banners))
        else:
            sample = ", an invented sample" if view.board.invented else ""
            hint = f"{view.board.name}{sample}. Tap a {view.board.noun} for its details."
            self._details.show(draw("common.note", hint, None, "dice"))


def _legend(session: SeatSession) -> Live:
    def facts() -> object:
        return session.view.scene.banners, session.view.scene.legend

    return Live(session, lambda: draw("map.legend", session.view.scene), facts=facts)


def _place_fields(action: Action) -> list[FormField]:
    return [field for field in action.fields if field.kind is Kind.PLACE]
