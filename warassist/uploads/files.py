"""From a path to bytes, and from bytes to text."""

import re
from pathlib import Path

from warassist.errors import BadInput

# Invisible marks, and the colour codes of text copied from a terminal.
_HIDDEN = re.compile(r"[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u00ad]|\x1b\[[0-9;]{0,20}m")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "is an old Office file, or has a password. Save it as xlsx or CSV",
    b"%PDF": "is a PDF. {instead}",
    b"{\\rtf": "is rich text. {instead}",
}


def read_saved(path: Path, limit: int, what: str) -> bytes:
    """Return a file's bytes, up to one past `limit`, which is enough to tell that it is too large."""
    name = " ".join(visible(str(path)).split())
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {what} {name}: {error.strerror}.") from error
    except ValueError as error:
        raise BadInput(f"Cannot read {what} {name}: that is not a file's name.") from error


def decoded(saved: bytes, source: str, wanted: str, instead: str = "Save it as xlsx or CSV") -> str:
    """Return a file's text. A refusal says that it is not `wanted`, or what to do `instead` with a PDF or RTF."""
    # It is slow to import, and most commands read no file.
    from charset_normalizer import from_bytes

    for signature, advice in _OTHER_FORMATS.items():
        if saved.startswith(signature):
            raise BadInput(f"{source} {advice.format(instead=instead)}.")
    # Scoring how natural a short list of names looks misreads it, so the sample is too small to count for anything.
    match = from_bytes(saved, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if (best := match.best()) is None or "\0" in str(best):
        raise BadInput(f"{source} is not {wanted}. If it is text, save it as UTF-8.")
    return str(best)


def visible(text: str) -> str:
    """Return `text` without invisible or control characters. Tabs and line breaks stay."""
    return _UNPRINTABLE.sub(" ", _HIDDEN.sub("", text))
