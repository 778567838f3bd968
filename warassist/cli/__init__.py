"""The `warassist` command."""

import io
import os
import sys
from collections.abc import Sequence

from warassist.cli.parser import parser
from warassist.errors import Refused, WarassistError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # A Windows console or pipe may lack characters such as →.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        words = sys.argv[1:] if arguments is None else arguments
        options = parser(only=next((word for word in words if not word.startswith("-")), "")).parse_args(words)
        options.json |= options.json_first
        return int(options.run(options) or 0)
    except WarassistError as error:
        clause = f" [{error.clause}]" if isinstance(error, Refused) and error.clause else ""
        print("warassist:", *f"{error}{clause}{_advice(error)}".splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Otherwise Python complains again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _advice(error: WarassistError) -> str:
    """Return the command that helps with an error. Its own message names none, since the dashboard shows it too."""
    # Imported here because many commands open no file.
    from warassist.store.file import Damaged

    return " `warassist verify` names the last good one." if isinstance(error, Damaged) else ""
