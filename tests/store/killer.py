"""Run as a process: forks writers and kills each in mid-write. Prints how many kills left a transaction open."""

import gc
import os
import random
import signal
import sys
import time
from contextlib import closing
from pathlib import Path

from tests.store.writer import write
from warassist.campaign import OpenCampaign
from warassist.store import Journal


def warm_campaign(path):
    """With the map read and the validators built, which each writer would otherwise do again. No file stays open."""
    with closing(Journal.open(path)) as journal:
        campaign = OpenCampaign(journal)
        campaign.scratch().do("gm", "award-vp player=Red vp=1 reason=warming")
    gc.disable()
    return campaign


def kill_a_writer(campaign, path, name, rng):
    """After its first step, and then a random part of the time that it took."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        os.dup2(writing, sys.stdout.fileno())
        campaign.journal = Journal.open(path)
        print(flush=True)
        write(campaign, name, 1_000)
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as acknowledged:
        acknowledged.readline()
        began, first = time.monotonic(), acknowledged.readline()
        time.sleep(rng.random() * min(0.01, time.monotonic() - began))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        assert first, "the writer could not go on"
        print(first + acknowledged.read(), flush=True)


if __name__ == "__main__":
    path, rng, interrupted = Path(sys.argv[1]), random.Random(0), 0
    campaign = warm_campaign(path)
    for number in range(int(sys.argv[2])):
        kill_a_writer(campaign, path, f"k{number}", rng)
        interrupted += Path(f"{path}-journal").exists()
    print(interrupted)
