"""The flags of the commands that start the dashboard."""

from pathlib import Path

from warassist.cli.flags import RULES_HELP, Commands
from warassist.rules import NAMES


def add(commands: Commands) -> None:
    demo = commands.add("demo", "serving", "serve a sample campaign in mid-play", json=False)
    demo.add_argument("--rules", default=NAMES[0], help=RULES_HELP)

    serve = commands.add("serve", "serving", "serve a campaign, or with no file the start page", json=False)
    serve.add_argument("file", type=Path, nargs="?", metavar="FILE")

    for command in demo, serve:
        command.add_argument("--port", type=int, metavar="N", help="default: the first free one from 8866")
        command.add_argument("--no-browser", action="store_true", help="only print the links")
        command.add_argument("--share", action="store_true", help="let phones on the same network connect")
        command.add_argument("--address", metavar="IP", help="with --share: listen at only this address")
        command.add_argument("--url", help="the address of a reverse proxy in front, such as https://war.example.org")
        command.add_argument(
            "--viewers", type=int, metavar="N", help="the most pages open besides the GM's (default 40)"
        )
