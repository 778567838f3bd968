"""`warassist export`."""

import json
from argparse import Namespace

from warassist.cli.campaigns import opened
from warassist.engine.seats import PUBLIC, seat_name
from warassist.reports import exports


def export(options: Namespace) -> None:
    with opened(options.file) as campaign:
        seat = campaign.viewer(options.seat)
        document = exports.export(campaign, options.out, seat, document=options.document, round=options.round)
    if document in ("replay", "rules"):
        seat = PUBLIC
    if options.json:
        print(json.dumps({"file": str(options.out), "document": document, "seat": seat}))
    else:
        print(f"Wrote the {document} to {options.out}, as seen by {seat_name(seat)}.")
