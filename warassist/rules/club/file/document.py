"""A whole rules file, as pydantic reads it."""

from functools import cached_property
from typing import Annotated, Any, Literal, get_origin

from pydantic import BeforeValidator, Field

from warassist.engine.fields import PALETTE, Name, Prose, Words
from warassist.engine.numbers import types_in
from warassist.rules.club.file.fields import MAX_ENTRIES, Key, Table, key
from warassist.rules.club.file.pieces import (
    Counter,
    DiceTable,
    Ground,
    Map,
    PlaceKind,
    Pool,
    Routine,
    Structure,
    TokenKind,
)
from warassist.rules.club.file.play import (
    INHERITED,
    BattleKind,
    BriefingText,
    Ending,
    Order,
    Phase,
    ScorePart,
    Stage,
    Start,
    Title,
)
from warassist.rules.club.formulas.formula import Formula

FORMAT = 1
MAX_PLAYERS = len(PALETTE)
ONLY_PHASE = "orders"
"""The name of the phase of a file that has no `[phases]`."""
ANY_GAME = "game"
"""The name of the kind of battle of a file that has no `[battles]`."""


def _not_newer(written: Any) -> Any:
    if isinstance(written, int) and written > FORMAT:
        raise ValueError("this file is in a format from a newer warassist. Upgrade to read it")
    return written


def _named(description: str) -> Any:
    return key(description, {}, max_length=MAX_ENTRIES)


class Document(Table):
    """These keys come first in the file, before any table."""

    format: Annotated[Literal[1], BeforeValidator(_not_newer)] = key("The version of this file format.", FORMAT)
    title: Annotated[Name, Field(max_length=50)] = key("What the rules are called.")
    about: Prose = key("What it is like to play, in a sentence or two.", "")
    credit: Words = key("Who wrote the rules.", "A club's own rules.")
    min_players: int = key("The fewest players.", 2, ge=2, le=MAX_PLAYERS)
    max_players: int = key("The most players.", MAX_PLAYERS, ge=2, le=MAX_PLAYERS)
    sides: tuple[Name, ...] = key("The sides, if players win or lose together.", (), max_length=MAX_PLAYERS)
    pasted_rules: str = key(
        "The club's rules in full, between `'''` and `'''`. Each paragraph can be searched, and none is enforced. "
        "A line that starts with `#` is a heading.",
        "",
    )
    map: Map | None = key("Places on a map.", None)
    pool: Pool | None = key("Places with no map.", None)
    places: dict[Key, PlaceKind] = _named("The kinds of place.")
    counters: dict[Key, Counter] = _named("The numbers that are kept.")
    formulas: dict[Key, Formula] = _named("Formulas with names of their own.")
    structures: dict[Key, Structure] = _named("What can be built.")
    tokens: dict[Key, TokenKind] = _named("The kinds of token.")
    start: Start = key("How the campaign begins.", {})
    round: Phase = key("How a round goes.", {})
    phases: dict[Key, Phase] = _named("The parts of a round.")
    stages: dict[Key, Stage] = _named("The parts of the season.")
    orders: dict[Key, Order] = _named("What a player can do.")
    battles: dict[Key, BattleKind] = _named("The kinds of battle.")
    briefing: dict[Key, BriefingText] = _named("Words for briefings.")
    tables: dict[Key, DiceTable] = _named("Tables to roll on.")
    routines: dict[Key, Routine] = _named("Effects that are used in several places.")
    scores: dict[Key, ScorePart] = _named("The columns of the standings.")
    titles: dict[Key, Title] = _named("Honours besides winning.")
    ending: Ending = key("How the campaign ends.", {})

    @classmethod
    def sections(cls) -> dict[str, type[Table]]:
        """Return each sort of table that a file can have, by its heading, such as `round` or `orders.NAME`."""
        return {
            f"{name}.NAME" if get_origin(field.annotation) is dict else name: table
            for name, field in cls.model_fields.items()
            for table in types_in(field.annotation)
            if isinstance(table, type) and issubclass(table, Table)
        }

    @cached_property
    def ground(self) -> Ground:
        return self.pool or self.map or Map.model_validate({})

    @cached_property
    def played_phases(self) -> dict[str, Phase]:
        """The phases in order, each with what it takes from `[round]`. There is at least one."""

        def completed(phase: Phase) -> Phase:
            taken = {name: getattr(self.round, name) for name in INHERITED if name not in phase.model_fields_set}
            return phase.model_copy(update=taken)

        return {name: completed(each) for name, each in (self.phases or {ONLY_PHASE: Phase.model_validate({})}).items()}

    @cached_property
    def battle_kinds(self) -> dict[str, BattleKind]:
        """The kinds of battle. There is at least one, so that the GM can always start a battle."""
        return self.battles or {ANY_GAME: BattleKind.model_validate({})}

    @cached_property
    def score_parts(self) -> dict[str, ScorePart]:
        """The columns of the standings. There is at least one."""
        return self.scores or {"earned": ScorePart.model_construct(points=self.ending.most or Formula("held()"))}

    @cached_property
    def unit(self) -> str:
        """What the score is counted in."""
        most = self.ending.most.text.lower() if self.ending.most else ""
        usual = "VP" if self.scores or most not in ("", "held()") else "Places"
        return self.ending.unit or (self.counters[most].called(most) if most in self.counters else usual)

    @property
    def homes(self) -> str:
        return self.start.homes or ("none" if self.pool else "each player")
