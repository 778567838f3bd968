"""The GM's start page: open a campaign, create one, or just use the calculators."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from warassist import rules as register
from warassist.campaign.shelf import SUFFIX, Shelf
from warassist.reports.pages import draw
from warassist.widgets.dashboard.new_campaign import NewCampaign
from warassist.widgets.kits import Topic
from warassist.widgets.panels import calculator
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Switcher, button, note

_TITLE = Markup('<div class="wa-title"><h1>warassist</h1><span>Map campaigns, without the paperwork</span></div>')


class StartPage(Column):
    def __init__(self, shelf: Shelf, open_campaign: Callable[[str], None], problem: str = "") -> None:
        self._shelf, self._open_campaign = shelf, open_campaign
        self._notice = Notice(draw("common.refusal", problem) if problem else "")
        tabs = {
            **({"Campaigns": self._campaigns} if shelf.names() else {}),
            "New campaign": self._new_campaign,
            "Calculators": lambda: Switcher({topic.value: partial(calculator, topic) for topic in Topic}, tabs=True),
        }
        super().__init__(Html(_TITLE), self._notice, Switcher(tabs, look="wa-card"), look="wa-slim")

    def _campaigns(self) -> Column:
        buttons = (button(name.removesuffix(SUFFIX), partial(self._open, name)) for name in self._shelf.names())
        return Column(Row(*buttons), note(f"Most recently played first. They are kept in {self._shelf.folder}."))

    def _new_campaign(self) -> Switcher:
        rule_sets = map(register.rule_set, register.PLAYABLE)
        return Switcher(
            {rules.rulebook.title: partial(NewCampaign, rules, self._shelf, self._open) for rules in rule_sets}
        )

    def _open(self, name: str) -> None:
        with self._notice.catching():
            self._open_campaign(name)
