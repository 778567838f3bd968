"""The Turn tab: each battle's briefing with its forms, and the choices that can be made at any time."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from warassist.engine.prompts import Prompt
from warassist.reports.pages import draw
from warassist.widgets.parts.actions import Forms
from warassist.widgets.parts.basics import Column, Html, Segments, anchor, heading, note, on_change, reveal
from warassist.widgets.parts.cards import Cards, PromptCard, offer_card
from warassist.widgets.parts.desk import Desk


class TurnTab(Column):
    def __init__(self, desk: Desk, forms: Forms) -> None:
        self._desk, self._forms = desk, forms
        self.battle = Segments({})
        self._battles: dict[str, Column] = {}
        self._slot, self._title = Column(), heading("Choices that can be made at any time")
        self._idle = note("No battle is being fought. When one is declared, its briefing appears here.")
        self.anchor = anchor()
        super().__init__()
        on_change(self._show_battle, self.battle)
        desk.watch(self, self._refresh)
        self.show(
            self.anchor,
            self._idle,
            self.battle,
            self._slot,
            self._title,
            Cards(desk, self._offers, partial(offer_card, desk)),
        )

    def _offers(self) -> list[Prompt]:
        return [prompt for prompt in self._desk.view.prompts if prompt.optional and not prompt.briefing]

    def _refresh(self) -> None:
        briefings = self._desk.view.briefings
        fresh = [briefing.id for briefing in briefings if briefing.id not in self._battles]
        self._battles = {
            each.id: self._battles.get(each.id) or BattleCard(self._desk, each.id, self._forms) for each in briefings
        }
        self._slot.show(*self._battles.values())
        self.battle.offer({each.id: f"{each.place}: {each.attacker.name} v {each.defender.name}" for each in briefings})
        if fresh:
            self.battle.value = fresh[-1]
        self._show_battle()
        reveal(self.battle, len(briefings) > 1)
        reveal(self._idle, not briefings)
        reveal(self._title, self._offers())

    def _show_battle(self) -> None:
        for briefing, card in self._battles.items():
            reveal(card, briefing == self.battle.value)


class BattleCard(Column):
    def __init__(self, desk: Desk, briefing: str, forms: Forms) -> None:
        self._desk, self._briefing = desk, briefing
        self._page = Html()
        super().__init__(
            Cards(desk, self._prompts, lambda prompt: PromptCard(desk, prompt, Markup(), forms)), self._page
        )
        desk.watch(self, self._refresh)

    def _prompts(self) -> list[Prompt]:
        """What is awaited, then all that is optional as one row of buttons."""
        prompts = [prompt for prompt in self._desk.view.prompts if prompt.briefing == self._briefing and prompt.actions]
        optional = [prompt for prompt in prompts if prompt.optional]
        actions = tuple(action for prompt in optional for action in prompt.actions)
        return [
            *(prompt for prompt in prompts if not prompt.optional),
            *(replace(each, actions=actions) for each in optional[:1]),
        ]

    def _refresh(self) -> None:
        view = self._desk.view
        self._page.show(
            *(
                draw("campaign.briefing", each, view.scene.banners)
                for each in view.briefings
                if each.id == self._briefing
            )
        )
