"""What the engine needs of any game's rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from warassist.engine.briefings import Briefing
from warassist.engine.clauses import Rulebook
from warassist.engine.commands import Command, S
from warassist.engine.content import ContentList
from warassist.engine.fields import Spellings
from warassist.engine.log import Step
from warassist.engine.prompts import Prompt
from warassist.engine.reading import Commands, by_verb, read_command
from warassist.engine.reports import Accept, Dispute
from warassist.engine.scene import D, Scene
from warassist.engine.standings import Standing
from warassist.engine.state import State


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[S, D]):
    """A game as a list of its parts. `S` is its state, and `D` the details that its scene gives its own widgets."""

    rulebook: Rulebook
    state: type[S]
    commands: Sequence[type[Command[Any]]]
    follow_through: Callable[[S, Step], None]
    """Runs after every command, and does whatever now happens with nobody having to ask."""
    prompts: Callable[[S], Iterable[Prompt]]
    """Who is awaited. Until there is a verdict, at least one prompt is not optional."""
    standings: Callable[[S], Sequence[Standing]]
    """The scores, leader first."""
    briefings: Callable[[S], Sequence[Briefing]]
    """A page for each battle that is waiting to be played."""
    scene: Callable[[S, str], Scene[D]]
    """What one seat is shown."""
    gm_tools: Callable[[S], Iterable[Prompt]] = lambda state: ()
    """The forms of the commands that the GM can give at any time, in groups."""
    faults: Callable[[S], Iterable[str]] = lambda state: ()
    """A sentence for each broken invariant. The bots check that there are none."""
    lists: Sequence[ContentList[Any]] = ()
    """The lists that the GM can edit."""

    @property
    def name(self) -> str:
        return self.rulebook.name

    @cached_property
    def commands_by_verb(self) -> Commands:
        """Every command of this game, with those for accepting and disputing a report."""
        return by_verb([*self.all_commands(), Accept, Dispute])

    def read_command(self, saved: Mapping[str, Any], state: State | None = None) -> Command[Any]:
        """Return a stored command, brought up to today's version. Give the `state` if it is to be applied to one."""
        spellings = Spellings(tuple(state.players), state.board.find, typed=False) if state else None
        return read_command(saved, self.commands_by_verb, spellings)

    def all_commands(self) -> Sequence[type[Command[Any]]]:
        """Return `commands`, with any that a subclass gives to every game of its kind."""
        return self.commands

    def all_gm_tools(self, state: S) -> list[Prompt]:
        """Return `gm_tools`, with any that a subclass gives to every game of its kind."""
        return list(self.gm_tools(state))

    def after_command(self, state: S, step: Step) -> None:
        """Run `follow_through`, and any tidying that a subclass does for every game of its kind."""
        self.follow_through(state, step)
