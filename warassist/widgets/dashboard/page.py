"""A campaign's page: header, prompts, map, tabs, standings and log."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from ipywidgets import Widget
from markupsafe import Markup

from warassist.engine.prompts import Prompt
from warassist.render.charts import scores_chart
from warassist.render.pages import draw
from warassist.widgets.dashboard.board_panel import BoardPanel
from warassist.widgets.dashboard.header import Header
from warassist.widgets.dashboard.tabs import side_tabs
from warassist.widgets.dashboard.turn import TurnTab
from warassist.widgets.kits import kit
from warassist.widgets.parts.actions import Forms
from warassist.widgets.parts.basics import Column, Html, Row, Switcher, button, heading, reveal, set_look
from warassist.widgets.parts.cards import Cards, waiting_card
from warassist.widgets.parts.disputes import Disputes, is_side_by_side
from warassist.widgets.parts.live import Live
from warassist.widgets.session import Entry, SeatSession

LOG_PAGE = 20


class Dashboard(Column):
    def __init__(
        self,
        session: SeatSession,
        leave: Callable[[], object] | None = None,
        *,
        recap: bool = True,
        share: Callable[[SeatSession], Widget] | None = None,
    ) -> None:
        forms = kit(session.view.rules).forms
        # First, so that after a step the map is the first thing sent.
        self.board = BoardPanel(session)
        awaited = Awaited(session, forms, self._brief)
        self._turn = TurnTab(session, forms)
        self.tabs = Switcher({"Turn": lambda: self._turn, **side_tabs(session)}, tabs=True, look="wa-card wa-side")
        news = [Recap(session)] if recap else []
        super().__init__(
            Header(session, leave, share),
            *([awaited, *news] if session.is_player else [*news, awaited]),
            Column(self.board, self.tabs, _standings(session), Log(session), look="wa-spread"),
        )

    def _brief(self, briefing: str) -> None:
        self.tabs.choice.value, self._turn.battle.value = "Turn", briefing
        self._turn.anchor.focus()


class Awaited(Column):
    """What this seat is asked comes first, as cards. Everyone else who is awaited is only named."""

    def __init__(self, session: SeatSession, forms: Forms, brief: Callable[[str], None]) -> None:
        self._session, self._brief = session, brief
        self._heading, self._others, self._battles = Html(), Html(), Row(look="wa-battles")
        self._listed: list[tuple[str, str, str]] = []
        cards = Cards(
            session, partial(self._prompts, answerable=True), lambda prompt: waiting_card(session, prompt, forms)
        )
        disputes = Disputes(session, forms)
        super().__init__(self._heading, cards, disputes, self._battles, self._others, look="wa-card wa-prompts")
        session.watch(self, self._refresh)

    def _prompts(self, *, answerable: bool) -> list[Prompt]:
        awaited = (prompt for prompt in self._session.view.prompts if not prompt.optional and not prompt.briefing)
        plain = (prompt for prompt in awaited if not is_side_by_side(self._session, prompt))
        chosen = (prompt for prompt in plain if self._is_answerable(prompt) == answerable)
        return sorted(chosen, key=lambda prompt: not prompt.actions)

    def _is_answerable(self, prompt: Prompt) -> bool:
        return bool(prompt.actions or prompt.barred or (prompt.private and self._session.page.hand_over))

    def _is_owed(self, prompt: Prompt) -> bool:
        return self._session.is_player and self._session.seat in prompt.seats and not prompt.reported

    def _refresh(self) -> None:
        view = self._session.view
        awaited = [prompt for prompt in view.prompts if not prompt.optional]
        yours = any(map(self._is_owed, awaited))
        if view.verdict:
            self._heading.show(draw("campaign.verdict", view.verdict))
        else:
            self._heading.show(draw("campaign.your_move", yours) if self._session.is_player else "")
        set_look(self, "wa-yours", yours)
        self._others.show(draw("campaign.others", self._prompts(answerable=False), view.scene.banners))
        self._list_battles(awaited)

    def _list_battles(self, awaited: list[Prompt]) -> None:
        """A battle's forms are with its briefing, so the bar only leads there. A player's own stand out."""
        own = {prompt.briefing for prompt in awaited if self._is_owed(prompt)}
        battles = [
            (each.id, each.label, "wa-primary" if each.id in own else "wa-link")
            for each in sorted(self._session.view.briefings, key=lambda each: each.id not in own)
            if any(prompt.briefing == each.id for prompt in awaited)
        ]
        if battles != self._listed:
            self._listed = battles
            links = [button(label, partial(self._brief, id), look) for id, label, look in battles]
            self._battles.show(*([Html("Waiting for the result of:"), *links] if links else []))


def _standings(session: SeatSession) -> Widget:
    """The chart reads every round, so it waits for a score or the headline to change."""

    def content() -> str:
        standings, scene = session.view.standings, session.view.scene
        return draw("campaign.standings", standings, scene) + scores_chart(session.standings_by_round(), scene)

    def facts() -> object:
        scene = session.view.scene
        return session.view.standings, scene.banners, scene.headline, scene.target

    return Column(heading("Standings"), Live(session, content, facts=facts), look="wa-card")


class Recap(Row):
    """What changed last time. It goes once play resumes."""

    def __init__(self, session: SeatSession) -> None:
        recap, opened_on = session.recap(4), session.view
        close = button("Close", lambda: reveal(self, False), "wa-link")
        super().__init__(
            Html(draw("campaign.recap", recap) if recap else "", "wa-grow"), close, look="wa-card wa-recap wa-tight"
        )
        session.watch(self, lambda: reveal(self, recap and session.view is opened_on and session.view.step > 1))


def log_page(entries: Iterable[Entry]) -> Markup:
    return Markup().join(map(_drawn, entries))


@lru_cache(3 * LOG_PAGE)
def _drawn(entry: Entry) -> Markup:
    return draw("campaign.log", [entry])


class Log(Column):
    def __init__(self, session: SeatSession) -> None:
        self._session, self._most = session, LOG_PAGE
        self._earlier = button("Show earlier", self._show_earlier, "wa-link")
        self._entries = Live(session, self._content)
        super().__init__(
            heading("Log, newest first"), Column(self._entries, self._earlier, look="wa-log"), look="wa-card"
        )

    def _content(self) -> str:
        entries = self._session.log(self._most + 1)
        reveal(self._earlier, len(entries) > self._most)
        return log_page(entries[: self._most])

    def _show_earlier(self) -> None:
        self._most *= 3
        self._entries.refresh()
