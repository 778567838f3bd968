"""`warassist export`."""

import json
from argparse import Namespace

from warassist.campaign.view import viewing_seat
from warassist.cli.campaigns import opened
from warassist.engine.seats import PUBLIC, find_seat, seat_name
from warassist.reports import exports


def export(options: Namespace) -> None:
    with opened(options.file) as door:
        seat = viewing_seat(find_seat(options.seat, door.players), door.state)
        document = exports.export(door, options.out, seat, document=options.document, round=options.round)
    if document in ("replay", "rules"):
        seat = PUBLIC
    if options.json:
        print(json.dumps({"file": str(options.out), "document": document, "seat": seat}))
    else:
        print(f"Wrote the {document} to {options.out}, as seen by {seat_name(seat)}.")
