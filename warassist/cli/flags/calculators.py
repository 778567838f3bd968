"""The flags of the commands that need no campaign."""

from argparse import ArgumentParser

from warassist.cli.flags import Commands


def add(commands: Commands) -> None:
    commands.add("roster", "rosters", "read an army list: a roster file, a spreadsheet or text", file=True)

    odds = commands.add("odds", "calculators", "exact odds of a dice expression")
    odds.add_argument("words", nargs="+", metavar="EXPR", help="such as 4d6 or 2d6+d3-1")

    _strike_flags(commands.add("strike", "calculators", "exact odds of the total damage from a strike"))


def _strike_flags(strike: ArgumentParser) -> None:
    strike.add_argument(
        "name", metavar="NAME", help="naval, artillery, devastating, sustained, airstrip, arsenal or nuke"
    )
    flags = {
        "--units": "units struck; for artillery, those in the splash that are not characters",
        "--turns": "devastating and sustained: turns of bombardment (default 1)",
        "--save": "naval: the units' save, such as 3 or 3+ (default none)",
        "--towers": "add the bonus of this many Comm Towers once, to the first unit, hit or miss",
        "--models": "artillery: models in the unit aimed at (default 1)",
        "--inner": 'nuke: units within 12"',
        "--middle": 'nuke: units from there to 24"',
        "--outer": "nuke: units beyond",
        "--fallout": "nuke: battle rounds of fallout afterwards",
    }
    for flag, summary in flags.items():
        strike.add_argument(flag, type=save if flag == "--save" else int, metavar="N", help=summary)
    strike.add_argument("--character", action="store_true", default=None, help="artillery: aimed at a character")


def save(text: str) -> int:
    return int(text.removesuffix("+"))
