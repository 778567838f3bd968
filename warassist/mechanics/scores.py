"""Standings, and the end of a campaign."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from warassist.engine.log import Step
from warassist.engine.standings import Score, Standing
from warassist.engine.state import Verdict
from warassist.engine.words import halves, listed
from warassist.mechanics.state import CampaignState

AWARDED = "Awarded"


def each(label: str, count: int, points: int) -> Score:
    """Return the part of a score that comes from `count` things which are worth `points` each."""
    return Score(label, count * points, f"{count} × {halves(points)}")


def standing(war: CampaignState, player: str, items: Iterable[Score], note: str = "", side: str = "") -> Standing:
    """Return a player's row of the standings: these parts of their score, then whatever the GM has awarded."""
    awarded = [Score(AWARDED, points, "by the GM")] if (points := war.awards.get(player)) else []
    parts = *items, *awarded
    return Standing(player, sum(part.points for part in parts), parts, war.players[player].out, note, side)


def ranked(rows: Iterable[Standing], tie_break: Callable[[Standing], float] = lambda row: 0) -> list[Standing]:
    """Return the rows with the highest score first and those who are out last. A higher `tie_break` ranks higher."""
    return sorted(rows, key=lambda row: (row.out, -row.total, -tie_break(row)))


def leaders(rows: Sequence[Standing], tie_break: Callable[[Standing], float] = lambda row: 0) -> list[str]:
    """Return the players who would share first place in `ranked`, in the order given."""
    merits: dict[str, Any] = {row.player: (not row.out, row.total, tie_break(row)) for row in rows}
    best = max(merits.values())
    return [player for player, merit in merits.items() if merit == best]


def wins_the_campaign(winners: Sequence[str]) -> str:
    """Return `Red wins the campaign` or `Red and Blue share the campaign`, for a verdict to go on from."""
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share'} the campaign"


def declare(
    war: CampaignState, step: Step, winners: Iterable[str], text: str, clause: str, *, by_rule: bool = True
) -> None:
    """End the campaign, and announce it. `by_rule` is false where the GM or the table has called the end."""
    war.verdict = Verdict(winners=tuple(winners), text=text, clause=clause, by_rule=by_rule)
    step.announce(text, clause)


def declare_the_leaders(war: CampaignState, step: Step, clause: str, *, by_rule: bool = True) -> None:
    """End the campaign in favour of whoever has the highest score."""
    rows = war.rules.standings(war)
    winners = leaders(rows)
    text = f"{wins_the_campaign(winners)} on {halves(rows[0].total)} VP."
    declare(war, step, winners, text, clause, by_rule=by_rule)
