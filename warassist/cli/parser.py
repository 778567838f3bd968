"""The commands and their flags. Each command's module is imported only when it runs."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from warassist.errors import BadInput
from warassist.rules import PLAYABLE


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See {self.prog} --help.")


def parser() -> ArgumentParser:
    top = _Parser(prog="warassist", description="A games master's assistant for Warhammer 40,000 map campaigns.")
    top.add_argument("--version", action="version", version=version("warassist"))
    top.add_argument("--json", action="store_true", dest="json_first", help="print one JSON document")
    commands = top.add_subparsers(metavar="COMMAND", required=True)
    rules_help = f"one of: {', '.join(PLAYABLE)}"

    def command(name: str, module: str, summary: str, *, file: bool = False) -> ArgumentParser:
        def run(options: Namespace) -> object:
            options.json = options.json_first or getattr(options, "json", False)
            return getattr(import_module(f"warassist.cli.{module}"), name)(options)

        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        if file:
            sub.add_argument("file", type=Path, metavar="FILE")
        if module == "serving":
            sub.add_argument("--port", type=int, metavar="N", help="default: the first free one from 8866")
            sub.add_argument("--no-browser", action="store_true", help="only print the links")
        else:
            sub.add_argument("--json", action="store_true", help="print one JSON document")
        return sub

    demo = command("demo", "serving", "serve a sample campaign in mid-play")
    demo.add_argument("--rules", default=PLAYABLE[0], help=rules_help)

    serve = command("serve", "serving", "serve a campaign, or with no file the start page")
    serve.add_argument("file", type=Path, nargs="?", metavar="FILE")

    new = command("new", "campaigns", "create a campaign file; never overwrites", file=True)
    new.add_argument("--rules", required=True, help=rules_help)
    new.add_argument("--players", required=True, metavar="A,B,C,D")
    new.add_argument("--map", type=Path, metavar="FILE", help="default: the rule set's sample map")
    new.add_argument("--seed", type=int, metavar="N", help="makes the tool's dice repeatable, and so foreseeable")
    new.add_argument("--house-rule", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")

    status = command("status", "campaigns", "show who is awaited and what they may do", file=True)
    status.add_argument("--as", dest="seat", default="public", metavar="SEAT", help="public (default), gm or a player")

    do = command("do", "campaigns", "take one step", file=True)
    do.add_argument("--as", dest="seat", required=True, metavar="SEAT", help="gm or a player")
    do.add_argument("words", nargs="+", metavar="COMMAND", help="words such as: expand F7; or a JSON object")
    do.add_argument("--dice", default="", metavar="3,5", help="faces of real dice, in the order needed")
    do.add_argument("--override", metavar="REASON", help="as the GM, set aside a rule that refuses it")

    command("undo", "campaigns", "take back the last step", file=True)
    command("standings", "campaigns", "print the table of VP", file=True)

    simulate = command("simulate", "campaigns", "have bots play whole campaigns, under every house rule in turn")
    simulate.add_argument("--rules", required=True, help=rules_help)
    simulate.add_argument("--runs", type=int, default=10, metavar="N", help="default: 10")
    simulate.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    simulate.add_argument("--save", type=Path, metavar="FILE", help="keep the first campaign as a file")

    command("roster", "rosters", "read an army list: a roster file, a spreadsheet or text", file=True)

    odds = command("odds", "calculators", "exact odds of a dice expression")
    odds.add_argument("words", nargs="+", metavar="EXPR", help="such as 4d6 or 2d6+d3-1")

    _strike_flags(command("strike", "calculators", "exact odds of the total damage from a strike"))
    return top


def _strike_flags(strike: ArgumentParser) -> None:
    strike.add_argument(
        "name", metavar="NAME", help="naval, artillery, devastating, sustained, airstrip, arsenal or nuke"
    )
    flags = {
        "--units": "units struck; for artillery, those in the splash that are not characters",
        "--turns": "devastating and sustained: turns of bombardment (default 1)",
        "--save": "naval: the units' save, such as 3 or 3+ (default none)",
        "--towers": "add the bonus of this many Comm Towers to each unit hit",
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
