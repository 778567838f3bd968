"""The battles that are on the table: each one's briefing, with its forms."""

from dataclasses import replace

from markupsafe import Markup

from warassist.engine.briefings import Briefing
from warassist.engine.prompts import Prompt
from warassist.widgets.dashboard.templates import draw
from warassist.widgets.kits import kit
from warassist.widgets.parts.basics import (
    Column,
    Deck,
    Html,
    Row,
    Segments,
    button,
    on_change,
    reveal,
    set_look,
    toggle,
)
from warassist.widgets.parts.cards import Cards, PromptCard
from warassist.widgets.parts.live import Live
from warassist.widgets.session import SeatSession


def fights_in(session: SeatSession, briefing: Briefing) -> bool:
    """Return whether this seat is one of a battle's sides."""
    return any(side.name == session.seat for side in briefing.sides)


def own_first(session: SeatSession) -> list[Briefing]:
    """Return the open battles, starting with those that this seat fights in."""
    return sorted(session.view.briefings, key=lambda briefing: not fights_in(session, briefing))


class Battles(Column):
    """One battle at a time, with the others one tap away."""

    def __init__(self, session: SeatSession) -> None:
        self._session = session
        self.choice, self._idle = Segments({}, look="wa-strip-of-choices"), Html(draw("dashboard.no_battle"))
        self._deck: Deck[str] = Deck(lambda briefing: BattleCard(session, briefing))
        super().__init__(self._idle, self.choice, self._deck)
        on_change(self._show_chosen, self.choice)
        session.watch(self, self._refresh)

    @property
    def in_use(self) -> bool:
        return any(card.in_use for card in self._deck.children)

    def turn_to(self, briefing: str) -> None:
        """Show a battle, unless it has just been settled."""
        if briefing in self._options():
            self.choice.value = briefing

    def _options(self) -> dict[str, str]:
        return {briefing.id: briefing.label for briefing in own_first(self._session)}

    def _refresh(self) -> None:
        self.choice.offer(options := self._options())
        reveal(self.choice, len(options) > 1)
        reveal(self._idle, not options)
        self._show_chosen()

    def _show_chosen(self) -> None:
        self._deck.turn_to(self.choice.value, self._options())


class BattleCard(Column):
    """A battle's heading, what can be done about it, and its briefing."""

    def __init__(self, session: SeatSession, briefing: str) -> None:
        self._session, self._briefing, forms = session, briefing, kit(session.view.rules).forms
        title = Live(session, self._title, facts=self._briefings)
        page = Live(session, self._page, "wa-whole", facts=lambda: (self._briefings(), session.view.army_lists))
        full, sheet = toggle("Full page, to read or print"), Row(look="wa-briefing-sheet")
        on_change(lambda: set_look(sheet, "wa-full", full.value), full)
        self._cards = Cards(session, self._prompts, lambda prompt: PromptCard(session, prompt, forms=forms))
        self._attaching = Column(look="wa-inset")
        may_attach = session.is_gm or session.seat in self._sides()
        attach = [Row(button("Attach an army list", self._attach, "wa-link")), self._attaching] if may_attach else []
        sheet.children = page, full
        super().__init__(title, self._cards, sheet, *attach)

    @property
    def in_use(self) -> bool:
        return self._cards.in_use or bool(self._attaching.children)

    def _briefings(self) -> list[Briefing]:
        """Return this battle's briefing, or none in the moment between the battle's end and the card's."""
        return [each for each in self._session.view.briefings if each.id == self._briefing]

    def _sides(self) -> list[str]:
        return [side.name for each in self._briefings() for side in each.sides]

    def _attach(self) -> None:
        # The readers of army lists are slow to import, and most battles need none.
        from warassist.widgets.parts.army_lists import AttachForm

        if not self._attaching.children:
            sides = [side for side in self._sides() if self._session.is_gm or side == self._session.seat]
            self._attaching.show(AttachForm(self._session, self._briefing, sides, self._attaching.show))

    def _prompts(self) -> list[Prompt]:
        """Return what is due, then what is awaited, then all the rest as one row of buttons."""
        prompts = [each for each in self._session.view.prompts if each.briefing == self._briefing and each.actions]
        extras = [prompt for prompt in prompts if prompt.optional and not prompt.due]
        actions = tuple(action for prompt in extras for action in prompt.actions)
        return [
            *sorted((prompt for prompt in prompts if prompt not in extras), key=lambda prompt: not prompt.due),
            *(replace(each, id=f"extras/{self._briefing}", actions=actions) for each in extras[:1]),
        ]

    def _title(self) -> Markup:
        banners = self._session.view.scene.banners
        return Markup().join(draw("dashboard.battle_title", each, banners) for each in self._briefings())

    def _page(self) -> Markup:
        view = self._session.view
        pages = [draw("campaign.briefing", each, view.scene.banners, view.seat) for each in self._briefings()]
        return Markup().join([*pages, draw("campaign.army_lists", view.army_lists.get(self._briefing, {}))])
