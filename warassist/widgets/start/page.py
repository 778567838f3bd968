"""The GM's start page: open a campaign, create one on a map of any kind, or just use the calculators."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from warassist import rules as register
from warassist.board.map_file import MapFile
from warassist.campaign.files.folder import CampaignFolder, Editing
from warassist.mechanics.ruleset import RuleSet
from warassist.render.pages import draw
from warassist.store.paths import SUFFIX
from warassist.widgets.kits import Topic, calculator
from warassist.widgets.parts.basics import Column, Html, Notice, Row, Switcher, anchor, button, note, reveal
from warassist.widgets.start.map_choice import MapChoice
from warassist.widgets.start.new_campaign import NewCampaign

_TITLE = Markup('<div class="wa-title"><h1>warassist</h1><span>Map campaigns, without the paperwork</span></div>')
_NEW = "New campaign"


class StartPage(Column):
    def __init__(
        self, campaign_folder: CampaignFolder, open_campaign: Callable[[str], None], problem: str = ""
    ) -> None:
        self._campaign_folder, self._open_campaign = campaign_folder, open_campaign
        self._notice = Notice(draw("common.refusal", problem) if problem else "")
        self._choices: dict[str, MapChoice] = {}
        tabs = {
            **({"Campaigns": self._campaigns} if campaign_folder.names() else {}),
            _NEW: self._new_campaign,
            "Calculators": lambda: Switcher({topic.value: partial(calculator, topic) for topic in Topic}, tabs=True),
            "Backups": self._backups,
        }
        self._tabs = Switcher(tabs, look="wa-card")
        self._top = anchor()
        self._front = Column(self._top, Html(_TITLE), self._notice, self._tabs, look="wa-slim")
        super().__init__(self._front)
        if editing := campaign_folder.editing():
            campaign_folder.set_editing(None)
            with self._notice.catching():
                self._edit(register.rule_set(editing.rules), campaign_folder.folder / editing.name)

    def _campaigns(self) -> Column:
        buttons = (
            button(name.removesuffix(SUFFIX), partial(self._open, name)) for name in self._campaign_folder.names()
        )
        return Column(
            Row(*buttons), note(f"Most recently played first. They are kept in {self._campaign_folder.folder}.")
        )

    def _new_campaign(self) -> Switcher:
        rule_sets = map(register.rule_set, register.NAMES)
        self._rule_sets = Switcher({rules.rulebook.title: partial(self._form, rules) for rules in rule_sets})
        return self._rule_sets

    def _form(self, rules: RuleSet[Any]) -> Column:
        form = NewCampaign(rules, self._campaign_folder, self._open)
        self._choices[rules.name] = MapChoice(rules, self._campaign_folder, form.use, partial(self._edit, rules))
        return Column(self._choices[rules.name], form)

    def _backups(self) -> Column:
        from warassist.widgets.start.backups import BringBack

        return BringBack(self._campaign_folder, self._open)

    def _open(self, name: str) -> None:
        with self._notice.catching():
            self._campaign_folder.set_editing(None)
            # The campaign would otherwise open as far down the page as the button that created it.
            self._top.focus()
            self._open_campaign(name)

    def _edit(self, rules: RuleSet[Any], original: MapFile | Path) -> None:
        """The form stays behind the editor, with whatever has been typed into it."""
        # The editor needs shapely, which no page in play should have to load.
        from warassist.mapmaking.draft import Draft
        from warassist.widgets.editor.page import MapEditor

        is_new = isinstance(original, MapFile)
        draft = Draft.of(original, self._campaign_folder.folder) if isinstance(original, MapFile) else Draft(original)

        def leave(use: bool) -> None:
            self._campaign_folder.set_editing(None)
            self.show(self._front)
            reveal(self._front, True)
            self._tabs.choice.value = _NEW
            self._rule_sets.choice.value = rules.rulebook.title
            if is_new and not (use or draft.can_undo or draft.can_redo):
                draft.path.unlink(missing_ok=True)
            choice = self._choices[rules.name]
            choice.list_saved()
            if use or choice.shows(draft.path):
                choice.use_saved(draft.path)

        self.show(self._front, MapEditor(draft, rules, leave))
        reveal(self._front, False)
        self._campaign_folder.set_editing(Editing(draft.path.name, rules.name))
