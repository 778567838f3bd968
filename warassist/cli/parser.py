"""Reading the command line."""

import pkgutil
from argparse import ArgumentParser
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from warassist.cli import flags
from warassist.errors import BadInput


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See {self.prog} --help.")


def parser() -> ArgumentParser:
    top = _Parser(prog="warassist", description="A games master's assistant for Warhammer 40,000 map campaigns.")
    top.add_argument("--version", action="version", version=version("warassist"))
    top.add_argument("--json", action="store_true", dest="json_first", help="print one JSON document")
    commands = flags.Commands(top.add_subparsers(metavar="COMMAND", required=True).add_parser)
    for module in pkgutil.iter_modules(flags.__path__):
        import_module(f"{flags.__name__}.{module.name}").add(commands)
    return top
