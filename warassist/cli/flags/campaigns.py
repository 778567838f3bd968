"""The flags of the commands that read and write campaign files."""

from pathlib import Path

from warassist.cli.flags import RULES_HELP, Commands


def add(commands: Commands) -> None:
    new = commands.add("new", "campaigns", "create a campaign file; never overwrites", file=True)
    new.add_argument("--rules", help=RULES_HELP)
    new.add_argument("--players", default="", metavar="A,B,C,D")
    new.add_argument("--after", type=Path, metavar="FILE", help="carry over from this campaign whatever is not given")
    new.add_argument("--map", type=Path, metavar="FILE", help="default: the rule set's sample map")
    new.add_argument("--seed", type=int, metavar="N", help="makes the tool's dice repeatable, and so foreseeable")
    new.add_argument("--house-rule", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")

    status = commands.add("status", "campaigns", "show who is awaited and what they may do", file=True)
    status.add_argument("--as", dest="seat", default="public", metavar="SEAT", help="public (default), gm or a player")

    do = commands.add("do", "campaigns", "take one step", file=True)
    do.add_argument("--as", dest="seat", required=True, metavar="SEAT", help="gm or a player")
    do.add_argument("words", nargs="+", metavar="COMMAND", help="words such as: expand F7; or a JSON object")
    do.add_argument("--dice", default="", metavar="3,5", help="faces of real dice, in the order needed")
    do.add_argument("--override", metavar="REASON", help="as the GM, set aside a rule that refuses it")

    commands.add("standings", "campaigns", "print the scores, itemised", file=True)

    simulate = commands.add("simulate", "campaigns", "have bots play whole campaigns, under every house rule in turn")
    simulate.add_argument("--rules", required=True, help=RULES_HELP)
    simulate.add_argument("--runs", type=int, default=10, metavar="N", help="default: 10")
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    simulate.add_argument("--save", type=Path, metavar="FILE", help="keep the first campaign as a file")
