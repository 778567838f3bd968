"""What a step writes besides the new state: log lines and records."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from warassist.engine.rolls import DiceSource, RollsNeeded
from warassist.engine.seats import GM, Audience


class Tone(StrEnum):
    PLAIN = "plain"
    NEWS = "news"
    """Worth repeating in a recap."""
    WARNING = "warning"
    DICE = "dice"
    GM = "gm"


class LineKind(StrEnum):
    """What a log line records. Its `Tone` says only how it is shown."""

    EVENT = "event"
    """Something that happened in the game, or at the table."""
    OVERRIDE = "override"
    """The GM's reason for setting a rule aside, which comes before what the step did."""
    REPORT = "report"
    """A player's report being filed, accepted or disputed."""
    ROLL = "roll"
    """The faces of one roll."""


@dataclass(frozen=True)
class Line:
    """One line of the log. Lines are equal if they read the same, since old saves hold no kind, places or players."""

    text: str
    clause: str | None = None
    tone: Tone = Tone.PLAIN
    audience: Audience = None
    kind: LineKind = field(default=LineKind.EVENT, compare=False)
    places: tuple[str, ...] = field(default=(), compare=False)
    players: tuple[str, ...] = field(default=(), compare=False)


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
    seat: str = GM
    """The seat that gave the command."""

    @property
    def reveals(self) -> bool:
        return self.disclosed_at is not None

    def disclose(self) -> None:
        """Call before anything that depends on another seat's secret. A preview stops here, and an undo warns."""
        if self.disclosed_at is None:
            self.disclosed_at = len(self.lines)

    def foreseeable(self) -> list[Line]:
        """Return the lines that a preview may show: those before any secret is disclosed, then the outlook."""
        if self.reveals:
            return [*self.lines[: self.disclosed_at], Line("Then something secret is revealed.", None, Tone.DICE)]
        return [*self.lines, *self.outlook]

    def foresee(self, later: Callable[["Step"], object]) -> None:
        """Add to the outlook what `later` would log after its first line. `later` must work on a draft of the state."""
        rehearsal = Step(DiceSource(seed=None))
        with suppress(RollsNeeded):
            later(rehearsal)
        self.outlook += [Line("As things stand, it will mean:", tone=Tone.WARNING), *rehearsal.foreseeable()[1:]]

    def say(
        self,
        text: str,
        clause: str | None,
        tone: Tone = Tone.PLAIN,
        audience: Audience = None,
        *,
        kind: LineKind = LineKind.EVENT,
        places: Iterable[str] = (),
        players: Iterable[str] = (),
    ) -> None:
        """Add a line to the log.

        Give `places` and `players` where they are not simply those that the command names.
        """
        self.lines.append(Line(text, clause, tone, audience, kind, tuple(places), tuple(players)))

    def label(self, places: Sequence[str], players: Sequence[str], since: int = 0, audience: Audience = None) -> None:
        """Say what the lines from `since` on are about, wherever the rule that wrote them has not said.

        The first line of news with no places gets those that no line has, or failing that the first line does.
        With an `audience`, these names are secret, so a line that anyone else can read is left alone.
        """
        indexes = [
            index
            for index, line in enumerate(self.lines[since:], start=since)
            if audience is None or (line.audience is not None and set(line.audience) <= set(audience))
        ]
        unclaimed = tuple(place for place in places if not any(place in line.places for line in self.lines))
        bare = (index for index in indexes if not self.lines[index].places)
        headline = min(bare, key=lambda index: self.lines[index].tone is not Tone.NEWS, default=None)
        for index in indexes:
            line = self.lines[index]
            own = unclaimed if index == headline else line.places
            self.lines[index] = replace(line, places=own, players=line.players or tuple(players))

    def announce(self, text: str, clause: str, *, places: Iterable[str] = (), players: Iterable[str] = ()) -> None:
        """Add a public line of news to the log, which recaps and bulletins repeat."""
        self.say(text, clause, Tone.NEWS, places=places, players=players)
