"""What each battle's page shows: the battle, its briefing, its end in the log, and the players' stories."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from warassist.campaign.stories import Battle, Story
from warassist.engine.briefings import Briefing
from warassist.engine.log import Line, Tone
from warassist.reports.exports.season_record import SeasonRecord
from warassist.store import SavedStep

_STEPS_SEARCHED = 40
"""How far back to look for a settled battle's briefing. It goes when the result is in, which may then wait its turn."""


@dataclass(frozen=True)
class Account:
    """All that the public knows of one battle."""

    battle: Battle
    briefing: Briefing | None
    """As it last stood. A battle that was copied in from paper, or settled without a game, may have had none."""
    lines: tuple[Line, ...] = ()
    """What the log says of its end."""
    stories: Sequence[Story] = ()

    @property
    def is_open(self) -> bool:
        return self.battle.result is None


class Accounts:
    """Reads a campaign's battles again and again. A settled one is looked up in its history only once."""

    def __init__(self) -> None:
        self._settled: dict[str, tuple[SavedStep, Account]] = {}

    def of(
        self, record: SeasonRecord, battles: Sequence[Battle], stories: Mapping[str, Sequence[Story]]
    ) -> list[Account]:
        """Return an account of each of `battles`, in the same order. `stories` are by the battle's id."""
        steps, known, self._settled = record.steps, self._settled, {}
        briefings_at = lru_cache(_STEPS_SEARCHED)(lambda position: record.view_at(steps[position]).briefings)
        in_step = Counter(battle.step for battle in battles)
        open_briefings = {each.id: each for each in record.view.briefings}
        accounts = []
        for battle in battles:
            if battle.step is None:
                account = Account(battle, open_briefings.get(battle.briefing or ""))
            else:
                position = min(bisect_left(steps, battle.step, key=lambda step: step.id), len(steps) - 1)
                step, account = known.get(battle.id) or (None, Account(battle, None))
                if (step, account.battle) != (steps[position], battle):
                    lines = _lines_about(battle, record.lines(steps[position]), alone=in_step[battle.step] == 1)
                    account = Account(battle, _last_briefing(battle, position, briefings_at), lines)
                self._settled[battle.id] = steps[position], account
            accounts.append(replace(account, stories=stories.get(battle.id, ())))
        return accounts


def _last_briefing(battle: Battle, end: int, briefings_at: Callable[[int], Sequence[Briefing]]) -> Briefing | None:
    """Return the latest briefing for a battle before the step at the position `end`."""
    # One that had no game may have had no briefing, and a search would find that of an earlier battle there.
    for position in range(end)[::-1][: _STEPS_SEARCHED if battle.was_played else 1]:
        there = [each for each in briefings_at(position) if each.place == battle.place or not battle.place]
        for each in there:
            if each.attacker.name == battle.sides[0] and (each.defender.name == battle.sides[1] or len(there) == 1):
                return each
    return None


def _lines_about(battle: Battle, lines: Iterable[Line], *, alone: bool) -> tuple[Line, ...]:
    """Return the lines of a step that tell of a battle. Unless it was settled `alone`, they must name its place."""
    named = re.compile(rf"(?<!\w){re.escape(battle.place)}(?!\w)")
    told = (line for line in lines if line.tone is not Tone.DICE)
    return tuple(line for line in told if alone or battle.place in line.places or named.search(line.text))
