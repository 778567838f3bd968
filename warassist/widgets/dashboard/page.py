"""A campaign's page: header, prompts, map, tabs, standings and log."""

import secrets
from collections.abc import Callable
from functools import partial

from ipywidgets import Widget

from warassist.engine.prompts import Prompt
from warassist.engine.seats import GM, seat_name
from warassist.engine.words import sentence
from warassist.reports.charts import scores_chart
from warassist.reports.pages import draw
from warassist.widgets.dashboard.board_panel import BoardPanel
from warassist.widgets.dashboard.tabs import side_tabs
from warassist.widgets.dashboard.turn import TurnTab
from warassist.widgets.kits import kit
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Switcher, button, heading, reveal
from warassist.widgets.parts.cards import Cards, waiting_card
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live

LOG_PAGE = 20


class Dashboard(Column):
    def __init__(self, desk: Desk, leave: Callable[[], object] | None = None, *, recap: bool = True) -> None:
        self._desk, self._kit = desk, kit(desk.view.rules)
        self.board = BoardPanel(desk)
        self._turn = TurnTab(desk, self._kit.forms)
        self.tabs = Switcher({"Turn": lambda: self._turn, **side_tabs(desk)}, tabs=True, look="wa-card wa-side")
        if desk.seat in desk.door.players and desk.door.rules.hidden_armies and not desk.view.briefings:
            self.tabs.choice.value = "Armies"
        verdict = Live(desk, lambda: draw("campaign.verdict", desk.view.verdict) if desk.view.verdict else "")
        cards = Cards(desk, self._awaited, lambda prompt: waiting_card(desk, prompt, self._kit.forms))
        self._battles = Row()
        self._listed: dict[str, str] = {}
        super().__init__(
            Header(desk, leave),
            *([Recap(desk)] if recap else []),
            Column(verdict, cards, self._battles, look="wa-card wa-prompts"),
            Column(self.board, self.tabs, self._standings(), Log(desk), look="wa-spread"),
        )
        desk.watch(self, self._list_battles)

    def _awaited(self) -> list[Prompt]:
        awaited = (prompt for prompt in self._desk.view.prompts if not prompt.optional and not prompt.briefing)
        return sorted(awaited, key=lambda prompt: not prompt.actions)

    def _list_battles(self) -> None:
        """A battle's forms are with its briefing, so the bar only leads there."""
        view = self._desk.view
        awaited = {prompt.briefing for prompt in view.prompts if not prompt.optional}
        battles = {each.id: each.label for each in view.briefings if each.id in awaited}
        if battles != self._listed:
            self._listed = battles
            links = [button(label, partial(self._brief, id), "wa-link") for id, label in battles.items()]
            self._battles.show(*([Html("Waiting for the result of:"), *links] if links else []))

    def _brief(self, briefing: str) -> None:
        self.tabs.choice.value, self._turn.battle.value = "Turn", briefing
        self._turn.anchor.focus()

    def _standings(self) -> Widget:
        def content() -> str:
            view, scene = self._desk.view, self._desk.view.scene
            table = draw("campaign.standings", view.standings, scene)
            return table + scores_chart(self._desk.door.standings_by_round(), scene)

        return Column(heading("Standings"), Live(self._desk, content), look="wa-card")


class Header(Column):
    def __init__(self, desk: Desk, leave: Callable[[], object] | None) -> None:
        self._desk = desk
        self._asking, self._notice = Row(look="wa-card"), Notice()
        desk.complain = self._notice.explain
        self._undo = button("Undo", self._ask)
        title = Live(desk, lambda: draw("campaign.title", desk.view, desk.door.rules.rulebook.title), "wa-grow wa-name")
        seat = Html("GM" if desk.seat == GM else sentence(seat_name(desk.seat)), "wa-quiet wa-seat")
        controls = [self._undo, *([button("Start page", leave)] if leave else [])]
        reveal(self._undo, desk.is_gm)
        if desk.hand_over and desk.seat == GM:
            controls.insert(0, button("Hand over…", self._offer_seats))
        elif desk.hand_over:
            controls.append(button("Hide my army", partial(desk.hand_over, GM), "wa-on"))
        super().__init__(Row(title, Row(seat, *controls)), self._asking, self._notice)
        desk.watch(self, self._refresh)

    def _refresh(self) -> None:
        self._undo.disabled = not self._desk.view.undoable
        self._asking.show()
        self._notice.show()

    def _offer_seats(self) -> None:
        if hand_over := self._desk.hand_over:
            seats = (button(player, partial(hand_over, player)) for player in self._desk.door.players)
            self._asking.show(
                Html("Show the army of", "wa-quiet"), *seats, button("Cancel", self._asking.show, "wa-link")
            )

    def _ask(self) -> None:
        if undoable := self._desk.view.undoable:
            warning = "It revealed something sealed, which cannot be unseen." if undoable.reveals else ""
            text = draw("common.note", f"Undo this? {undoable.summary} Any dice stay as they fell.")
            self._asking.show(
                Html(text + draw("common.note", warning, None, "warning"), "wa-grow"),
                button("Undo it", partial(self._confirm, secrets.token_hex(12)), "wa-primary"),
                button("Keep it", self._asking.show),
            )

    def _confirm(self, token: str) -> None:
        with self._notice.catching():
            self._desk.undo(token)


class Recap(Row):
    """What changed last time. It goes once play resumes."""

    def __init__(self, desk: Desk) -> None:
        recap, opened_on = desk.door.recap(desk.seat, 4), desk.view
        close = button("Close", lambda: reveal(self, False), "wa-link")
        super().__init__(
            Html(draw("campaign.recap", recap) if recap else "", "wa-grow"), close, look="wa-card wa-recap wa-tight"
        )
        desk.watch(self, lambda: reveal(self, recap and desk.view is opened_on and desk.view.step > 1))


class Log(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._most = desk, LOG_PAGE
        self._earlier = button("Show earlier", self._show_earlier, "wa-link")
        self._entries = Live(desk, self._content)
        super().__init__(
            heading("Log, newest first"), Column(self._entries, self._earlier, look="wa-log"), look="wa-card"
        )

    def _content(self) -> str:
        entries = self._desk.door.log(self._desk.seat, self._most + 1)
        reveal(self._earlier, len(entries) > self._most)
        return draw("campaign.log", entries[: self._most])

    def _show_earlier(self) -> None:
        self._most *= 3
        self._entries.refresh()
