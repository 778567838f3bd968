"""What a rule set must provide to be playable."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from warassist.board import Board
from warassist.engine.briefings import Briefing
from warassist.engine.clauses import Rulebook
from warassist.engine.commands import Command, S
from warassist.engine.content import ContentList
from warassist.engine.log import Step
from warassist.engine.prompts import FormField, Prompt
from warassist.engine.scene import Scene
from warassist.engine.standings import Standing
from warassist.mechanics.season import Season

T = TypeVar("T")


class Rng(Protocol):
    """The source of a bot's choices, handed in so that a seed repeats a campaign."""

    def random(self) -> float: ...

    def choice(self, options: Sequence[T], /) -> T: ...


class RuleSet(ABC, Generic[S]):
    rulebook: Rulebook
    state: type[S]
    commands: Sequence[type[Command[S]]]
    season: Season[S]
    lists: Sequence[ContentList[Any]] = ()
    player_counts: range
    entrant_fields: Sequence[FormField] = ()
    """What the new-campaign form asks of each player, beyond a name and a colour."""
    house_rule_fields: Sequence[FormField] = ()
    bot_assumptions: Sequence[str] = ()
    """What a forecast takes for granted about how people play, a sentence each."""
    games_per_battle = 1
    demo_entrants: Sequence[Mapping[str, Any]]
    demo_house_rules: Mapping[str, Any] = {}
    demo_seed: int = 0

    @property
    def name(self) -> str:
        return self.rulebook.name

    @abstractmethod
    def begin(
        self, board: Board, entrants: Sequence[Mapping[str, Any]], house_rules: Mapping[str, Any], step: Step
    ) -> S:
        """The opening state. Raises `BadInput` if the campaign could not be played."""

    @abstractmethod
    def follow_through(self, state: S, step: Step, /) -> None:
        """Run after every command: do whatever now happens with nobody having to ask."""

    @abstractmethod
    def players(self, state: S, /) -> Sequence[str]: ...

    def turn_order(self, state: S, /) -> Sequence[str]:
        """This round's order as it was rolled, where players act in turn."""
        return ()

    @abstractmethod
    def prompts(self, state: S, /) -> Sequence[Prompt]:
        """Until there is a verdict, at least one of them is not optional."""

    @abstractmethod
    def gm_tools(self, state: S, /) -> Sequence[Prompt]:
        """The GM's standing commands, in groups. The referee adds those that every rule set has."""

    @abstractmethod
    def standings(self, state: S, /) -> Sequence[Standing]:
        """Leader first."""

    @abstractmethod
    def briefings(self, state: S, /) -> Sequence[Briefing]: ...

    @abstractmethod
    def scene(self, state: S, seat: str, /) -> Scene: ...

    @abstractmethod
    def faults(self, state: S, /) -> Iterator[str]:
        """Every broken invariant. A sound state has none."""

    @abstractmethod
    def bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        """A command that answers one of the prompts. `scene` gives what a seat can see."""

    def keen_bot(self, prompts: Sequence[Prompt], scene: Callable[[str], Scene], rng: Rng) -> dict[str, Any]:
        """As `bot`, but playing only to win, for forecasts. `bot` also tries what a sensible player would not."""
        return self.bot(prompts, scene, rng)

    def has_secrets(self, state: S, /) -> bool:
        """Whether anything is now hidden from some seat, which a trial of moves could bring out."""
        return True

    def look_at_secrets(self, state: S, player: str, /, *, by_link: bool) -> Command[S] | None:
        """Return the step that the GM takes by handing the screen to `player`, or by showing their link.

        With None, the log only notes it. The answer must not depend on a secret.
        """
        return None

    @abstractmethod
    def is_demo_ready(self, state: S, /) -> bool:
        """Whether bots have played far enough to show the rule set off."""
