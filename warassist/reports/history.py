"""A campaign's history as polars frames, each holding only what one seat may see."""

from collections.abc import Sequence

import polars as pl

from warassist.campaign import OpenCampaign
from warassist.campaign.view import lines_seen_by
from warassist.engine.seats import may_see
from warassist.store.history import lines_by_step, rolls_by_step

_TEXT, _NUMBER = pl.String(), pl.Int64()


def steps_table(campaign: OpenCampaign, seat: str) -> pl.DataFrame:
    """Return a row for each step, told by its log lines, since its command may be sealed when they are not."""
    seat = campaign.viewer(seat)
    with campaign.journal.transaction():
        steps, lines = campaign.steps(seat), lines_by_step(campaign.journal)
    rows = []
    for number, step in enumerate(steps, start=1):
        seen = lines_seen_by(seat, lines[step.id])
        rows.append((number, step.round, step.at, step.seat, " ".join(line.text for line in seen), seen[0].clause))
    at = pl.Datetime(time_zone="UTC")
    columns = {"step": _NUMBER, "round": _NUMBER, "at": at, "seat": _TEXT, "text": _TEXT, "clause": _TEXT}
    return pl.DataFrame(rows, columns, orient="row")


def rolls_table(campaign: OpenCampaign, seat: str) -> pl.DataFrame:
    seat = campaign.viewer(seat)
    with campaign.journal.transaction():
        steps, rolls = campaign.steps(seat), rolls_by_step(campaign.journal)
    rows = [
        (number, step.round, each.roll.owner, each.roll.label, each.roll.sides, each.faces, sum(each.faces), each.real)
        for number, step in enumerate(steps, start=1)
        for each in rolls[step.id]
        if may_see(seat, each.roll.audience)
    ]
    columns = {"step": _NUMBER, "round": _NUMBER, "owner": _TEXT, "purpose": _TEXT, "sides": _NUMBER}
    return pl.DataFrame(
        rows, {**columns, "faces": pl.List(_NUMBER), "total": _NUMBER, "real": pl.Boolean()}, orient="row"
    )


def holdings_table(campaign: OpenCampaign, seat: str) -> pl.DataFrame:
    """Return a row for each place that was held as each round ended, or is held now in the current round."""
    last_steps = {step.round: step.id for step in campaign.steps(seat)}
    rows = []
    for round, step in last_steps.items():
        view = campaign.view_at(seat, step)
        sides, markings = {row.player: row.side or None for row in view.standings}, view.scene.markings
        owners = ((place, markings[place].owner) for place in view.board if place in markings)
        rows += [(round, place, owner, sides.get(owner)) for place, owner in owners if owner]
    table = pl.DataFrame(rows, {"round": _NUMBER, "place": _TEXT, "owner": _TEXT, "side": _TEXT}, orient="row")
    return table if any(row.side for row in campaign.view().standings) else table.drop("side")


def head_to_head_table(battles: pl.DataFrame, players: Sequence[str]) -> pl.DataFrame:
    """Return each player's record against each opponent. A battle that neither of them won is drawn."""
    result = pl.col("result")
    met = battles.filter(result != "void", pl.col("attacker").is_in(players), pl.col("defender").is_in(players))
    records = pl.concat(
        met.select(
            player=own, opponent=other, won=result == own, drawn=~result.is_in([own, other]), lost=result == other
        )
        for own, other in (("attacker", "defender"), ("defender", "attacker"))
    )
    tallies = pl.len().cast(_NUMBER).alias("battles"), pl.col("won", "drawn", "lost").sum().cast(_NUMBER)
    return records.group_by("player", "opponent").agg(*tallies).sort("player", "opponent")


def battlegrounds_table(battles: pl.DataFrame) -> pl.DataFrame:
    """Return a row for each place that has seen a battle: the most fought over first, then the latest."""
    grounds = (
        battles.filter(pl.col("result") != "void", pl.col("place").is_not_null())
        .group_by("place")
        .agg(
            battles=pl.len().cast(_NUMBER),
            attacker_won=(pl.col("result") == "attacker").sum().cast(_NUMBER),
            last_round=pl.col("round").max(),
        )
    )
    return grounds.sort("battles", "last_round", "place", descending=[True, True, False])
