"""The two charts: scores by round, and the spread of a roll."""

import math
from dataclasses import dataclass

import polars as pl
from markupsafe import Markup

from warassist.dice import Odds
from warassist.engine.scene import Banner, Scene
from warassist.reports.pages import draw

WIDTH, HEIGHT = 440, 170
_MOST_BARS = 44
_NEGLIGIBLE = 0.0005
_LABEL_GAP = 12


@dataclass(frozen=True)
class Trace:
    banner: Banner
    points: list[tuple[float, float]]
    label_y: float


@dataclass(frozen=True)
class Bar:
    label: str
    chance: float
    height: float
    """As a share of the tallest."""


def scores_chart(table: pl.DataFrame, scene: Scene) -> Markup:
    """`table` is `scores_table`'s."""
    banners, target, score = scene.banners, scene.target, scene.score.lower()
    rounds: list[int] = table["round"].to_list()
    totals: list[int] = table[score].to_list()
    if not max(rounds):
        return Markup()
    last, low, high = max(rounds), min(0, *totals), max(target or 4, *totals)

    def x(round: int) -> float:
        return 32 + (WIDTH - 62) * round / last

    def y(vp: int) -> float:
        return HEIGHT - 22 - (HEIGHT - 34) * (vp - low) / (high - low)

    lines = {
        name: [(x(round), y(vp)) for round, vp in table.filter(player=name).select("round", score).iter_rows()]
        for name in banners
    }
    traces, label_y = [], -math.inf
    for name in sorted(lines, key=lambda name: lines[name][-1][1]):
        label_y = max(lines[name][-1][1], label_y + _LABEL_GAP)
        traces.append(Trace(banners[name], lines[name], label_y))
    return draw(
        "charts.lines",
        traces,
        columns=[(round, x(round)) for round in range(0, last + 1, math.ceil(last / 12))],
        rows=[(vp, y(vp)) for vp in range(0, high + 1, 10 * math.ceil(high / 50) if high > 20 else 2)],
        target=target and (target, y(target)),
        width=WIDTH,
        height=max(HEIGHT, label_y + 6),
    )


def odds_chart(odds: Odds, noun: str = "") -> Markup:
    """Totals too rare to see are left off the ends, and the rest are grouped if there are many."""
    pmf = odds.pmf
    floor = _NEGLIGIBLE * max(pmf.values())
    seen = [total for total, chance in pmf.items() if chance >= floor]
    span = math.ceil((seen[-1] - seen[0] + 1) / _MOST_BARS)
    groups = [range(start, start + span) for start in range(seen[0], seen[-1] + 1, span)]
    chances = [sum(pmf.get(total, 0) for total in group) for group in groups]
    bars = [
        Bar(str(group[0]) if span == 1 else f"{group[0]}–{group[-1]}", chance, chance / max(chances))
        for group, chance in zip(groups, chances, strict=True)
    ]
    return draw("charts.bars", odds, bars, noun, every=math.ceil(len(bars) / (12 if span == 1 else 5)))
