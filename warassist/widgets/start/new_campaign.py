"""The new-campaign form, generated from what a rule set asks for."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from warassist.board import Board, sample_map
from warassist.campaign import create_journal
from warassist.campaign.carry_over import CarryOver
from warassist.campaign.files.folder import CampaignFolder, unshared
from warassist.engine.prompts import FormField, Kind, prefilled
from warassist.engine.words import listed
from warassist.errors import CampaignFileError
from warassist.mechanics.list_commands import find_list
from warassist.mechanics.ruleset import RuleSet
from warassist.store import Journal
from warassist.store.paths import SUFFIX
from warassist.widgets.parts.basics import Column, Notice, Row, button, heading, note, reveal, toggle
from warassist.widgets.parts.fields import Inputs
from warassist.widgets.start.entrants import Entrants


class NewCampaign(Column):
    def __init__(
        self,
        rules: RuleSet[Any],
        campaign_folder: CampaignFolder,
        created: Callable[[str], None],
        board: Board | None = None,
    ) -> None:
        self._rules, self._campaign_folder, self._created, self._board = rules, campaign_folder, created, board
        self._carry_over: CarryOver | None = None
        self._title = Inputs([FormField("title", "Campaign name", Kind.TEXT, default=self._unused_title())])
        self._earlier, self._same_map = Column(), toggle("")
        follow = button("Follow on from an earlier campaign", self._list_earlier, "wa-link")
        reveal(follow, campaign_folder.names())
        self._players = Entrants(rules)
        self._house_rules, self._notice = Column(), Notice()
        self._house_inputs: Inputs | None = None
        self._defaults = Row(note("House rules: the usual ones."), button("change", self._show_house_rules, "wa-link"))
        super().__init__(
            self._title,
            Row(follow),
            self._earlier,
            heading("Players"),
            self._players,
            self._defaults,
            self._house_rules,
            self._notice,
            Row(button("Create the campaign", self._create, "wa-primary")),
        )

    def use(self, board: Board, players: int | None = None) -> None:
        """Play on another map. `players` is the number that it was made for."""
        self._board, self._same_map.value = board, False
        if players:
            self._players.fit(players)

    def _unused_title(self) -> str:
        usual = f"Our {self._rules.rulebook.title} campaign"
        titles = (f"{usual} {number}" if number > 1 else usual for number in count(1))
        return next(title for title in titles if not self._campaign_folder.has(title))

    def _list_earlier(self) -> None:
        titles = {
            name: title for name in self._campaign_folder.names() if (title := self._title_under_these_rules(name))
        }
        labels = {name: name.removesuffix(SUFFIX) for name in titles} | unshared(titles)
        if buttons := [button(label, partial(self._follow, name)) for name, label in labels.items()]:
            self._carry_over = None
            self._earlier.show(Row(*buttons))
        else:
            self._earlier.show(note(f"There is no earlier {self._rules.rulebook.title} campaign in this folder."))

    def _title_under_these_rules(self, name: str) -> str | None:
        with suppress(CampaignFileError), closing(Journal.open(self._campaign_folder.folder / name)) as journal:
            return journal.header.title if journal.header.rules == self._rules.name else None
        return None

    def _follow(self, name: str) -> None:
        with self._notice.catching():
            carry_over = CarryOver.read(self._campaign_folder.folder / name)
            self._players.enter(list(carry_over.players.values())[: self._rules.player_counts[-1]])
            self._carry_over = carry_over
            self._show_house_rules()
            lists = (find_list(self._rules, each).title.lower() for each in carry_over.lists)
            carried = note(f"Carried over from {carry_over.title}: the {listed(['players', 'house rules', *lists])}.")
            which = "Start from its final map" if carry_over.owners else "Play on its map"
            self._same_map = toggle(f"{which}, not the one above", bool(carry_over.owners))
            self._earlier.show(carried, Row(self._same_map, button("Start afresh", self._start_afresh, "wa-link")))

    def _start_afresh(self) -> None:
        self._carry_over, self._house_inputs = None, None
        self._earlier.show()
        self._house_rules.show()
        reveal(self._defaults, True)

    def _show_house_rules(self) -> None:
        carried = self._carry_over.house_rules if self._carry_over else {}
        self._house_inputs = Inputs([prefilled(field, carried) for field in self._rules.house_rules.form_fields()])
        self._house_inputs.add_class("wa-roomy")
        self._house_rules.show(heading("House rules"), self._house_inputs)
        reveal(self._defaults, False)

    def _create(self) -> None:
        with self._notice.catching():
            title = self._title.values()["title"]
            house_rules = self._house_inputs.values() if self._house_inputs else {}
            # The form shows the players as they were carried over, and what it shows now is what counts.
            after = self._carry_over and replace(self._carry_over, players={})
            board = None if after and self._same_map.value else self._board or sample_map(self._rules.name)
            players, path = self._players.values(), self._campaign_folder.unused_path(title)
            journal = create_journal(
                self._rules, players, title=title, board=board, house_rules=house_rules, after=after
            )
            with closing(journal):
                journal.save_as(path)
            self._created(path.name)
