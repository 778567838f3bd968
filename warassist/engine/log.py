"""What a step leaves behind besides the new state."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from warassist.engine.rolls import Cup
from warassist.engine.seats import Audience


class Tone(StrEnum):
    PLAIN = "plain"
    NEWS = "news"
    """Worth repeating in a recap."""
    WARNING = "warning"
    DICE = "dice"
    GM = "gm"


@dataclass(frozen=True)
class Line:
    text: str
    clause: str | None = None
    tone: Tone = Tone.PLAIN
    audience: Audience = None


@dataclass(frozen=True)
class Record:
    """A public fact kept as a row for later tables, such as a battle that has been settled."""

    kind: str
    facts: dict[str, Any]


@dataclass
class Step:
    """Handed to a command as it is applied: the dice to roll, and the log to write."""

    dice: Cup
    lines: list[Line] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    outlook: list[Line] = field(default_factory=list)
    """What will follow later, as things stand. A preview shows it, and the log does not."""
    reveals: bool = False
    """Set when a secret is disclosed, so that an undo can warn of it."""

    def say(self, text: str, clause: str | None, tone: Tone = Tone.PLAIN, audience: Audience = None) -> None:
        self.lines.append(Line(text, clause, tone, audience))

    def announce(self, text: str, clause: str) -> None:
        self.say(text, clause, Tone.NEWS)
