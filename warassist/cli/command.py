"""The `@command` decorator, which declares a command's flags above its handler."""

from argparse import Namespace, _ActionsContainer
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from warassist.rules import NAMES

Flag = Callable[[_ActionsContainer], object]
"""A function that adds one argument to a parser."""
Handler = Callable[[Namespace], int | None]
"""A function that runs a command, and may return an exit status."""


class Command(NamedTuple):
    run: Handler
    flags: tuple[Flag, ...]


def command(*flags: Flag) -> Callable[[Handler], Command]:
    return lambda run: Command(run, flags)


def flag(name: str, **settings: Any) -> Flag:
    """Declare an option or a positional argument, with the settings of argparse's `add_argument`."""
    return lambda parser: parser.add_argument(name, **settings)


def at_most_one(*flags: Flag) -> Flag:
    def add(parser: _ActionsContainer) -> None:
        group = parser.add_mutually_exclusive_group()
        for add_flag in flags:
            add_flag(group)

    return add


RULES_HELP = f"one of: {', '.join(NAMES)}"
FILE = flag("file", type=Path, metavar="FILE")
JSON = flag("--json", action="store_true", help="print one JSON document")
