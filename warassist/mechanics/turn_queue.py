"""Rounds in which each player makes one move, in a rolled order."""

from collections.abc import Sequence

from warassist.engine.commands import Refusal
from warassist.engine.rolls import DiceSource
from warassist.mechanics.turn_order import Contender, TurnOrderState


class TurnQueueState(TurnOrderState):
    """A campaign of one move each per round. A leaver is skipped, and a newcomer moves from the next round on."""

    moved: list[str] = []
    """Those who have made this round's move. The command that is a move adds its player."""

    @property
    def to_move(self) -> str | None:
        """The player whose turn it is, or None once everyone has moved."""
        return next((name for name in self.in_order if name not in self.moved), None)

    def out_of_turn(self, player: str, clause: str) -> Refusal | None:
        """Refuse a player unless it is their turn."""
        if (refusal := self.not_playing(player)) or player == self.to_move:
            return refusal
        return Refusal(f"It is {self.to_move}'s turn." if self.to_move else "Everyone has moved this round.", clause)

    def start_round(self, contenders: Sequence[Contender], dice: DiceSource, purpose: str = "initiative") -> None:
        super().start_round(contenders, dice, purpose)
        self.moved = []
