"""Entering an army, or buying units: read a list, correct what it could not say, and see the price."""

from typing import Any

import ipywidgets as w

from warassist.engine.prompts import Blank, Choice, Kind, choose
from warassist.engine.reading import validated
from warassist.engine.words import listed
from warassist.reports.pages import draw
from warassist.rules.advanced.ledger import SPY_COST
from warassist.rules.advanced.lists import drafts, unstated
from warassist.rules.advanced.muster import Enlist
from warassist.rules.advanced.units import Order, Profile, Trait, UnitKind
from warassist.rules.advanced.veterans import Veteran
from warassist.widgets.advanced.details import details
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.army_lists import ListReader
from warassist.widgets.parts.basics import Column, Html, Notice, Segments, on_change, reveal
from warassist.widgets.parts.fields import Fields, flag, number

_STATS = "toughness", "wounds"
_SQUADS = [kind for kind in Veteran if not kind.is_character and kind is not Veteran.VEHICLE]
_PROFILE = (
    choose("kind", "Kind", {kind: kind.label for kind in UnitKind if kind is not UnitKind.SPY}),
    number("smallest", "Smallest squad", 1),
    number("largest", "Largest squad", 1),
    number("speed", 'Speed, in "', 0),
    number("capacity", "Carries", 0),
    number("toughness", "Toughness", hint="As listed"),
    number("wounds", "Wounds", hint="As listed"),
    choose("promotes_as", "A squad is promoted as", {kind: kind.label for kind in _SQUADS}),
    Blank("traits", "It is", Kind.MANY, tuple(Choice(trait, trait.label) for trait in Trait), required=False),
)


class ArmyForm(ActionForm):
    def controls(self) -> list[w.Widget]:
        own, self._starting = details(self.desk).own, self.action.verb == Enlist.verb
        self._profiles = dict(own.known) if own else {}
        self._stats: dict[str, dict[str, Any]] = {}
        self._orders: list[Order] = []
        self.reader = ListReader(self._redraft)
        self._table, self._problem, self._editor = Html(), Notice(), Column(look="wa-inset")
        self._correcting = Segments(
            {}, label="A list leaves out squad sizes, speeds and special rules. Correct them for"
        )
        places = {"": "The capital", **{place: place for place in (own.holdings if own else ())}}
        extras = [
            flag("veterans", "As veterans, to join a veteran squad"),
            choose("teleport_to", "Teleporters arrive in", places),
        ]
        self._extras = Fields([number("spies", f"Spies, at {SPY_COST}", 0)] if self._starting else extras, self.check)
        on_change(self._edit, self._correcting)
        reveal(self._correcting, False)
        return [self.reader, self._table, self._correcting, self._editor, self._problem, self._extras]

    def values(self) -> dict[str, Any] | None:
        extras = {name: value for name, value in self._extras.values().items() if value}
        return {"units": self._orders, **extras} if self._orders else None

    def _redraft(self) -> None:
        army, self._orders = self.reader.army, []
        with self._problem.catching():
            entered = drafts(army, self._profiles, needs_commander=self._starting) if army else []
            for draft in entered:
                draft["models"] = [{**group, **self._stats.get(draft["name"], {})} for group in draft["models"]]
            self._drafts = {draft["name"]: draft for draft in entered}
            self._correcting.offer({"": "None", **{name: name for name in self._drafts}})
            self._orders = [validated(Order, draft, f"{draft['name']}: ") for draft in entered]
        guessed = [name for name in unstated(army) if not self._stats.get(name)] if army else []
        warning = (
            f"Where the list gives no Toughness or Wounds, 4 and 1 are assumed: {listed(guessed)}." if guessed else ""
        )
        self._table.show(
            draw("panels.orders", self._orders) if self._orders else "",
            draw("common.note", warning, None, "warning") if warning else "",
        )
        reveal(self._correcting, army)
        self.check()

    def _edit(self) -> None:
        def changed() -> None:
            values = editor.values()
            self._stats[name] = {stat: value for stat in _STATS if (value := values.pop(stat))}
            self._orders = []
            with self._problem.catching():
                self._profiles[name] = validated(Profile, {"name": name, **values})
                self._redraft()
            self.check()

        if name := self._correcting.value:
            editor = Fields(_PROFILE, changed, {**self._drafts[name], **self._stats.get(name, {})})
        self._editor.show(*([editor] if name else []))
