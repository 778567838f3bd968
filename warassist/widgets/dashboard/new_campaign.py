"""The new-campaign form, generated from what a rule set asks for."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from warassist.board import Board, sample_map
from warassist.campaign import found
from warassist.campaign.legacy import Legacy
from warassist.campaign.shelf import SUFFIX, Shelf, unshared
from warassist.engine.prompts import Blank, Kind
from warassist.engine.ruleset import RuleSet
from warassist.engine.upkeep import find_list, prefilled
from warassist.engine.words import listed
from warassist.errors import CampaignFileError
from warassist.store import Journal
from warassist.widgets.dashboard.entrants import Entrants
from warassist.widgets.parts.basics import Column, Notice, Row, button, heading, note, reveal, toggle
from warassist.widgets.parts.fields import Fields


class NewCampaign(Column):
    def __init__(
        self, rules: RuleSet[Any], shelf: Shelf, created: Callable[[str], None], board: Board | None = None
    ) -> None:
        self._rules, self._shelf, self._created, self._board = rules, shelf, created, board
        self._legacy: Legacy | None = None
        self._title = Fields([Blank("title", "Campaign name", Kind.TEXT, default=self._unused_title())])
        self._earlier, self._same_map = Column(), toggle("")
        follow = button("Follow on from an earlier campaign", self._list_earlier, "wa-link")
        reveal(follow, shelf.names())
        self._players = Entrants(rules)
        self._house_rules, self._notice = Column(), Notice()
        self._house_fields: Fields | None = None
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
        return next(title for title in titles if not self._shelf.has(title))

    def _list_earlier(self) -> None:
        titles = {name: title for name in self._shelf.names() if (title := self._title_under_these_rules(name))}
        labels = {name: name.removesuffix(SUFFIX) for name in titles} | unshared(titles)
        if buttons := [button(label, partial(self._follow, name)) for name, label in labels.items()]:
            self._legacy = None
            self._earlier.show(Row(*buttons))
        else:
            self._earlier.show(note(f"There is no earlier {self._rules.rulebook.title} campaign in this folder."))

    def _title_under_these_rules(self, name: str) -> str | None:
        with suppress(CampaignFileError), closing(Journal.open(self._shelf.folder / name)) as journal:
            return journal.charter.title if journal.charter.rules == self._rules.name else None
        return None

    def _follow(self, name: str) -> None:
        with self._notice.catching():
            legacy = Legacy.read(self._shelf.folder / name)
            self._players.enter(list(legacy.players.values())[: self._rules.player_counts[-1]])
            self._legacy = legacy
            self._show_house_rules()
            lists = (find_list(self._rules, each).title.lower() for each in legacy.lists)
            carried = note(f"Carried over from {legacy.title}: the {listed(['players', 'house rules', *lists])}.")
            which = "Start from its final map" if legacy.owners else "Play on its map"
            self._same_map = toggle(f"{which}, not the one above", bool(legacy.owners))
            self._earlier.show(carried, Row(self._same_map, button("Start afresh", self._start_afresh, "wa-link")))

    def _start_afresh(self) -> None:
        self._legacy, self._house_fields = None, None
        self._earlier.show()
        self._house_rules.show()
        reveal(self._defaults, True)

    def _show_house_rules(self) -> None:
        carried = self._legacy.house_rules if self._legacy else {}
        self._house_fields = Fields([prefilled(blank, carried) for blank in self._rules.house_rule_blanks])
        self._house_fields.add_class("wa-roomy")
        self._house_rules.show(heading("House rules"), self._house_fields)
        reveal(self._defaults, False)

    def _create(self) -> None:
        with self._notice.catching():
            title = self._title.values()["title"]
            house_rules = self._house_fields.values() if self._house_fields else {}
            # The form shows the players as they were carried over, and what it shows now is what counts.
            after = self._legacy and replace(self._legacy, players={})
            board = None if after and self._same_map.value else self._board or sample_map(self._rules.name)
            players, path = self._players.values(), self._shelf.unused_path(title)
            journal = found(self._rules, players, title=title, board=board, house_rules=house_rules, after=after)
            with closing(journal):
                journal.save_as(path)
            self._created(path.name)
