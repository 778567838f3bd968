"""The commands that start the dashboard."""

from argparse import Namespace
from pathlib import Path

from warassist import server
from warassist.campaign import OpenCampaign
from warassist.rules import rule_set
from warassist.simulation.bots import demo_journal
from warassist.store import Journal
from warassist.store.paths import SUFFIX


def demo(options: Namespace) -> None:
    rules = rule_set(options.rules)
    options.file = Path(f"{rules.name}-demo{SUFFIX}")
    if not options.file.exists():
        demo_journal(rules).save_as(options.file)
    print(f"The demo is saved in {options.file.resolve()}. Delete that file to start it afresh.")
    serve(options)


def serve(options: Namespace) -> None:
    if options.file:
        OpenCampaign(Journal.open(options.file)).close()
    server.serve(
        options.file,
        port=options.port,
        open_browser=not options.no_browser,
        share=options.share,
        address=options.address,
        url=options.url,
        viewers=options.viewers,
    )
