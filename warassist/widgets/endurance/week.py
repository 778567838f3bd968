"""The Week tab: who owes what, how the battles stand, and the post to send out."""

from dataclasses import replace
from functools import partial

import ipywidgets as w
from markupsafe import Markup

from warassist.engine.prompts import Prompt
from warassist.engine.seats import GM
from warassist.reports.exports.bulletin import messages
from warassist.reports.pages import draw
from warassist.rules.endurance.cards import OpenNote
from warassist.rules.endurance.reports import EnterReports, Report
from warassist.widgets.endurance.details import details
from warassist.widgets.endurance.outlook import outlook
from warassist.widgets.endurance.posts import Post, private_note, reminder, weekly_post
from warassist.widgets.endurance.reports import REPORT_FORMS
from warassist.widgets.parts.actions import Sender
from warassist.widgets.parts.basics import Column, Row, Segments, Switcher, button, on_change, reveal, toggle
from warassist.widgets.parts.cards import Cards, offer_card
from warassist.widgets.parts.desk import Desk
from warassist.widgets.parts.live import Live


def week_tab(desk: Desk) -> w.Widget:
    return Switcher({"Checklist": partial(Checklist, desk), "Weekly post": partial(WeeklyPost, desk)})


def _copyable(post: Post, *, markdown: bool = True, label: str = "Copy") -> Markup:
    text = post.written(markdown=markdown)
    parts = messages(text) if markdown else [text]
    labels = (
        [f"{label}, part {number} of {len(parts)}" for number in range(1, len(parts) + 1)] if parts[1:] else [label]
    )
    return Markup().join(map(partial(draw, "downloads.copyable"), parts, labels))


class Checklist(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        super().__init__(
            Live(desk, lambda: draw("endurance.checklist", details(desk.view), desk.view.scene.banners)),
            Cards(desk, self._reports, lambda prompt: offer_card(desk, prompt, REPORT_FORMS)),
            Live(desk, lambda: outlook(desk.view)),
            Live(desk, lambda: draw("endurance.battles", details(desk.view), desk.view.scene.banners)),
            Live(desk, lambda: draw("endurance.secrets", details(desk.view))),
            Live(desk, self._reminder),
        )

    def _reports(self) -> list[Prompt]:
        """What this seat can do about each report that is owed; and for the GM, the paired form of each battle."""
        cards = []
        for prompt in self._desk.view.prompts:
            verb = prompt.actions[0].verb if prompt.actions and prompt.briefing else None
            if verb == Report.verb and not prompt.optional:
                cards.append(replace(prompt, text=f"{prompt.seats[0]}, at {prompt.briefing}"))
            elif verb == EnterReports.verb:
                cards.append(replace(prompt, actions=prompt.actions[:2]))
        return cards

    def _reminder(self) -> str:
        post = reminder(self._desk.view) if self._desk.is_gm else None
        return draw("common.heading", "Reminder") + _copyable(post, label="Copy the reminder") if post else ""


class WeeklyPost(Column):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._style = Segments({True: "For Discord", False: "For email"})
        self._results = toggle("With the last results", not details(desk.view).news.moves)
        post, notes = Live(desk, self._post), Live(desk, self._notes)
        sender = Sender(desk)
        self._openers = {
            side: button(f"Open the note for {side}", partial(sender.dispatch, {"do": OpenNote.verb, "side": side}))
            for side in details(desk.view).sides
        }
        super().__init__(Row(self._style, self._results), post, notes, Row(*self._openers.values()), sender)
        on_change(post.refresh, self._style, self._results)
        on_change(notes.refresh, self._style)
        desk.watch(self, self._refresh)

    def _post(self) -> str:
        view = self._desk.view
        now = details(view)
        post = weekly_post(view, with_results=self._results.value or now.news.results_week == now.week)
        return _copyable(post, markdown=self._style.value, label="Copy the post")

    def _notes(self) -> str:
        view = self._desk.view
        notes = {
            side: _copyable(private_note(view, side), markdown=self._style.value, label=f"Copy the note for {side}")
            for side in details(view).hands
        }
        return draw("endurance.notes", notes, bool(self._closed()))

    def _closed(self) -> list[str]:
        """The sides whose notes the GM has yet to open."""
        view = self._desk.view
        may_open = self._desk.seat == GM and not view.over
        return [side for side in details(view).sides if may_open and side not in details(view).hands]

    def _refresh(self) -> None:
        for side, opener in self._openers.items():
            reveal(opener, side in self._closed())
