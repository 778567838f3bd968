"""The flags of the commands that start the dashboard."""

from pathlib import Path

from warassist.cli.flags import RULES_HELP, Commands
from warassist.rules import PLAYABLE


def add(commands: Commands) -> None:
    demo = commands.add("demo", "serving", "serve a sample campaign in mid-play", json=False)
    demo.add_argument("--rules", default=PLAYABLE[0], help=RULES_HELP)

    serve = commands.add("serve", "serving", "serve a campaign, or with no file the start page", json=False)
    serve.add_argument("file", type=Path, nargs="?", metavar="FILE")

    for command in demo, serve:
        command.add_argument("--port", type=int, metavar="N", help="default: the first free one from 8866")
        command.add_argument("--no-browser", action="store_true", help="only print the links")
