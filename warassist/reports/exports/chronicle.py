"""A campaign's past and present, as one seat has seen them. Every export is made from this."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from warassist.campaign import Door, View
from warassist.campaign.view import lines_seen_by
from warassist.engine.log import Line
from warassist.engine.seats import PUBLIC, seat_name
from warassist.errors import BadInput
from warassist.store import Play


class Chronicle:
    def __init__(self, door: Door, seat: str, round: int | None = None) -> None:
        """With a `round`, the story stops at that round's last step."""
        self._door, self._round = door, round
        self.seat = door.viewer(seat)
        self.rulebook = door.rules.rulebook

    def public(self) -> "Chronicle":
        return Chronicle(self._door, PUBLIC, self._round)

    @property
    def privacy(self) -> str:
        """What to write on a document that may hold secrets."""
        return "" if self.seat == PUBLIC else f"As seen by {seat_name(self.seat)}"

    @cached_property
    def view(self) -> View:
        if self._round is None or self._round == self._all_plays[-1].round:
            return self._door.view(self.seat)
        return self.view_at(self.plays[-1])

    @cached_property
    def plays(self) -> list[Play]:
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

    def view_at(self, play: Play) -> View:
        return self._door.view_at(self.seat, play.id)

    def lines(self, play: Play) -> Sequence[Line]:
        return lines_seen_by(self.seat, self._door.journal.lines(play.id))

    def battles(self) -> list[dict[str, Any]]:
        return self._door.journal.records("battle")

    @cached_property
    def _all_plays(self) -> list[Play]:
        return self._door.plays(self.seat)
