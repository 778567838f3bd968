"""Run as a process: forks writers and kills each in mid-write. Prints how many kills left a transaction open."""

import os
import random
import signal
import sys
import time
from contextlib import closing
from pathlib import Path

from tests.store.writer import write
from warassist.campaign import Door
from warassist.store import Journal


def kill_a_writer(path, name, whim):
    """After its first step, and then a random part of the time that two steps take."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        os.dup2(writing, sys.stdout.fileno())
        write(path, name, 1_000)
        os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as acknowledged:
        first, began = acknowledged.readline(), time.monotonic()
        second = acknowledged.readline()
        time.sleep(whim.random() * min(0.02, 1.5 * (time.monotonic() - began)))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        assert second, "the writer could not go on"
        print(first + second + acknowledged.read(), flush=True)


if __name__ == "__main__":
    path, whim, interrupted = Path(sys.argv[1]), random.Random(0), 0
    with closing(Door(Journal.open(path))):
        pass
    for number in range(int(sys.argv[2])):
        kill_a_writer(path, f"k{number}", whim)
        interrupted += Path(f"{path}-journal").exists()
    print(interrupted)
