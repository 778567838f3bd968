"""The state of a campaign under a house rule set, which is that of club rules with a little more."""

from collections.abc import Mapping
from typing import Any, Self

from warassist.api.house.book import HouseBook
from warassist.api.house.frame import BATTLE
from warassist.board import Board
from warassist.engine.fields import Words
from warassist.mechanics.state import Entrant
from warassist.rules.club import state as club
from warassist.rules.club.file.document import ONLY_PHASE


class Settler(Entrant):
    home: Words = ""
    """Left out, it is the free place that is farthest from everyone."""


class Player(Settler, club.Player):
    pass


def _to_club_state(saved: dict[str, Any]) -> None:
    """Migrate version 1, which had a queue of those still to move, and each battle's two players by its place."""
    queue, players = saved.pop("queue"), saved["players"]
    for name, player in players.items():
        player["side"] = name
    saved["battles"] = [
        {
            "place": place,
            "at": place,
            "kind": BATTLE,
            "camps": [[{"name": name}] for name in sides],
            "defended": True,
            "key": f"{saved['round']} battle of {sides[0]} 1",
            "status": "ready",
        }
        for place, sides in saved["battles"].items()
    ]
    saved.update(
        sides=list(players),
        homes={name: player["home"] for name, player in players.items() if not player["out"]},
        phase=ONLY_PHASE,
        moment=club.Moment.ORDERS if queue else club.Moment.BATTLES,
        to_act=queue,
        budgets=dict.fromkeys(queue, 1),
    )


class War(club.War):
    migrations = {2: _to_club_state}

    players: dict[str, Player]  # type: ignore[assignment]
    clauses: dict[str, str] = {}
    """The `HouseBook.wording` that the latest step was taken under."""

    @classmethod
    def restored(cls, saved: Mapping[str, Any], rules: Any, board: Board) -> Self:
        """The rules that the campaign is opened with are in force, whichever it was saved under."""
        return super().restored({**saved, "text": rules.club.text, "clauses": rules.rulebook.wording}, rules, board)

    @property
    def rulebook(self) -> HouseBook:
        """The club's clauses, each with its function."""
        assert isinstance(self.rules.rulebook, HouseBook)
        return self.rules.rulebook
