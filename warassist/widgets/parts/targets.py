"""The units under a strike: typed as a count or a list, then ticked one by one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from warassist.engine.prompts import Action, FormField, Kind, Prompt
from warassist.mechanics.state import AttachedList
from warassist.mechanics.targets import NO_SAVE, Target, numbered_targets, read_targets
from warassist.mechanics.volleys import Hit, Volley, running_total
from warassist.render.pages import draw
from warassist.widgets.parts.army_lists import ListReader, target_lines
from warassist.widgets.parts.basics import (
    Column,
    Html,
    Notice,
    Row,
    Segments,
    button,
    on_change,
    reveal,
    set_look,
    toggle,
)
from warassist.widgets.parts.fields import control
from warassist.widgets.parts.form_draft import FormDraft
from warassist.widgets.session import SeatSession
from warassist.widgets.session.drafts import draft_key

SAVES = {NO_SAVE: "None", **{save: f"{save}+" for save in range(2, NO_SAVE)}}

_HINT = "12\nor a unit to a line, such as:\n10x Guardsmen, 10 wounds, 5+\nCaptain, 5 wounds, character"


class TargetRow(Row):
    def __init__(self, changed: Callable[[], object], bands: Mapping[Any, str]) -> None:
        self.text, self.tick = Html(look="wa-grow"), toggle("")
        self.band = Segments(bands, list(bands)[-1]) if bands else None
        controls = [self.tick, self.band] if self.band else [self.tick]
        super().__init__(self.text, Row(*reversed(controls), look="wa-tight"), look="" if bands else "wa-tight")
        on_change(changed, *controls)

    def reset(self) -> None:
        self.tick.value = False
        if self.band:
            self.band.index = len(self.band.options) - 1


class TargetList(Column):
    def __init__(self, changed: Callable[[], object], bands: Mapping[Any, str] = {}) -> None:
        """With `bands`, each unit has a button for each."""
        self._changed, self._bands = changed, bands
        self.box = control(FormField("targets", "Targets: how many, or a list", Kind.PROSE, hint=_HINT))
        self._notice, self._caption, self._list = Notice(), Html(), Column(look="wa-snug")
        self.units: list[Target] = []
        self.rows: dict[str, TargetRow] = {}
        self._tick_label = "Exempt"
        self._lists: Mapping[str, AttachedList] = {}
        self._importing, self.sources = Column(look="wa-inset"), Row()
        """`sources` takes buttons that fill the box."""
        self.entry = Column(
            self.box,
            self._notice,
            Row(button("Import an army list", self._import, "wa-link"), self.sources),
            self._importing,
            look="wa-snug",
        )
        """The box to type in, which the panel lays out apart from the rows."""
        super().__init__(self._caption, self._list, look="wa-snug")
        on_change(self._read, self.box)

    def offer_lists(self, lists: Mapping[str, AttachedList]) -> None:
        """A button for each list that is attached to the battle."""
        if lists != self._lists:
            self._lists = lists
            self.sources.show(
                *(
                    button(f"Use the list of {side}", partial(self._fill, army.units), "wa-link")
                    for side, army in lists.items()
                )
            )

    def keep_draft(self, session: SeatSession, name: str) -> None:
        """Keep the typed list, under this name, through a reload of the page until the round ends."""
        prompt = Prompt(name, (), "", ())
        draft = FormDraft(session.drafts, draft_key(prompt, Action("", "targets")), prompt, self.box)
        draft.begin()
        draft.restore()
        session.drafts.loaded.listen(self, draft.restore)

    def _fill(self, lines: Sequence[str]) -> None:
        self.box.value = "\n".join(lines)

    def _import(self) -> None:
        reader = ListReader(lambda: self._fill(target_lines(reader.army) if reader.army else []))
        self._importing.show(reader, Row(button("Done", self._importing.show)))

    def ticked(self) -> set[str]:
        return {name for name, row in self.rows.items() if row.tick.value}

    def targets(self, taken: Mapping[str, int] = {}) -> list[Target]:
        """Those that are ticked, or destroyed already, are exempt."""
        exempt = self.ticked() | self.destroyed(taken)
        return [unit.model_copy(update={"exempt": unit.name in exempt}) for unit in self.units]

    def destroyed(self, taken: Mapping[str, int]) -> set[str]:
        return {unit.name for unit in self.units if unit.wounds and taken.get(unit.name, 0) >= unit.wounds}

    def untick(self) -> None:
        for row in self.rows.values():
            row.tick.value = False

    def label_ticks(self, label: str, *, without: str = "") -> None:
        """Units given only as a count have nothing to describe, so they are a row of numbers to tick."""
        counted = bool(self.units) and not self._bands and self.units == numbered_targets(len(self.units))
        self._tick_label = label
        self._caption.show(draw("common.note", f"{label}: tap their numbers.", None, "dice") if counted else "")
        set_look(self._list, "wa-numbers", counted)
        for number, (name, row) in enumerate(self.rows.items(), start=1):
            row.tick.description = str(number) if counted else label
            reveal(row.tick, name != without)

    def describe(self, volley: Volley, turns: int = 1, taken: Mapping[str, int] = {}) -> None:
        """Beside each unit, put what it faces and its chance of being destroyed."""
        faces = {target.name: str(damage) for target, damage in volley.shots}
        doom = volley.chances_of_destruction(turns, taken)
        for unit in self.units:
            damage = faces.get(unit.name, "not hit")
            self.rows[unit.name].text.show(
                draw("panels.target", unit, damage, doom.get(unit.name), taken.get(unit.name, 0))
            )

    def result(self, title: str, hits: Sequence[Hit], all_hits: Sequence[Hit], earlier: Sequence[str] = ()) -> str:
        wounds = {unit.name: unit.wounds for unit in self.units}
        return draw("panels.damage", title, hits, running_total(all_hits), earlier, wounds)

    def _read(self) -> None:
        self.units = []
        with self._notice.catching():
            self.units = read_targets(self.box.value)
            self._lay_out()
        reveal(self, self.units)
        self._changed()

    def _lay_out(self) -> None:
        """A row stays with its unit. The rest are reused, since most keystrokes only change a name."""
        names = [unit.name for unit in self.units]
        spare = [row for name, row in self.rows.items() if name not in names]
        reused = list(spare)
        self.rows = {
            name: self.rows.get(name) or (spare.pop(0) if spare else TargetRow(self._changed, self._bands))
            for name in names
        }
        for row in reused:
            row.reset()
        self.label_ticks(self._tick_label)
        self._list.show(*self.rows.values())
