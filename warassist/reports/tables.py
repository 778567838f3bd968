"""Standings, scores, battles and the log as polars frames."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from warassist.campaign.history.differences import Difference
from warassist.engine.standings import Standing
from warassist.store import Entry


def standings_table(standings: Sequence[Standing], score: str) -> pl.DataFrame:
    """Return a row for each player, with the `score` and a column for each part of it. Ties share a rank."""
    labels = dict.fromkeys(item.label for row in standings for item in row.items)
    points = [{item.label: item.points for item in row.items} for row in standings]
    table = pl.DataFrame(
        {
            "player": [row.player for row in standings],
            **({"side": [row.side for row in standings]} if any(row.side for row in standings) else {}),
            score.lower(): [row.total for row in standings],
            **{label.lower(): [each.get(label, 0) for each in points] for label in labels},
            "out": [row.out for row in standings],
        },
        strict=False,
    )
    rank = pl.when(~pl.col("out")).then(pl.col(score.lower())).rank("min", descending=True)
    return table.select(rank.cast(pl.Int64).alias("rank"), pl.all())


def scores_table(rounds: Mapping[int, Sequence[Standing]], score: str) -> pl.DataFrame:
    rows = [(round, row.player, row.total) for round, standings in rounds.items() for row in standings]
    points = pl.Float64 if any(isinstance(total, float) for _, _, total in rows) else pl.Int64
    return pl.DataFrame(rows, {"round": pl.Int64, "player": pl.String, score.lower(): points}, orient="row")


def battles_table(records: Sequence[Mapping[str, Any]]) -> pl.DataFrame:
    """Return a row for each settled battle, with a further column for anything else that the rule set records."""
    text, number = pl.String(), pl.Int64()
    columns = {"round": number, "place": text, "attacker": text, "defender": text, "size": number, "result": text}
    usual = pl.DataFrame(records, {**columns, "played": pl.Boolean()})
    extras = dict.fromkeys(name for record in records for name in record if name not in usual.columns)
    more = (pl.Series(name, [record.get(name) for record in records], strict=False) for name in extras)
    return usual.with_columns(more).with_columns(pl.col("^.*_score$").cast(number)).cast({pl.Null: pl.String})


def differences_table(differences: Sequence[Difference]) -> pl.DataFrame:
    return pl.DataFrame(list(map(tuple, differences)), dict.fromkeys(Difference._fields, pl.String()), orient="row")


def log_table(entries: Sequence[Entry]) -> pl.DataFrame:
    """Return a row for each log line, oldest first. `entries` come newest first."""
    rows = [(entry.at, line.text, line.clause, entry.undone) for entry in reversed(entries) for line in entry.lines]
    columns = {"at": pl.Datetime(time_zone="UTC"), "text": pl.String(), "clause": pl.String(), "undone": pl.Boolean()}
    return pl.DataFrame(rows, columns, orient="row")
