"""File names that are safe on any disk and in any address, whatever players and places are called."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

_LONGEST_PART = 24


def page_names(kind: str, subjects: Iterable[Iterable[str]]) -> list[str]:
    """Return a distinct name, such as battle-j16-red-green.html, for each subject, which is some words.

    A subject's name depends only on those before it, so it stays the same as more are added.
    """
    names: dict[str, None] = {}
    for words in subjects:
        stem = "-".join(filter(None, [kind, *map(_plain, words)]))
        options = (f"{stem}{f'-{number}' * (number > 1)}.html" for number in count(1))
        names[next(name for name in options if name not in names)] = None
    return list(names)


def _plain(text: str) -> str:
    """Return `text` in small Latin letters, digits and hyphens."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", letters)[:_LONGEST_PART].strip("-")
