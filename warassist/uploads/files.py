"""From a path to bytes, and from bytes to text."""

import json
import re
from pathlib import Path

from warassist.errors import BadInput

# Invisible marks, and the colour codes of text copied from a terminal.
_HIDDEN = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u00ad]|\x1b\[[0-9;]{0,20}m")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "is an old Office file, or has a password. Save it as xlsx or CSV",
    b"%PDF": "is a PDF. {instead}",
    b"{\\rtf": "is rich text. {instead}",
}


def read_saved(path: Path, limit: int, what: str) -> bytes:
    """At most one byte past the limit, which is enough to tell that a file is too large."""
    name = " ".join(visible(str(path)).split())
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {what} {name}: {error.strerror}.") from error
    except ValueError as error:
        raise BadInput(f"Cannot read {what} {name}: that is not a file's name.") from error


def decoded(saved: bytes, source: str, wanted: str, instead: str = "Save it as xlsx or CSV") -> str:
    """`wanted` says what the file should have been, and `instead` what to do about a document."""
    for signature, advice in _OTHER_FORMATS.items():
        if saved.startswith(signature):
            raise BadInput(f"{source} {advice.format(instead=instead)}.")
    try:
        text = saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        text = saved.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadInput(f"{source} is not {wanted}.")
    return text


def visible(text: str) -> str:
    """With nothing that cannot be seen. Tabs and line breaks stay."""
    return _UNPRINTABLE.sub(" ", _HIDDEN.sub("", text))
