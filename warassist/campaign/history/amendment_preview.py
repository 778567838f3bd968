"""What the GM is shown of an amendment before confirming it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warassist.campaign.history.differences import Difference
from warassist.engine.log import Line
from warassist.engine.rolls import Roll
from warassist.engine.words import counted
from warassist.errors import Refused


@dataclass(frozen=True)
class Retold:
    """The log lines that one step would lose and gain."""

    gone: tuple[Line, ...]
    new: tuple[Line, ...]


@dataclass(frozen=True)
class AmendmentPreview:
    """All that an amendment would change, as far as the GM may see it."""

    revision: int
    replayed: int = 0
    """How many later steps run again."""
    retold: Sequence[Retold] = ()
    changes: Sequence[Difference] = ()
    rolls: Sequence[Roll] = ()
    """The new dice that it needs. Until they are in, the rest is not known and nothing can be confirmed."""
    refusal: Refused | None = None
    """Why the first of the `dropped` steps is no longer allowed."""
    dropped: Sequence[str] = ()
    hidden: bool = False
    """It would reveal something sealed, so nothing of it is shown beforehand."""
    cancels: bool = False
    """A step is waiting for dice, and will have to be taken again."""
    kept: Sequence[str] = ()
    """The GM's steps from after the stop that do not depend on the `dropped` ones, and so still stand."""

    def in_words(self) -> Iterator[str]:
        yield from (f"A new roll is needed: {roll}." for roll in self.rolls)
        if self.hidden:
            yield "It reveals something sealed, so its effects cannot be shown beforehand."
        if not self.rolls:
            yield f"Played again: {counted(self.replayed, 'later step')}."
        if self.dropped:
            yield f"The replay stops at: {self.dropped[0]} {self.refusal or ''}".strip()
            yield f"Dropped, that one included: {counted(len(self.dropped), 'step')}."
        yield from (f"Kept from after that: {text}" for text in self.kept)
        if self.cancels:
            yield "The step that is waiting for dice is cancelled."
        for subject, what, before, after in self.changes:
            yield f"{subject}, {what}: {before or 'none'} → {after or 'none'}"
