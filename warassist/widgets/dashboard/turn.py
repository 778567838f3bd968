"""The Turn tab: each battle's briefing with its forms, the choices open at any time, and a player's own forces."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from warassist.engine.briefings import Briefing
from warassist.engine.log import Tone
from warassist.engine.prompts import Prompt
from warassist.render.pages import draw
from warassist.widgets.parts.actions import Forms
from warassist.widgets.parts.army_lists import AttachForm
from warassist.widgets.parts.basics import (
    Column,
    Html,
    Row,
    Segments,
    anchor,
    button,
    note,
    on_change,
    reveal,
    set_look,
    toggle,
)
from warassist.widgets.parts.cards import Cards, PromptCard, offer_card
from warassist.widgets.parts.live import Live
from warassist.widgets.session import Entry, SeatSession

_CHOICES = "choices"
_MOST_REPORTS = 6
_STEPS_SEARCHED = 400


class TurnTab(Column):
    def __init__(self, session: SeatSession, forms: Forms) -> None:
        self._session, self._forms = session, forms
        self.anchor, self.battle, self._slot = anchor(), Segments({}), Column()
        self._battles: dict[str, BattleCard] = {}
        self._idle = note("No battle is being fought. When one is declared, its briefing appears here.")
        self._choices = Cards(session, self._offers, partial(offer_card, session, forms=forms))
        own = [Reports(session), Live(session, self._forces)] if session.is_player else []
        super().__init__(self.anchor, self.battle, self._slot, self._choices, self._idle, *own)
        on_change(self._show_chosen, self.battle)
        session.watch(self, self._refresh)

    def _offers(self) -> list[Prompt]:
        return [prompt for prompt in self._session.view.prompts if prompt.optional and not prompt.briefing]

    def _forces(self) -> str:
        return draw("campaign.sheets", self._session.view.scene, self._session.seat)

    def _concerns(self, briefing: Briefing) -> bool:
        return not self._session.is_player or any(side.name == self._session.seat for side in briefing.sides)

    def _refresh(self) -> None:
        briefings, old = self._session.view.briefings, self._battles
        in_use = self._cards().get(self.battle.value, self._choices).in_use
        self._battles = {
            each.id: old.get(each.id) or BattleCard(self._session, each.id, self._forms) for each in briefings
        }
        self._slot.show(*self._battles.values())
        options = {each.id: each.label for each in briefings}
        if choices := sum(len(prompt.actions) for prompt in self._offers()):
            options[_CHOICES] = f"Other choices ({choices})"
        self.battle.offer(options)
        fresh = [each.id for each in briefings if each.id not in old and self._concerns(each)]
        if fresh and not in_use:
            self.battle.value = fresh[-1]
        self._show_chosen()
        reveal(self.battle, len(options) > 1)
        reveal(self._idle, not briefings)

    def _cards(self) -> dict[str, "BattleCard | Cards"]:
        return {**self._battles, _CHOICES: self._choices}

    def _show_chosen(self) -> None:
        for option, card in self._cards().items():
            reveal(card, option == self.battle.value)


class Reports(Html):
    """The latest lines of the log that not everyone can read."""

    def __init__(self, session: SeatSession) -> None:
        super().__init__(look="wa-reports")
        self._session = session
        self._latest: list[Entry] | None = None
        session.watch(self, self._refresh)

    def _refresh(self) -> None:
        if (latest := self._among(20)) != self._latest:
            self._latest = latest
            self.show(draw("campaign.reports", self._among(_STEPS_SEARCHED)[:_MOST_REPORTS]))

    def _among(self, steps: int) -> list[Entry]:
        entries = (entry for entry in self._session.log(steps) if not entry.undone)
        found = (
            (each, [line for line in each.lines if line.audience and line.tone is not Tone.DICE]) for each in entries
        )
        return [replace(entry, lines=tuple(lines)) for entry, lines in found if lines]


class BattleCard(Column):
    def __init__(self, session: SeatSession, briefing: str, forms: Forms) -> None:
        self._session, self._briefing = session, briefing
        page = Live(session, self._page, "wa-whole", facts=lambda: (self._briefings(), session.view.army_lists))
        full = toggle("Full page, to read or print")
        sheet = Row()
        on_change(lambda: set_look(sheet, "wa-full", full.value), full)
        self._cards = Cards(session, self._prompts, lambda prompt: PromptCard(session, prompt, forms=forms))
        self._attaching = Column(look="wa-inset")
        may_attach = session.is_gm or session.seat in self._sides()
        extras = [button("Attach an army list", self._attach, "wa-link")] if may_attach else []
        sheet.children = (full, *extras, self._attaching, page)
        self._attaching.add_class("wa-whole")
        super().__init__(self._cards, sheet)

    @property
    def in_use(self) -> bool:
        return self._cards.in_use or bool(self._attaching.children)

    def _briefings(self) -> list[Briefing]:
        """None, in the moment between the battle's end and the card's."""
        return [each for each in self._session.view.briefings if each.id == self._briefing]

    def _sides(self) -> list[str]:
        return [side.name for each in self._briefings() for side in each.sides]

    def _attach(self) -> None:
        sides = [side for side in self._sides() if self._session.is_gm or side == self._session.seat]
        self._attaching.show(AttachForm(self._session, self._briefing, sides, self._attaching.show))

    def _prompts(self) -> list[Prompt]:
        """What is awaited, then all that is optional as one row of buttons."""
        prompts = [
            prompt for prompt in self._session.view.prompts if prompt.briefing == self._briefing and prompt.actions
        ]
        optional = [prompt for prompt in prompts if prompt.optional]
        actions = tuple(action for prompt in optional for action in prompt.actions)
        return [
            *(prompt for prompt in prompts if not prompt.optional),
            *(replace(each, actions=actions) for each in optional[:1]),
        ]

    def _page(self) -> Markup:
        view = self._session.view
        pages = [draw("campaign.briefing", each, view.scene.banners) for each in self._briefings()]
        return Markup().join([*pages, draw("campaign.army_lists", view.army_lists.get(self._briefing, {}))])
