"""Times opening a campaign and taking a step, as its history and its map grow. Exits with 1 if a target is missed.

Bots play Culdor into a file. So that a campaign lasts as long as is wanted, the GM takes VP from whoever nears the
target, and undoes the fall of an HQ. The campaigns are then timed in turn, a step or an opening each, so that a busy
moment on the machine falls on all alike. The baseline is the least that a saved step could cost: one row, committed
by SQLite on the same disk with the same syncing.
"""

import json
import platform
import random
import sqlite3
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from warassist.board import Board, read_map_text
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.fields import PALETTE
from warassist.engine.seats import GM
from warassist.rules import rule_set
from warassist.store import Journal

TIMED_STEPS = 200
OPENINGS = 40
LEAD = 30
"""In VP. The first stage is won at 50."""


@dataclass
class Season:
    name: str
    hexes: int
    players: int
    steps: int
    path: Path = field(init=False)
    step_ms: list[float] = field(default_factory=list)
    open_ms: list[float] = field(default_factory=list)
    rng: random.Random = field(default_factory=lambda: random.Random(1))

    @property
    def step(self) -> float:
        return statistics.median(self.step_ms)

    @property
    def opening(self) -> float:
        return statistics.median(self.open_ms)

    @property
    def megabytes(self) -> float:
        return self.path.stat().st_size / 1e6


def a_map(hexes: int) -> Board:
    columns = {320: 20, 3_200: 64}[hexes]
    cells = [{"column": number % columns + 1, "row": number // columns + 1} for number in range(hexes)]
    return read_map_text(json.dumps({"format": "warassist-map", "version": 1, "name": "Plains", "hexes": cells}))


def next_command(campaign: OpenCampaign, rng: random.Random) -> dict[str, object]:
    if campaign.state.verdict or getattr(campaign.state, "fallen", None):
        campaign.undo()
    leader = campaign.rules.standings(campaign.state)[0]
    if leader.total > LEAD:
        return {"do": "award-vp", "player": leader.player, "vp": -LEAD, "reason": "To make it last"}
    return campaign.rules.bot(campaign.prompts(), partial(campaign.rules.scene, campaign.state), rng)


def play_all_but_the_timed_steps(season: Season, folder: Path) -> None:
    players = list(PALETTE)[: season.players]
    campaign = OpenCampaign(
        create_journal(rule_set("culdor"), players, title=season.name, board=a_map(season.hexes), seed=1)
    )
    for _ in range(season.steps - TIMED_STEPS):
        campaign.do(GM, next_command(campaign, season.rng))
    season.path = folder / f"{season.name}.warassist"
    campaign.journal.save_as(season.path)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def take_and_show(campaign: OpenCampaign, command: dict[str, object]) -> None:
    campaign.do(GM, command)
    campaign.view(GM)


def open_and_show(path: Path) -> None:
    with closing(OpenCampaign(Journal.open(path))) as campaign:
        campaign.view(GM)
        campaign.recap(GM)
        campaign.log(GM, 20)


def measure(seasons: list[Season], folder: Path) -> float:
    """Returns the baseline's median."""
    campaigns = [OpenCampaign(Journal.open(season.path)) for season in seasons]
    bare = sqlite3.connect(folder / "baseline", isolation_level=None)
    bare.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE steps (body)")
    baseline = []
    for _ in range(TIMED_STEPS):
        baseline.append(milliseconds(partial(bare.execute, "INSERT INTO steps VALUES (randomblob(1500))")))
        for season, campaign in zip(seasons, campaigns, strict=True):
            season.step_ms.append(milliseconds(partial(take_and_show, campaign, next_command(campaign, season.rng))))
    for _ in range(OPENINGS):
        for season in seasons:
            season.open_ms.append(milliseconds(partial(open_and_show, season.path)))
    for each in (bare, *campaigns):
        each.close()
    return statistics.median(baseline)


def targets(usual: Season, long: Season, large: Season) -> Iterator[tuple[str, float, float]]:
    yield "Opening, with ten times the history (times the usual)", long.opening / usual.opening, 1.5
    yield "A step, with ten times the history (times the usual)", long.step / usual.step, 1.5
    yield "A step, on ten times the map (times the usual)", large.step / usual.step, 10
    yield "A step at the usual size, saved (ms)", usual.step, 20
    yield "The large file (MB)", large.megabytes, 50


def main() -> int:
    seasons = [Season("usual", 320, 4, 500), Season("long", 320, 4, 5_000), Season("large", 3_200, 12, 5_000)]
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.machine()}\n")
    # In this folder, since the system's temporary one may be in memory.
    with TemporaryDirectory(dir=".") as folder:
        for season in seasons:
            play_all_but_the_timed_steps(season, Path(folder))
        baseline = measure(seasons, Path(folder))
        print("| Hexes | Players | Steps | Opening, ms | A step: median, mean and slowest, ms | File, MB |")
        print("|---|---|---|---|---|---|")
        for each in seasons:
            steps = f"{each.step:.1f}, {statistics.mean(each.step_ms):.1f}, {max(each.step_ms):.0f}"
            size = f"{each.hexes:,} | {each.players} | {each.steps:,}"
            print(f"| {size} | {each.opening:.1f} | {steps} | {each.megabytes:.1f} |")
        print(f"\nBaseline, one bare SQLite commit: {baseline:.1f} ms\n")
        results = list(targets(*seasons))
    for name, measured, most in results:
        print(f"{'ok  ' if measured <= most else 'MISS'} {name}: {measured:.2f}, against at most {most}")
    return int(any(measured > most for _, measured, most in results))


if __name__ == "__main__":
    sys.exit(main())
