"""The flags of forecasts and exports."""

from pathlib import Path

from warassist.cli.flags import RULES_HELP, Commands


def add(commands: Commands) -> None:
    forecast = commands.add("forecast", "forecasts", "have bots play a season, to see how many evenings it takes")
    forecast.add_argument("--rules", help=RULES_HELP)
    forecast.add_argument("--like", type=Path, metavar="FILE", help="take whatever is not given from this campaign")
    forecast.add_argument("--players", metavar="N|A,B,C,D", help="a number, or names; default: as in the demo")
    forecast.add_argument("--map", type=Path, metavar="FILE", help="default: the rule set's sample map")
    forecast.add_argument("--house-rule", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    forecast.add_argument(
        "--versus", action="append", default=[], metavar="NAME=VALUE", help="a change to compare; may be repeated"
    )
    forecast.add_argument("--runs", type=int, default=200, metavar="N", help="default: 200")
    forecast.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    forecast.add_argument("--cores", type=int, metavar="N", help="default: all")
    forecast.add_argument("--charts", type=Path, metavar="OUT.html", help="also write it as a page, with charts")

    export = commands.add("export", "exports", "write something to post or print, from one seat's view", file=True)
    export.add_argument(
        "out",
        type=Path,
        metavar="OUT",
        help=".md or .txt: the bulletin; .svg or .png: the map; .html: the public replay; .csv: the standings; "
        ".xlsx: standings and ledger",
    )
    export.add_argument("--as", dest="seat", default="public", metavar="SEAT", help="public (default), gm or a player")
    export.add_argument(
        "--document", metavar="NAME", help="as .html: briefings, forces, heroes, rules or bulletin; as .csv: ledger"
    )
    export.add_argument("--round", type=int, metavar="N", help="for the bulletin or the map; default: the latest")
