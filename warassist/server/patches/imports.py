"""Keeping Jupyter from loading optional modules that cost seconds and that nothing here uses."""

import sys

UNUSED_BY_SERVER = ("rfc3987_syntax",)
"""A grammar of addresses, which jsonschema takes two seconds to build."""
UNUSED_BY_KERNELS = ("debugpy", "jedi")
"""The debugger and the code completer."""


def block_imports(names: tuple[str, ...]) -> None:
    """Make importing any of `names` fail at once, so that the libraries which try them do without."""
    for name in names:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
