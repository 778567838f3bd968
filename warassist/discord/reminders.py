"""Reminders of deadlines and games: when each is set, a day before, and when someone has missed a deadline."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime, timedelta

from warassist.campaign.schedule import Schedule
from warassist.discord.posts import mention
from warassist.engine.seats import GM
from warassist.engine.words import listed
from warassist.mechanics.dates.state import Moment
from warassist.render.chat import plain

_NOTICE = timedelta(days=1)
_SET, _SOON, _PASSED = range(3)


def named(seats: Iterable[str], users: Mapping[str, str]) -> str:
    """Return some seats in Markdown, with a mention after each that has a user."""

    def name(seat: str) -> str:
        return ("The GM" if seat == GM else plain(seat)) + (f" {mention(users[seat])}" if seat in users else "")

    return listed(map(name, seats))


def reminders(
    schedule: Schedule, now: datetime, given: Collection[str], users: Mapping[str, str]
) -> tuple[tuple[str, ...], list[str]]:
    """Return the keys of the reminders that have now been given, and a line for each that is not among `given`."""
    keys, lines = set(), []
    for subject, stage, line in _current(schedule, now, users):
        stages = [f"{subject}/{each}" for each in (_SET, _SOON, _PASSED)]
        keys |= {key for key in stages if key in given}
        if line and stages[stage] not in given:
            keys |= set(stages[: stage + 1])
            lines.append(line)
    return tuple(sorted(keys)), lines


def next_reminder(schedule: Schedule, now: datetime) -> datetime | None:
    """Return when time alone will next call for a reminder."""
    times = [*(due.when.at for due in schedule.deadlines), *(game.when.at for game in schedule.games)]
    return min((each for time in times for each in (time - _NOTICE, time) if each > now), default=None)


def _current(schedule: Schedule, now: datetime, users: Mapping[str, str]) -> Iterator[tuple[str, int, str]]:
    """Yield each date's key, the stage that it has reached, and the line for that stage, which may be empty."""
    for due in schedule.deadlines:
        subject, what, when = f"{due.what}/{due.when.at}", due.what.title(), _shown(due.when)
        if due.has_passed(now):
            tell_gm = f" {named([GM], users)} decides what happens."
            line = f"{what} were due {when}. Late: {named(due.players, users)}.{tell_gm}"
            yield subject, _PASSED, line if due.players else ""
        elif now >= due.when.at - _NOTICE and due.players:
            yield subject, _SOON, f"{what} are due {when}, and are still to come from {named(due.players, users)}."
        else:
            yield subject, _SET, f"{what} are due {when}."
    for game in (each for each in schedule.games if now < each.when.at):
        subject, line = f"{game.label}/{game.when.at}", f"{plain(game.label)} will be played {_shown(game.when)}."
        if now >= game.when.at - _NOTICE:
            yield subject, _SOON, " ".join([line, *(mention(users[side]) for side in game.sides if side in users)])
        else:
            yield subject, _SET, line


def _shown(when: Moment) -> str:
    """Return a time in the markup that Discord shows in each reader's own zone. A whole day is plain text."""
    return f"on {when}" if when.time is None else f"<t:{when.at.timestamp():.0f}:F> (<t:{when.at.timestamp():.0f}:R>)"
