"""The one normal form of a name, and the one way to tell whether two names are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Invisible, but part of how an emoji, a flag or a Persian word is drawn: joiners, variation selectors and tags.
_SHAPING = re.compile("[\u034f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f]")
# Letters and symbols by category, but drawn as a gap: the Hangul fillers and the empty Braille cell.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_INVISIBLE = ("Cc", "Cf", "Cs")


def normal_name(typed: str) -> str:
    """Return a name as it is stored: in Unicode NFC, on one line, single-spaced, with no invisible characters."""
    if typed.isascii() and typed.isprintable():
        return " ".join(typed.split())
    words = ("".join(filter(_is_kept, word)) for word in _BLANK.sub(" ", typed).split())
    return unicodedata.normalize("NFC", " ".join(word for word in words if _SHAPING.sub("", word)))


def _is_kept(character: str) -> bool:
    return unicodedata.category(character) not in _INVISIBLE or bool(_SHAPING.match(character))


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """Return what two spellings of one name have in common, whatever their case, Unicode form or apostrophes."""
    plain = unicodedata.normalize("NFKC", _SHAPING.sub("", normal_name(name))).replace("’", "'")
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def same_name(first: str, second: str) -> bool:
    return name_key(first) == name_key(second)


def find_name(typed: str, names: Iterable[str]) -> str | None:
    """Return the one of `names` that `typed` stands for. An exact spelling wins, as an old save may hold namesakes."""
    matches = [name for name in names if same_name(name, typed)]
    return typed if typed in matches else next(iter(matches), None)
