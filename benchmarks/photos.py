"""Times a step and a backup in an 80-round season, with no photos and with 100. Exits with 1 if a target is missed.

Bots play Culdor, as in season.py. Two copies of the campaign then take the same steps in turn. The photos are noise,
which is as large as a photo is ever kept.
"""

import io
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from season import next_command

from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.stories import NewPhoto, Stories, read_photo
from warassist.engine.fields import PALETTE
from warassist.engine.seats import GM
from warassist.reports.exports import render
from warassist.rules import rule_set
from warassist.store import Journal
from warassist.store.backups import NEWEST_KEPT, Backups

ROUNDS, PHOTOS, TIMED_STEPS = 80, 100, 100


def a_photo(rng: random.Random) -> NewPhoto:
    Image.frombytes("L", (360, 270), rng.randbytes(360 * 270)).resize((1600, 1200)).save(saved := io.BytesIO(), "JPEG")
    return read_photo(saved.getvalue(), "noise")


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def add_photos(campaign: OpenCampaign) -> None:
    stories, rng = Stories(campaign), random.Random(1)
    for battle in stories.battles()[: PHOTOS // 4]:
        stories.add(GM, battle.id, "A close game. " * 100, [a_photo(rng) for _ in range(4)])


def report(name: str, campaign: OpenCampaign, path: Path, step_ms: float) -> float:
    """Print a campaign's figures, and return how long a backup takes."""
    backups = Backups.of(path)
    with campaign.journal.connection() as connection:
        makes = (partial(backups.make, connection, row, photos_apart=True) for row in range(NEWEST_KEPT))
        backup_ms = statistics.median(map(milliseconds, makes))
    folder = sum(each.stat().st_size for each in backups.folder.rglob("*.*"))
    start, yearbook = time.perf_counter(), render(campaign, "yearbook", ".html")
    print(
        f"{name}: file {path.stat().st_size / 1e6:.1f} MB, step {step_ms:.1f} ms, backup {backup_ms:.0f} ms, "
        f"{NEWEST_KEPT} backups {folder / 1e6:.0f} MB, "
        f"yearbook {len(yearbook) / 1e6:.1f} MB in {time.perf_counter() - start:.1f} s"
    )
    return backup_ms


def main() -> int:
    played = OpenCampaign(create_journal(rule_set("culdor"), list(PALETTE)[:4], title="A long season", seed=1))
    rng = random.Random(1)
    while played.state.round < ROUNDS:
        played.do(GM, next_command(played, rng))
    with TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{name}.warassist") for name in ("No photos", f"{PHOTOS} photos")}
        for path in paths.values():
            played.journal.save_as(path)
        campaigns = {name: OpenCampaign(Journal.open(path)) for name, path in paths.items()}
        add_photos(campaigns[f"{PHOTOS} photos"])
        times: dict[str, list[float]] = {name: [] for name in paths}
        for number in range(TIMED_STEPS):
            for name, campaign in campaigns.items():
                command = next_command(campaign, random.Random(number))
                times[name].append(milliseconds(partial(campaign.do, GM, command)))
        steps = {name: statistics.median(each) for name, each in times.items()}
        backups = [report(name, campaigns[name], paths[name], steps[name]) for name in paths]
    without, with_photos = steps.values()
    return int(with_photos > 1.2 * without or backups[1] > backups[0] + 50)


if __name__ == "__main__":
    sys.exit(main())
