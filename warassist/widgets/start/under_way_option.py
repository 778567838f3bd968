"""The line of the set-up form that leads to "Already under way", and the position that has been entered there."""

from collections.abc import Callable

from warassist.campaign.create import Opening
from warassist.campaign.files.set_up_draft import SetUpDraft
from warassist.mechanics.under_way.transcript import Transcript
from warassist.widgets.parts.basics import Column, Html, Row, button, reveal

_UNUSED = "Move a campaign in from paper, mid-season. Set its players, map and house rules first."
_USED = "The campaign will start from the position that you have entered."


class UnderWayOption(Column):
    def __init__(self, opened: Callable[[], object], edited: Callable[[], object]) -> None:
        self.transcript, self._players, self._edited = Transcript(), list[str](), edited
        self._discarded = Transcript()
        self._about, self._discard = Html(), button("", self._swap_with_discarded, "wa-link")
        head = Column(button("Already under way", opened), self._about, look="wa-option-head wa-leads-on")
        super().__init__(head, Row(self._discard), look="wa-option")
        self._show()

    def take_up(self, draft: SetUpDraft) -> None:
        self.transcript, self._players = draft.under_way, draft.under_way_players
        self._show()

    def add_to(self, draft: SetUpDraft) -> None:
        draft.under_way, draft.under_way_players = self.transcript, self._players

    def follow_names(self, opening: Opening) -> None:
        """Give a player who has been renamed since what was entered under their old name."""
        old, new = self._players, list(opening.state.players)
        names = {was: now for was, now in zip(old, new, strict=False) if was not in new and now not in old}
        self.transcript.rename_players(names, opening.under_way.tables, opening.state)
        self._players = new

    def closed(self, opening: Opening) -> None:
        """Note that the GM has left the page, perhaps with nothing entered."""
        if not self.transcript.is_filled_in(opening.under_way.tables):
            self.transcript = Transcript()
        self._show()

    def position(self, opening: Opening) -> Transcript:
        """Return what has been entered, for the players and the map that the form now has."""
        self.follow_names(opening)
        return self.transcript.fitted(opening.under_way.tables, opening.state)

    def _swap_with_discarded(self) -> None:
        kept = Transcript() if self.transcript.tables else self._discarded
        self.transcript, self._discarded = kept, self.transcript
        self._show()
        self._edited()

    def _show(self) -> None:
        self._about.show(_USED if self.transcript.tables else _UNUSED)
        self._discard.description = "Discard the position" if self.transcript.tables else "Bring the position back"
        reveal(self._discard, self.transcript.tables or self._discarded.tables)
