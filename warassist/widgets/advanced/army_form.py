"""Entering an army, or buying units: read a list, correct what it could not say, and see the price."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from warassist.engine.prompts import Choice, FormField, Kind, choose
from warassist.engine.reading import validated
from warassist.engine.words import listed
from warassist.rules.advanced.calculators.ledger import SPY_COST
from warassist.rules.advanced.calculators.veterans import SQUADS
from warassist.rules.advanced.setup.lists import completed, drafts, unstated
from warassist.rules.advanced.setup.muster import Enlist
from warassist.rules.advanced.units import Profile, Trait, UnitKind, UnitOrder
from warassist.rules.advanced.view.details import Details
from warassist.widgets.advanced.templates import draw
from warassist.widgets.parts.actions import ActionForm
from warassist.widgets.parts.army_lists import ListReader
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Segments, note, on_change, reveal, toggle
from warassist.widgets.parts.fields import Inputs, flag, number
from warassist.widgets.session import SeatSession

_PROFILE = (
    choose("kind", "Kind", {kind: kind.label for kind in UnitKind if kind is not UnitKind.SPY}),
    number("smallest", "Smallest squad", 1),
    number("largest", "Largest squad", 1),
    number("speed", 'Speed, in "', 0),
    number("capacity", "Carries", 0),
    choose("promotes_as", "A squad is promoted as", {kind: kind.label for kind in SQUADS}),
    FormField("traits", "It is", Kind.MANY, tuple(Choice(trait, trait.label) for trait in Trait), required=False),
)
_MODELS = (
    FormField("name", "Model", Kind.TEXT),
    number("count", "How many", 1),
    number("cost", "Cost of each", 0),
    number("toughness", "Toughness", 4),
    number("wounds", "Wounds", 1),
)
# What the rules ask of an army, but only its owner's books can tell.
_ADVICE = {
    "advanced/limitations": "The limits of your army list apply to the whole living army. The tool does not know them.",
    "advanced/special-characters": "Enter a special character with all of their own wargear cards.",
    "advanced/teleport": "Only models that can teleport in your army list may be bought as teleporters.",
    "advanced/fast-movers": "A unit's speed counts its cards and leaps, but not jump packs.",
}

Draft = dict[str, Any]


class UnitEditor(Column):
    """One unit's models, and the profile that it shares with every unit of its name."""

    def __init__(self, draft: Draft, changed: Callable[["UnitEditor"], object], *, left_out: bool) -> None:
        def report() -> None:
            changed(self)

        self.draft = draft
        self.profile = Inputs(_PROFILE, report, draft)
        self._groups = [Inputs(_MODELS, report, group) for group in draft["models"]]
        self.left_out = toggle("Leave this unit out", left_out)
        super().__init__(*self._groups, self.profile, Row(self.left_out))
        on_change(report, self.left_out)

    def models(self) -> list[Draft]:
        return [{**group, **inputs.values()} for group, inputs in zip(self.draft["models"], self._groups, strict=True)]


class ArmyForm(ActionForm):
    session: SeatSession[Details]

    def controls(self) -> list[w.Widget]:
        own, self._starting = self.session.details.own, self.action.verb == Enlist.verb
        self._profiles = dict(own.known) if own else {}
        self._held = own.units if own else ()
        self._drafts: dict[str, Draft] = {}
        self._models: dict[str, list[Draft]] = {}
        self._left_out: set[str] = set()
        self._orders: list[UnitOrder] = []
        self.reader = ListReader(self._start_over)
        self._table, self._problem, self._editor = Html(), Notice(), Column(look="wa-inset")
        self._correcting = Segments({}, label="Pick a unit to correct its squad size, speed or special rules")
        places = {"": "The capital", **{place: place for place in (own.holdings if own else ())}}
        buying = flag("veterans", "To join a veteran squad"), choose("teleport_to", "Teleporters arrive in", places)
        self._extras = Inputs([number("spies", f"Spies, at {SPY_COST}", 0)] if self._starting else buying, self.check)
        on_change(self._edit, self._correcting)
        reveal(self._correcting, False)
        self._offer_extras()
        advice = Column(*(note(text, clause) for clause, text in _ADVICE.items()), look="wa-snug")
        entry = self.reader, self._table, self._correcting, self._editor, self._problem
        return [*entry, self._extras, self.inputs, advice]

    def values(self) -> dict[str, Any] | None:
        extras = {name: value for name, value in self._extras.values().items() if value}
        return {"units": self._orders, **extras} if self._orders else None

    def _start_over(self) -> None:
        """Read a changed list. Corrected profiles are kept, since they go by name, but corrected models are not."""
        self._models, self._left_out = {}, set()
        self._correcting.offer({"": "Nothing"})
        self._redraft()

    def _redraft(self, edited: Draft | None = None) -> None:
        army, self._orders = self.reader.army and completed(self.reader.army, self._held), []
        with self._problem.catching():
            if edited:
                self._profiles[edited["name"]] = validated(Profile, edited)
            entered = _labelled(drafts(army, self._profiles, needs_commander=self._starting) if army else [])
            self._drafts = {
                label: {**draft, "models": self._models.get(label, draft["models"])} for label, draft in entered.items()
            }
            self._correcting.offer({"": "Nothing", **{label: label for label in self._drafts}})
            kept = [label for label in self._drafts if label not in self._left_out]
            self._orders = [validated(UnitOrder, self._drafts[label], f"{label}: ") for label in kept]
        parts = [draw("advanced.orders", self._orders)] if self._orders else []
        if guessed := [name for name in (unstated(army) if army else ()) if name not in self._models]:
            warning = f"Where the list gives no Toughness or Wounds, 4 and 1 are assumed: {listed(guessed)}."
            parts.append(draw("common.note", warning, None, "warning"))
        self._table.show(*parts)
        reveal(self._correcting, army)
        self._offer_extras()
        self.check()

    def _offer_extras(self) -> None:
        """Show the extra fields that apply to these units, and any that is set, so that it can be unset."""
        veteran_squads = {unit.name for unit in self._held if unit.is_veteran_squad}
        applies = {
            "spies": True,
            "veterans": any(order.name in veteran_squads for order in self._orders),
            "teleport_to": any(order.has(Trait.TELEPORTS) for order in self._orders),
        }
        for name, control in self._extras.controls.items():
            reveal(control, applies[name] or control.value)

    def _edit(self) -> None:
        label = self._correcting.value
        draft, left_out = self._drafts.get(label), label in self._left_out
        self._editor.show(*([UnitEditor(draft, self._corrected, left_out=left_out)] if draft else []))

    def _corrected(self, editor: UnitEditor) -> None:
        label, name = self._correcting.value, editor.draft["name"]
        profile = {"name": name, **editor.profile.values()}
        self._left_out = self._left_out | {label} if editor.left_out.value else self._left_out - {label}
        self._models[label] = editor.models()
        # A new kind can turn one squad into several vehicles, or back, so its models are read afresh.
        if new_kind := profile["kind"] != editor.draft["kind"]:
            self._models = {key: models for key, models in self._models.items() if self._drafts[key]["name"] != name}
        self._redraft(profile)
        if new_kind:
            self._edit()


def _labelled(entered: list[Draft]) -> dict[str, Draft]:
    seen: Counter[str] = Counter()
    labelled = {}
    for draft in entered:
        seen[name := draft["name"]] += 1
        labelled[name if seen[name] == 1 else f"{name} ({seen[name]})"] = draft
    return labelled
