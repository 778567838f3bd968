"""Times the map's PNG export at 1,000 and 10,000 hexes, by processor time. Exits with 1 if a target is missed.

Bots play the start of a Culdor campaign on a map of mixed terrain. The baseline gives the SVG export of the same
campaign to resvg as it is, at the same size and with the same fonts.
"""

import math
import random
import sys
import time
from collections.abc import Callable

from season import next_command

from warassist.board.board import TERRAINS
from warassist.board.map_file import MapFile
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.fields import PALETTE
from warassist.engine.seats import GM, PUBLIC
from warassist.render.raster import rasterised
from warassist.reports.exports import pictures
from warassist.reports.exports.season_record import SeasonRecord
from warassist.rules import rule_set

SIZES, STEPS, TARGET = (1_000, 10_000), 30, 0.25


def a_season(hexes: int) -> SeasonRecord:
    rng, columns = random.Random(1), round(math.sqrt(1.6 * hexes))
    cells = [
        {"column": at % columns + 1, "row": at // columns + 1, "terrain": rng.choice(list(TERRAINS))}
        for at in range(hexes)
    ]
    board = MapFile.model_validate({"name": "Patchwork", "hexes": cells}).board()
    campaign = OpenCampaign(create_journal(rule_set("culdor"), list(PALETTE)[:4], title="A war", board=board, seed=1))
    for _ in range(STEPS):
        campaign.do(GM, next_command(campaign, rng))
    return SeasonRecord(campaign, PUBLIC)


def baseline(record: SeasonRecord) -> bytes:
    return rasterised(pictures.svg(record), pictures.png_width(record.view.board))


def seconds(export: Callable[[SeasonRecord], bytes], record: SeasonRecord) -> float:
    start = time.process_time()
    export(record)
    return time.process_time() - start


def main() -> int:
    # Neither is charged for loading the libraries and templates.
    pictures.png(a_season(300))
    ratios = []
    for hexes in SIZES:
        record = a_season(hexes)
        ours, theirs = seconds(pictures.png, record), seconds(baseline, record)
        ratios.append(ours / theirs)
        print(f"{hexes:,} hexes: {ours:.1f} s, baseline {theirs:.1f} s, ratio {ratios[-1]:.2f} (at most {TARGET})")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
