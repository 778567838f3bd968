"""Run as a process: awards Red 1 VP a step, and prints each step's reason once the step has been acknowledged."""

import sys
from pathlib import Path

from warassist import WarassistError
from warassist.campaign import OpenCampaign
from warassist.store import Journal


def write(campaign, name, steps):
    for number in range(steps):
        campaign.do("gm", f"award-vp player=Red vp=1 reason={name}-{number}")
        print(f"{name}-{number}", flush=True)


if __name__ == "__main__":
    print("ready", flush=True)
    sys.stdin.readline()
    try:
        write(OpenCampaign(Journal.open(Path(sys.argv[1]))), sys.argv[2], int(sys.argv[3]))
    except WarassistError as error:
        sys.exit(str(error))
