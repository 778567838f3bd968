"""Times a saved step under a club's own rules beside Culdor's, on one map. Exits with 1 if it is too slow.

A step here is the command, saved to a file, and then everyone's prompts, which hold the legal targets.
"""

import random
import statistics
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.seats import GM
from warassist.rules import rule_set
from warassist.store import Journal

STEPS = 150
MOST = 1.5
"""Times Culdor's step."""
PLAYERS = "Red", "Blue", "Green", "Gold"


def a_campaign(rules: str, path: Path, seed: int) -> OpenCampaign:
    journal = create_journal(rule_set(rules), PLAYERS, title="Timed", board=sample_map("culdor"), seed=seed)
    journal.save_as(path)
    journal.close()
    return OpenCampaign(Journal.open(path))


def main(club_rules: list[str]) -> int:
    names, rng = ["culdor", *club_rules], random.Random(1)
    times: dict[str, list[float]] = {name: [] for name in names}
    campaigns: dict[str, OpenCampaign] = {}
    with TemporaryDirectory() as folder:
        for step in range(STEPS):
            for number, name in enumerate(names):
                if name not in campaigns or campaigns[name].state.verdict:
                    campaigns[name] = a_campaign(name, Path(folder, f"{number}-{step}.warassist"), step)
                campaign = campaigns[name]
                command = campaign.rules.bot(campaign.prompts(), partial(campaign.rules.scene, campaign.state), rng)
                began = time.perf_counter()
                campaign.do(GM, command)
                campaign.prompts()
                times[name].append(1_000 * (time.perf_counter() - began))
    medians = {name: statistics.median(each) for name, each in times.items()}
    print(f"On {len(sample_map('culdor'))} hexes, the median of {STEPS} steps:")
    for name, median in medians.items():
        print(f"  {name}: {median:.1f} ms, {median / medians['culdor']:.2f} times Culdor's")
    return int(max(medians.values()) > MOST * medians["culdor"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or ["sealed-conquest", "influence"]))
