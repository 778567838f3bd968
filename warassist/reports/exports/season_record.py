"""A campaign's past and present, as one seat has seen them. Every export is made from this."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from warassist.campaign import OpenCampaign, View
from warassist.campaign.view import lines_seen_by
from warassist.engine.log import Line
from warassist.engine.seats import PUBLIC, seat_name
from warassist.errors import BadInput
from warassist.store import SavedStep


class SeasonRecord:
    def __init__(self, campaign: OpenCampaign, seat: str, round: int | None = None) -> None:
        """With a `round`, the story stops at that round's last step."""
        self._opened, self._round = campaign, round
        self.seat = campaign.viewer(seat)
        self.rulebook = campaign.rules.rulebook

    def public(self) -> "SeasonRecord":
        return SeasonRecord(self._opened, PUBLIC, self._round)

    @property
    def privacy(self) -> str:
        """What to write on a document that may hold secrets."""
        return "" if self.seat == PUBLIC else f"As seen by {seat_name(self.seat)}"

    @cached_property
    def view(self) -> View:
        if self._round is None or self._round == self._all_plays[-1].round:
            return self._opened.view(self.seat)
        return self.view_at(self.plays[-1])

    @cached_property
    def plays(self) -> list[SavedStep]:
        """Oldest first."""
        plays = self._all_plays
        if self._round is None:
            return plays
        if all(play.round != self._round for play in plays):
            raise BadInput(f"There is no round {self._round} in the log. The latest is round {plays[-1].round}.")
        return [play for play in plays if play.round <= self._round]

    @cached_property
    def rounds(self) -> dict[int, View]:
        """Each as it ended, or as it stands."""
        last_plays = {play.round: play for play in self.plays}
        return {round: self.view_at(play) for round, play in last_plays.items()}

    def view_at(self, play: SavedStep) -> View:
        return self._opened.view_at(self.seat, play.id)

    def lines(self, play: SavedStep) -> Sequence[Line]:
        return lines_seen_by(self.seat, self._opened.journal.lines(play.id))

    def battles(self) -> list[dict[str, Any]]:
        return self._opened.journal.records("battle")

    @cached_property
    def _all_plays(self) -> list[SavedStep]:
        return self._opened.plays(self.seat)
