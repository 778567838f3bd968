"""Reading a rules file, which nobody has vouched for. The outcome is a `Club`, or `BadRules`."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.rules.club.file.book import ClubBook
from warassist.rules.club.file.checker import MOST_MISTAKES, Block
from warassist.rules.club.file.checks import checked
from warassist.rules.club.file.document import Document
from warassist.rules.club.file.fields import Mistake, Path, UnknownKey
from warassist.rules.club.file.lines import line_of
from warassist.rules.club.file.loading import MAX_CHARACTERS
from warassist.rules.club.file.syntax import syntax_mistake
from warassist.uploads.files import visible
from warassist.validation import complaint, own_sentence

MAX_NESTING = 40
_TOO_DEEP = f"tables and lists can be nested {MAX_NESTING} deep at most."
_LONG_KEY = re.compile(rf"""\.(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){{{MAX_NESTING}}}""")
"""A key with this many dots, which the TOML reader would take a long time over."""
_EXAMPLES: dict[str | int, str] = {"counters": "{ start = 0 }", "cost": "{ gold = 3 }"}


class BadRules(BadInput):
    """A rules file has mistakes. `mistakes` has the first few, each as its line and a sentence."""

    def __init__(self, mistakes: Sequence[tuple[int, str]]) -> None:
        super().__init__(" ".join(f"Line {line}: {text}" for line, text in mistakes))
        self.mistakes = tuple(mistakes)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.mistakes,)


@dataclass(frozen=True, eq=False)
class Club:
    """A rules file that has been checked, with its formulas ready to work out."""

    text: str
    document: Document
    blocks: Mapping[str, Block]
    """Every list of effects, by its `block_id`."""

    @cached_property
    def book(self) -> ClubBook:
        return ClubBook(self.document)


def read_club(text: str) -> Club:
    """Return the rules in a file's text, or raise `BadRules`."""
    if len(text) > MAX_CHARACTERS:
        raise BadRules([(1, f"a rules file can be {MAX_CHARACTERS:,} characters long at most.")])
    return _read(visible(text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")))


def is_toml(text: str) -> bool:
    """Return whether a text is TOML within the limits of a rules file, whatever its keys and values are."""
    with suppress(BadRules):
        return len(text) <= MAX_CHARACTERS and _toml(text) is not None
    return False


@lru_cache(maxsize=16)
def _read(text: str) -> Club:
    try:
        document = Document.model_validate(_toml(text))
    except ValidationError as error:
        raise _on_their_lines(text, map(_as_mistake, _first_causes(error.errors()))) from None
    checker = checked(document)
    if checker.mistakes:
        raise _on_their_lines(text, checker.mistakes)
    return Club(text, document, checker.blocks)


def _toml(text: str) -> dict[str, Any]:
    if long_key := _LONG_KEY.search(text):
        raise BadRules([(text.count("\n", 0, long_key.start()) + 1, _TOO_DEEP)])
    try:
        written = tomllib.loads(text)
    except RecursionError:
        raise BadRules([(1, _TOO_DEEP)]) from None
    except ValueError as error:
        raise BadRules([syntax_mistake(text, error)]) from None
    level: list[Any] = [written]
    for _ in range(MAX_NESTING):
        inside = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for items in inside for each in items if isinstance(each, dict | list)]
    if level:
        raise BadRules([(1, _TOO_DEEP)])
    return written


def _first_causes(faults: Sequence[ErrorDetails]) -> list[ErrorDetails]:
    """Return the first few faults, without that of a list which is short only because its items were faulty."""
    return [each for each in faults if each["type"] != "too_short" or not each["input"]][:MOST_MISTAKES]


def _as_mistake(fault: ErrorDetails) -> Mistake:
    path = fault["loc"]
    if text := own_sentence(fault):
        error = fault["ctx"]["error"]
        text = (_misplaced(error, path) if isinstance(error, UnknownKey) else "") or text
        return Mistake(text, (*path, *getattr(error, "path", ())))
    name = next((step for step in reversed(path) if isinstance(step, str) and not step.startswith("<")), "the file")
    if fault["type"] == "missing":
        return Mistake(f"{name} is missing", path)
    if fault["type"] in ("model_type", "dict_type"):
        return Mistake(_not_a_table(name[:40], path), path)
    if fault["type"] == "tuple_type":
        return Mistake(f"{name[:40]} must be a list in square brackets, even of one: {name[:40]} = [ … ]", path)
    return Mistake(f"{name[:40]} {complaint(fault)}", path)


def _misplaced(error: UnknownKey, path: Path) -> str:
    """Return where a key belongs, if that is in another table."""
    name, sections = str(error.path[0]), Document.sections()
    homes = [f"under [{heading}]" for heading, table in sections.items() if name in table.typed_fields()]
    if path and name in Document.model_fields and not homes:
        is_a_heading = name == "formulas" or {name, f"{name}.NAME"} & sections.keys()
        homes = [f"in a heading of its own, [{name}]" if is_a_heading else "at the top, before any heading"]
    if homes and len(path) <= 2:
        return f"{name} does not belong here. It goes {listed(homes, 'or')}.{error.advice}"
    return ""


def _not_a_table(name: str, path: Path) -> str:
    if len(path) == 2 and (table := Document.sections().get(f"{path[0]}.NAME")):
        if name in table.typed_fields():
            return f"{name} needs a heading with a name in it, as in [{path[0]}.NAME]"
        return f"{name} needs keys of its own, as in {name} = {_EXAMPLES.get(path[0], '{ … }')} or [{path[0]}.{name}]"
    return f"{name} must be a table, as in {name} = {_EXAMPLES.get(name, '{ key = value }')}"


def _on_their_lines(text: str, mistakes: Iterable[Mistake]) -> BadRules:
    found = ((line_of(text, each.path), " ".join(str(each).split())) for each in mistakes)
    return BadRules(sorted({(line, words + "." * (words[-1] not in ".?")) for line, words in found}))
