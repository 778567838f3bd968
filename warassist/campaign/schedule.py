"""The deadlines and game dates in a view. Whoever shows them compares them with the clock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from warassist.engine.briefings import Briefing
from warassist.mechanics.dates.state import Deadline, Moment, Owed
from warassist.mechanics.dates.tasks import Task, tasks
from warassist.mechanics.state import CampaignState


@dataclass(frozen=True)
class Due:
    """A deadline, with what is still owed against it. Once it has passed, those players are late."""

    what: Owed
    when: Moment
    tasks: tuple[Task, ...]

    @property
    def players(self) -> list[str]:
        return list(dict.fromkeys(player for task in self.tasks for player in task.players))

    def has_passed(self, now: datetime) -> bool:
        return now >= self.when.at


@dataclass(frozen=True)
class GameDate:
    briefing: str
    label: str
    sides: tuple[str, ...]
    when: Moment


@dataclass(frozen=True)
class Schedule:
    """A campaign's deadlines and game dates, each soonest first."""

    deadlines: tuple[Due, ...] = ()
    games: tuple[GameDate, ...] = ()
    zone: str = ""
    """The campaign's time zone, once one has been named."""

    def in_force(self, now: datetime) -> list[Due]:
        """Return the deadlines that are still to come, or that someone has missed."""
        return [due for due in self.deadlines if due.tasks or not due.has_passed(now)]

    def late(self, now: datetime) -> list[Task]:
        """Return all that is overdue."""
        return [task for due in self.deadlines if due.has_passed(now) for task in due.tasks]


def schedule_of(
    state: CampaignState,
    briefings: Sequence[Briefing],
    state_at: Callable[[datetime], CampaignState | None],
    *,
    with_defaults: bool,
) -> Schedule:
    """Return the schedule. `state_at` gives the state as it stood at some time, and the defaults are for the GM."""
    if state.verdict:
        return Schedule()
    deadlines = []
    for what, deadline in state.deadlines.items():
        owed = _owed(state, what, deadline, state_at(deadline.when.at))
        shown = (task if with_defaults else replace(task, default=None, prompt=None) for task in owed)
        deadlines.append(Due(what, deadline.when, tuple(shown)))
    games = sorted(_games(state, briefings), key=lambda game: game.when.at)
    return Schedule(tuple(sorted(deadlines, key=lambda due: due.when.at)), tuple(games), state.time_zone)


def _owed(state: CampaignState, what: Owed, deadline: Deadline, then: CampaignState | None) -> Iterator[Task]:
    """Yield what is owed against a deadline. A player whose turn came only after it had passed owes nothing to it."""
    earlier = then.deadlines.get(what) if then else None
    last_in_time = earlier.last_wait if earlier and earlier.when == deadline.when else 0
    in_time = {key for key, number in deadline.waits.items() if number <= last_in_time}
    for owed, task in tasks(state):
        if owed is what and (players := tuple(each for each in task.players if task.wait_key(each) in in_time)):
            yield replace(task, players=players)


def _games(state: CampaignState, briefings: Sequence[Briefing]) -> Iterator[GameDate]:
    own_days = state.rules.game_days(state)
    for briefing in briefings:
        when = state.game_dates.get(briefing.id)
        if briefing.id in own_days and (day := own_days[briefing.id]) != (when and when.day):
            when = Moment(day=day, zone=state.time_zone or "UTC") if day else None
        if when:
            yield GameDate(briefing.id, briefing.label, tuple(side.name for side in briefing.sides), when)
