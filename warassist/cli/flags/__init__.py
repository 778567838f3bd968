"""The commands and their flags. Each module here has an `add`, and imports nothing slow."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from warassist.rules import NAMES

RULES_HELP = f"one of: {', '.join(NAMES)}"


@dataclass(frozen=True)
class Commands:
    add_parser: Callable[..., ArgumentParser]

    def add(self, name: str, module: str, summary: str, *, file: bool = False, json: bool = True) -> ArgumentParser:
        """A command that calls the function of the same name in `module`, which is imported only if it runs."""

        def run(options: Namespace) -> object:
            options.json = options.json_first or getattr(options, "json", False)
            return getattr(import_module(f"warassist.cli.{module}"), name)(options)

        command = self.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=run)
        if file:
            command.add_argument("file", type=Path, metavar="FILE")
        if json:
            command.add_argument("--json", action="store_true", help="print one JSON document")
        return command

    def group(self, name: str, summary: str) -> "Commands":
        """For commands of two words, such as `map check`."""
        first_word = self.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        return Commands(first_word.add_subparsers(metavar="COMMAND", required=True).add_parser)
