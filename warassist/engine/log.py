"""What a step leaves behind besides the new state."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from warassist.engine.rolls import DiceSource, RollsNeeded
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

    dice: DiceSource
    lines: list[Line] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    outlook: list[Line] = field(default_factory=list)
    """What will follow later, as things stand. A preview shows it, and the log does not."""
    disclosed_at: int | None = None
    """How many lines had been written when the step first came to depend on a secret."""

    @property
    def reveals(self) -> bool:
        return self.disclosed_at is not None

    def disclose(self) -> None:
        """Call before anything that depends on another seat's secret. A preview stops here, and an undo warns."""
        if self.disclosed_at is None:
            self.disclosed_at = len(self.lines)

    def foreseeable(self) -> list[Line]:
        """What may be shown of a step that has not been taken."""
        if self.reveals:
            return [*self.lines[: self.disclosed_at], Line("Then something secret is revealed.", None, Tone.DICE)]
        return [*self.lines, *self.outlook]

    def foresee(self, later: Callable[["Step"], object]) -> None:
        """Put in the outlook what `later` would log, after its headline. It must work on a draft."""
        trial = Step(DiceSource(seed=None))
        with suppress(RollsNeeded):
            later(trial)
        self.outlook += [Line("As things stand, it will mean:", tone=Tone.WARNING), *trial.foreseeable()[1:]]

    def say(self, text: str, clause: str | None, tone: Tone = Tone.PLAIN, audience: Audience = None) -> None:
        self.lines.append(Line(text, clause, tone, audience))

    def announce(self, text: str, clause: str) -> None:
        self.say(text, clause, Tone.NEWS)
