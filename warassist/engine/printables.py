"""What a rule set offers to the printer and the spreadsheet, as one seat may see it."""

from collections.abc import Sequence
from dataclasses import dataclass

from warassist.engine.standings import Score


@dataclass(frozen=True)
class Account:
    """Something that is counted besides the score, such as an army's points to spend."""

    holder: str
    name: str
    balance: float
    postings: Sequence[Score] = ()
    """What has changed the balance in this round. Whatever they leave unexplained is listed as one more line."""


@dataclass(frozen=True)
class HeroCard:
    player: str
    name: str
    subtitle: str
    facts: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Tally:
    """A grid to fill in with a pencil during a game, in the order of the form for its result."""

    briefing: str
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, str]]
    """Each is a player, and something of theirs."""


@dataclass(frozen=True)
class Printables:
    accounts: Sequence[Account] = ()
    heroes: Sequence[HeroCard] = ()
    tallies: Sequence[Tally] = ()
