"""The new-campaign form, generated from what a rule set asks for."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from warassist.board import Board
from warassist.campaign import found
from warassist.campaign.shelf import Shelf
from warassist.engine.prompts import Blank, Kind, choose
from warassist.engine.ruleset import RuleSet
from warassist.engine.state import PALETTE
from warassist.widgets.parts.basics import Column, Notice, Row, button, heading, note, reveal
from warassist.widgets.parts.fields import Fields, Repeated

_USUAL_PLAYERS = 4


class NewCampaign(Column):
    def __init__(
        self, rules: RuleSet[Any], shelf: Shelf, created: Callable[[str], None], board: Board | None = None
    ) -> None:
        self._board = board
        self._rules, self._shelf, self._created = rules, shelf, created
        self._title = Fields(
            [Blank("title", "Campaign name", Kind.TEXT, default=f"Our {rules.rulebook.title} campaign")]
        )
        blanks = (Blank("name", "Player", Kind.TEXT), choose("colour", "Colour", list(PALETTE)), *rules.entrant_blanks)
        counts = rules.player_counts
        self._players = Repeated(
            blanks, "Add a player", fresh=_next_colour, start=max(counts[0], _USUAL_PLAYERS), most=counts[-1]
        )
        self._house_rules, self._notice = Column(), Notice()
        self._house_fields: Fields | None = None
        self._defaults = Row(note("House rules: the usual ones."), button("change", self._change, "wa-link"))
        super().__init__(
            self._title,
            heading("Players"),
            self._players,
            self._defaults,
            self._house_rules,
            self._notice,
            Row(button("Create the campaign", self._create, "wa-primary")),
        )

    def use(self, board: Board, players: int | None = None) -> None:
        self._board = board

    def _change(self) -> None:
        self._house_fields = Fields(self._rules.house_rule_blanks)
        self._house_fields.add_class("wa-roomy")
        self._house_rules.show(heading("House rules"), self._house_fields)
        reveal(self._defaults, False)

    def _create(self) -> None:
        with self._notice.catching():
            title = self._title.values()["title"]
            house_rules = self._house_fields.values() if self._house_fields else {}
            path = self._shelf.unused_path(title)
            found(self._rules, self._players.values(), title=title, board=self._board, house_rules=house_rules).save_as(
                path
            )
            self._created(path.name)


def _next_colour(players: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    colour = next(name for name in PALETTE if all(name != each["colour"] for each in players))
    return {"name": colour, "colour": colour}
