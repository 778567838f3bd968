"""The flags of rule search, and of the notebooks."""

from pathlib import Path

from warassist.cli.flags import Commands
from warassist.rules import NAMES


def add(commands: Commands) -> None:
    rules = commands.add("rules", "asking", "search the rulebooks, in your own words")
    rules.add_argument("words", nargs="+", metavar="QUERY", help="such as: can I counter after raiding")
    within = rules.add_mutually_exclusive_group()
    within.add_argument("--rules", help=f"search only one of: {', '.join(NAMES)}")
    within.add_argument("--campaign", type=Path, metavar="FILE", help="search its rulebook, with its house rules")
    rules.add_argument("--most", type=int, default=5, metavar="N", help="how many clauses to show; default: 5")

    notebooks = commands.add("notebooks", "notebooks", "copy the sample notebooks into a folder; never overwrites")
    notebooks.add_argument("folder", type=Path, metavar="DIR")
