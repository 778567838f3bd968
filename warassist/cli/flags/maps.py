"""The flags of the commands that check and make maps."""

from pathlib import Path

from warassist.cli.flags import RULES_HELP, Commands
from warassist.rules import NAMES


def add(commands: Commands) -> None:
    maps = commands.group("map", "check a map, or make one")

    check = maps.add("check", "maps", "read any supported map, and report on it", file=True)
    check.add_argument("--rules", help=f"{RULES_HELP}; default: whichever the map suits")

    generate = maps.add("generate", "maps", "make a map with fair starts; never overwrites")
    generate.add_argument("file", type=Path, nargs="?", metavar="FILE", help="default: named after the map")
    generate.add_argument("--rules", default=NAMES[0], help=RULES_HELP)
    generate.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same map; default: any")

    for command in check, generate:
        command.add_argument("--players", type=int, metavar="N", help="how many will play on it")
