"""From text to the terms that are compared: folded, stemmed, and with typos forgiven."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from warassist.errors import BadInput

MAX_QUESTION_LENGTH = 500

_ENGLISH = tomllib.loads((files(__package__) / "english.toml").read_text(encoding="utf-8"))
FILLER = frozenset(_ENGLISH["filler"].split())
SYNONYMS: list[str] = _ENGLISH["alike"]["synonyms"]
COMMON_WORDS = FILLER | {*_ENGLISH["forms"], *re.findall(r"\w+", " ".join([*SYNONYMS, *dict(_ENGLISH["plainly"])]))}

_PLAINLY = [(re.compile(rf"(?<![\w@])(?:{old})(?:\b|(?<= ))"), new) for old, new in _ENGLISH["plainly"]]
_SILENT = re.compile(r"['’`]s\b|['’`]|[\u0300-\u036f]|(?<=\bre)-")
_LACKING = "no", "without"
_LETTERS_FOR_ONE_SLIP, _LETTERS_FOR_TWO_SLIPS = 4, 7


def check_question(text: str) -> None:
    if not text.strip():
        raise BadInput("Ask something, such as: can I counter after raiding?")
    if len(text) > MAX_QUESTION_LENGTH:
        raise BadInput(f"A question can be {MAX_QUESTION_LENGTH} characters long at most.")


def words(text: str) -> list[str]:
    """Return the words of a text, folded: `Khârn's re-roll` gives `kharn` and `reroll`."""
    return re.findall(r"[^\W_]+", _SILENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


def plainly(text: str) -> str:
    """Return folded words in their plainest wording: `isnt red allowed to raid now` gives `not red can raid`."""
    for old, new in _PLAINLY:
        text = " ".join(old.sub(new, text).split())
    return text


@lru_cache(maxsize=20_000)
def name_words(name: str) -> tuple[str, ...]:
    """Return a name as names are compared: in plain words, without telling a plural from its singular."""
    return tuple(re.sub("(?<=..)(ies|y|es|e|(?<!s)s)$", "", word) for word in plainly(" ".join(words(name))).split())


def is_called(phrase: str, *names: str) -> bool:
    """Return whether `phrase` is the whole of any of these names. Each may be several, between commas."""
    wanted = name_words(phrase)
    return bool(wanted) and any(name_words(each) == wanted for name in names for each in (name, *name.split(",")))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(_ENGLISH["forms"].get(word, word)))


def stems(some_words: Iterable[str]) -> list[str]:
    return [stem(word) for word in some_words if word not in FILLER]


def terms(text: str) -> list[str]:
    return stems(words(text))


def absences(some_words: Iterable[str]) -> list[str]:
    """Return a term for each thing that is said to be lacking, so that `no pins` is told from `pins`."""
    kept = [word for word in some_words if word in _LACKING or word not in FILLER]
    return [f"no {stem(word)}" for before, word in pairwise(kept) if before in _LACKING]


def respellings(word: str, known: Collection[str], most_slips: int = 2) -> list[str]:
    """Return the nearest of the `known` words, if one or two typos explain the difference."""
    if len(word) < _LETTERS_FOR_ONE_SLIP or not word.isalpha():
        return []
    slips = 1 if len(word) < _LETTERS_FOR_TWO_SLIPS else most_slips
    near = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=slips, limit=None)
    return [spelling for spelling, distance, _ in near if distance == near[0][1]]
