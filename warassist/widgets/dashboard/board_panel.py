"""The map, with the dock beneath it: the tapped hex, and the form that taps fill in."""

from warassist.engine.prompts import Action, Kind, Prompt
from warassist.engine.scene import Marking
from warassist.reports.pages import draw
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.basics import Column, Html, anchor, on_change
from warassist.widgets.parts.cards import needs_map
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.hexmap import HexMap


class BoardPanel(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.map = HexMap(desk.view.board, self.tap)
        self._details, self._legend, self._slot = Html(), Html(), Column()
        self._tapped: str | None = None
        self._form: ActionForm | None = None
        self._anchor = anchor()
        self._dock = Column(self._details, self._slot, look="wa-dock")
        super().__init__(self._anchor, self.map, self._dock, self._legend, look="wa-card wa-board")
        desk.open_on_map = self._choose
        desk.watch(self, self._refresh)

    def tap(self, place: str) -> None:
        """A tap fills in the form's next place. A second tap confirms a move that has nothing to warn of."""
        self._tapped = place
        # Until the next step, the dock stays on screen even where the foot of the map does not.
        self._dock.add_class("wa-in-use")
        self._describe()
        if not (form := self._form):
            self.map.pick([place])
            return
        boxes = [form.fields.controls[blank.name] for blank in form.action.blanks if blank.kind is Kind.PLACE]
        if len(form.action.blanks) == 1 and boxes[0].value == place and form.safe:
            form.submit()
            return
        if all(box.value for box in boxes):
            for box in boxes[1:]:
                box.value = ""
        next((box for box in boxes if not box.value), boxes[0]).value = place

    def _refresh(self) -> None:
        view = self._desk.view
        self.map.show(view.scene)
        self._dock.remove_class("wa-in-use")
        self._legend.show(draw("map.legend", view.scene))
        self._describe()
        if not self._form or self._form.prompt not in (*view.prompts, *view.tools):
            self._open_default()

    def _open_default(self) -> None:
        awaited = (prompt for prompt in self._desk.view.prompts if not prompt.optional and prompt.actions)
        prompt = next((prompt for prompt in awaited if needs_map(prompt.actions[0])), None)
        self._open(ActionForm(self._desk, prompt, prompt.actions[0]) if prompt else None)

    def _choose(self, prompt: Prompt, action: Action) -> None:
        form = ActionForm(self._desk, prompt, action, self._open_default if prompt.optional else None)
        self._open(form)
        if prompt.optional:
            # On a phone the button that led here is far below the map.
            self._anchor.focus()
        self._dock.add_class("wa-in-use")

    def _open(self, form: ActionForm | None) -> None:
        self._form = form
        self._slot.show(*([form] if form else []))
        if form:
            on_change(self._light, *form.fields.controls.values())
        self._light()

    def _light(self) -> None:
        form, board = self._form, self._desk.view.board
        blanks = [blank for blank in form.action.blanks if blank.kind is Kind.PLACE] if form else []
        typed = [board.find(form.fields.controls[blank.name].value) for blank in blanks] if form else []
        wanted = next(
            (blank for blank, text in zip(blanks, typed, strict=True) if not text), blanks[0] if blanks else None
        )
        choices = wanted.choices if wanted else None
        self.map.light(
            {each.value for each in choices if each.places is None or typed[0] in each.places} if choices else None
        )
        picked = [place for place in typed if place]
        self.map.pick(picked)
        if picked and self._tapped not in picked:
            self._tapped = picked[-1]
            self._describe()

    def _describe(self) -> None:
        view = self._desk.view
        if self._tapped:
            marking = view.scene.markings.get(self._tapped, Marking())
            self._details.show(draw("campaign.place", view.board[self._tapped], marking, view.scene.banners))
        else:
            sample = ", an invented sample" if view.board.invented else ""
            self._details.show(
                draw(
                    "common.note",
                    f"{view.board.name}{sample}. Tap a {view.board.noun} for its details.",
                    None,
                    "dice",
                )
            )
