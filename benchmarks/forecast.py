"""Times a forecast of 200 four-player Culdor campaigns to the end of Stage 1. Exits with 1 if it takes over a minute.

The baseline is the same bots playing the same campaigns through `OpenCampaign`, which saves each step.
"""

import platform
import random
import sys
import time
from contextlib import closing

import loky

import warassist
from warassist.campaign import OpenCampaign, create_journal
from warassist.rules import rule_set
from warassist.simulation import bots

RUNS = 200
TARGET_SECONDS = 60
CORES = 2
BASELINE_RUNS = 10
PLAYERS = ["Red", "Blue", "Green", "Gold"]
HOUSE_RULES = {"stages": 1}


def through_a_campaign(seed: int) -> str:
    journal = create_journal(rule_set("culdor"), PLAYERS, title="Baseline", house_rules=HOUSE_RULES, seed=seed)
    with closing(OpenCampaign(journal)) as campaign:
        rng = random.Random(seed)
        while not campaign.state.verdict:
            bots.take_a_step(campaign, rng, keen=True)
        return campaign.state.verdict.text


def forecast(runs: int, cores: int) -> list[str]:
    result = warassist.forecast("culdor", PLAYERS, house_rules=HOUSE_RULES, runs=runs, cores=cores, progress=False)
    assert not result.cautions, result.cautions
    return result.campaigns()["ending"].to_list()


def main() -> int:
    print(f"Python {platform.python_version()} on {platform.machine()}, with {loky.cpu_count()} cores")
    start = time.perf_counter()
    endings = forecast(RUNS, CORES)
    seconds = time.perf_counter() - start

    start = time.process_time()
    baseline = [through_a_campaign(seed) for seed in range(BASELINE_RUNS)]
    middle = time.process_time()
    alone = forecast(BASELINE_RUNS, 1)
    slow, quick = (middle - start) / BASELINE_RUNS, (time.process_time() - middle) / BASELINE_RUNS
    assert baseline == alone == endings[:BASELINE_RUNS], "The two ways played different campaigns."

    print(f"CPU time for one campaign: {quick:.2f} s, against {slow:.2f} s with each step saved ({slow / quick:.1f}×)")
    verdict = "met" if seconds <= TARGET_SECONDS else "MISSED"
    print(f"{RUNS} campaigns on {CORES} cores: {seconds:.1f} s. The target of {TARGET_SECONDS} s is {verdict}.")
    return int(seconds > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
