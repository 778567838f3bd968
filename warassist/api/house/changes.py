"""Noticing that a campaign has been opened under another house rule set of the same title."""

import warnings
from collections.abc import Iterable, Iterator

from warassist.api.house.book import HouseBook
from warassist.campaign import OpenCampaign
from warassist.engine.briefings import Briefing
from warassist.engine.standings import Standing
from warassist.engine.words import listed


def warn_of_changes(campaign: OpenCampaign) -> None:
    """Warn if the latest step was saved under other clauses, or under functions that gave other answers."""
    if changes := list(_changes(campaign)):
        saved = f"{campaign.journal.name} was saved under different rules called {campaign.rules.rulebook.title}"
        warnings.warn(f"{saved}: {listed(changes)}. Play goes on under those that you gave.", stacklevel=3)


def _changes(campaign: OpenCampaign) -> Iterator[str]:
    rules, state, saved = campaign.rules, campaign.state, campaign.journal.snapshot(campaign.journal.head().play)
    assert isinstance(rules.rulebook, HouseBook)
    now = rules.rulebook.wording
    # The first release did not store the clauses.
    then = saved.state.get("clauses", now)
    for key in then | now:
        if then.get(key) != now.get(key):
            change = "is new" if key not in then else "has changed" if key in now else "is gone"
            yield f"“{key.partition(': ')[2]}” {change}"
    if _points(saved.standings) != _points(rules.standings(state)):
        yield "the standings come out differently"
    if _grants(saved.briefings) != _grants(rules.briefings(state)):
        yield "a briefing comes out differently"


def _points(rows: Iterable[Standing]) -> set[tuple[str, str, float]]:
    return {(row.player, item.label, item.points) for row in rows for item in row.items}


def _grants(briefings: Iterable[Briefing]) -> set[tuple[str, str, str]]:
    return {(each.id, side.name, item.text) for each in briefings for side in each.sides for item in side.items}
