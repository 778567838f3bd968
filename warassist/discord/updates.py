"""Working out what a channel has yet to be told. It reads only the public's view and log."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from warassist.campaign import OpenCampaign, View
from warassist.discord.options import Options, Topic
from warassist.discord.posts import Post, as_posts
from warassist.discord.reminders import named, next_reminder, reminders
from warassist.engine.log import Tone
from warassist.engine.seats import PUBLIC
from warassist.render.chat import plain
from warassist.reports.exports import render

_STEPS_REMEMBERED = 300
_MOST_LINES = 40
_MOST_BULLETINS = 3

DrawMap = Callable[[int], bytes | None]
"""Returns the public's map of a round as a PNG, if it can be made."""


class Told(BaseModel, frozen=True):
    """How much of a campaign its channel has been told."""

    steps: tuple[int, ...]
    """The latest public steps that stood, oldest first."""
    round: int
    over: bool
    awaited: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()


@dataclass(frozen=True)
class Update:
    posts: Sequence[Post]
    told: Told
    next_reminder: datetime | None
    """When there may be more to say, even with no new step."""


def update(campaign: OpenCampaign, told: Told | None, options: Options, now: datetime, draw_map: DrawMap) -> Update:
    """Return the posts for all that has happened since `told`. A new channel hears only how things stand."""
    view, steps = _view_and_steps(campaign)
    ids, round = tuple(steps), list(steps.values())[-1]
    told = told or Told(steps=ids, round=round, over=view.over)
    awaited, waiting = _awaited(view, round, told, options.users)
    reminded, dates = reminders(view.schedule, now, told.reminders, options.users)
    sections = {
        Topic.RESULTS: _listing("", _news(campaign, ids, told)),
        Topic.REMINDERS: _listing("Dates", dates),
        Topic.AWAITED: _listing("Waiting for", waiting),
    }
    posts: list[Post] = []
    if Topic.BULLETIN in options.topics:
        ended = {each for each in steps.values() if max(1, told.round) <= each < round}
        for each in sorted(ended | ({round} if view.over and not told.over else set()))[-_MOST_BULLETINS:]:
            posts += as_posts(render(campaign, "bulletin", ".md", PUBLIC, each).decode(), map=draw_map(each))
    if chosen := [text for topic, text in sections.items() if text and topic in options.topics]:
        heading = f"**{plain(view.title)}** · {plain(view.scene.headline)}"
        posts += as_posts(heading + "\n" + "\n\n".join(chosen), options.users.values())
    now_told = Told(steps=ids[-_STEPS_REMEMBERED:], round=round, over=view.over, awaited=awaited, reminders=reminded)
    return Update(posts, now_told, next_reminder(view.schedule, now))


def _view_and_steps(campaign: OpenCampaign) -> tuple[View, dict[int, int]]:
    """Return the public's view, and the round of each of its steps. It reads again if a step lands in between."""
    while True:
        revision, view, steps = campaign.revision(), campaign.view(PUBLIC), campaign.steps(PUBLIC)
        if campaign.revision() == revision:
            return view, {step.id: step.round for step in steps}


def _listing(heading: str, lines: Sequence[str]) -> str:
    return "\n".join([*[f"**{heading}**"] * bool(heading), *(f"- {line}" for line in lines)]) if lines else ""


def _news(campaign: OpenCampaign, steps: Sequence[int], told: Told) -> list[str]:
    """Return the news that has been undone, then what is new. What an amendment only played again is neither."""

    def news_of(ids: Iterable[int]) -> list[str]:
        lines = (line for id in ids for line in campaign.journal.lines(id))
        return [line.text for line in lines if line.audience is None and line.tone is Tone.NEWS]

    undone = news_of(sorted(set(told.steps) - set(steps)))
    fresh = news_of(sorted(id for id in set(steps) - set(told.steps) if id > told.steps[0]))
    lines = [*(f"Taken back: {text}" for text in _without(undone, fresh)), *_without(fresh, undone)]
    skipped = [f"{len(lines) - _MOST_LINES} earlier lines are in the log."] * (len(lines) > _MOST_LINES)
    return [plain(line) for line in (*skipped, *lines[-_MOST_LINES:])]


def _without(texts: Iterable[str], others: Iterable[str]) -> Iterator[str]:
    spare = Counter(others)
    for text in texts:
        spare[text] -= 1
        if spare[text] < 0:
            yield text


def _awaited(view: View, round: int, told: Told, users: Mapping[str, str]) -> tuple[tuple[str, ...], list[str]]:
    """Return a key for each wait, and if any is new, a line for each prompt. Only a new wait mentions its seat."""
    keys, lines = set(), []
    for prompt in (each for each in view.prompts if not each.reported):
        waits = {seat: f"{round}/{prompt.briefing or ''}/{seat}" for seat in prompt.seats}
        keys |= set(waits.values())
        pinged = {seat: user for seat, user in users.items() if seat in waits and waits[seat] not in told.awaited}
        lines.append(f"{named(prompt.seats, pinged)}: {plain(prompt.text)}")
    return tuple(sorted(keys)), lines if keys - set(told.awaited) else []
