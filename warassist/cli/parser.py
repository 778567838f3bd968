"""Reading the command line."""

from argparse import ArgumentParser
from importlib.metadata import version
from typing import NoReturn

from warassist.cli.flags import Commands, asking, calculators, campaigns, keeping, maps, posting, serving
from warassist.errors import BadInput


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See {self.prog} --help.")


def parser() -> ArgumentParser:
    top = _Parser(prog="warassist", description="A games master's assistant for Warhammer 40,000 map campaigns.")
    top.add_argument("--version", action="version", version=version("warassist"))
    top.add_argument("--json", action="store_true", dest="json_first", help="print one JSON document")
    commands = Commands(top.add_subparsers(metavar="COMMAND", required=True).add_parser)
    for topic in serving, campaigns, keeping, maps, posting, asking, calculators:
        topic.add(commands)
    return top
