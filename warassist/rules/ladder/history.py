"""The history of each hex: its battles and its changes of owner."""

import datetime

from warassist.engine.fields import Model
from warassist.rules.ladder.battle.state import FirstPlace
from warassist.rules.ladder.calculators.dates import short_date


class HexEvent(Model):
    """A battle for a hex, or with no `attacker`, a change of owner that the GM made."""

    date: datetime.date
    holder: str | None
    """Who had the hex before."""
    owner: str | None
    """Who had it after."""
    attacker: str | None = None
    remnant: str | None = None
    outcome: FirstPlace | None = None
    played: bool = False

    @property
    def changed_hands(self) -> bool:
        return self.holder != self.owner

    def __str__(self) -> str:
        return f"{short_date(self.date)}: {self._in_words()}."

    def _in_words(self) -> str:
        if not self.attacker:
            return f"passed from {self.holder or 'nobody'} to {self.owner or 'nobody'} without a battle"
        how = "" if self.played else ", with no game played"
        if self.outcome is FirstPlace.REMNANT:
            return f"{self.remnant}'s remnant regained it from {self.holder}, as {self.attacker} attacked"
        if self.played and self.remnant:
            fate = "survived" if self.outcome and self.outcome.has_first("remnant") else "was wiped out"
            how = f", and {self.remnant}'s remnant {fate}"
        if self.changed_hands:
            return f"{self.attacker} took it from {self.holder}{how}"
        beaten = self.outcome in (FirstPlace.DEFENDER, FirstPlace.DEFENDER_REMNANT)
        return f"{self.holder} {'beat off' if beaten else 'drew with'} {self.attacker}{how}"
