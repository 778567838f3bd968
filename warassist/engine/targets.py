"""The units under a strike, read from a count or from a typed or pasted list."""

import re
import unicodedata
from collections import Counter
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field

from warassist.engine.reading import validated
from warassist.engine.state import Model, Name
from warassist.errors import BadInput

MAX_TARGETS = 200
MAX_TEXT = 50_000
NO_SAVE = 7


class Target(Model):
    model_config = ConfigDict(frozen=True)

    name: Name
    models: int = Field(1, ge=1, le=100)
    wounds: int | None = Field(None, ge=1, le=1_000)
    """Those of the whole unit, if known."""
    save: int | None = Field(None, ge=2, le=NO_SAVE)
    """None if the unit has the one set for the whole strike."""
    character: bool = False
    exempt: bool = False


def _distinct(targets: tuple[Target, ...]) -> tuple[Target, ...]:
    if len({target.name for target in targets}) < len(targets):
        raise ValueError("Each target needs a name of its own")
    return targets


Targets = Annotated[tuple[Target, ...], Field(min_length=1, max_length=MAX_TARGETS), AfterValidator(_distinct)]

_COUNT = re.compile(r"([0-9]{1,9})(?: ?units?)?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•◦·]|[0-9]+[.)](?= ))\s*")
_COST = re.compile(r"[(\[]?\b[0-9]+ ?(?:pts?|points)\b[)\]]?", re.IGNORECASE)
_FACTS = {
    "wounds_each": r"\b([0-9]+) ?(?:w|wounds?) (?:each|per model)\b",
    "wounds": r"\b([0-9]+) ?(?:w|wounds?)\b|\b(?:w ?:?|wounds ?:?) ?([0-9]+)\b",
    "save": r"(?:\b(?:sv|save) ?:? ?)?\b([0-9]+)\+(?!\+)(?: ?(?:sv|save)\b)?",
    "models": r"\b([0-9]+) ?models?\b|^([0-9]+) ?[x×](?: |(?=[A-Z]))|(?<= )[x×] ?([0-9]+)\b|^([0-9]+) (?=[^\W\d])",
    "character": r"(?<=[,;(\[]) ?(char(?:acter)?)\b|(?<= )(character)$",
}


def numbered_targets(count: int) -> list[Target]:
    if not 1 <= count <= MAX_TARGETS:
        raise BadInput(f"A strike can have from 1 to {MAX_TARGETS} targets.")
    return [Target(name=f"Unit {number}") for number in range(1, count + 1)]


def read_targets(text: str) -> list[Target]:
    """Either a count, or a unit to a line: `10x Boyz, 10 wounds, 6+` or `Captain, 5W, character`."""
    if len(text) > MAX_TEXT:
        raise BadInput(f"That list is too long: the limit is {MAX_TEXT:,} characters.")
    text = unicodedata.normalize("NFKC", text).replace("\ufeff", "").replace("\t", ", ")
    lines = {number: " ".join(line.split()) for number, line in enumerate(text.splitlines(), start=1)}
    lines = {number: line for number, line in lines.items() if line.strip(",; ")}
    if count := _COUNT.fullmatch("\n".join(lines.values())):
        return numbered_targets(int(count[1]))
    if len(lines) > MAX_TARGETS:
        raise BadInput(f"A strike can have from 1 to {MAX_TARGETS} targets.")
    targets = [_read_line(number, line) for number, line in lines.items()]
    return _told_apart(targets)


def _read_line(number: int, line: str) -> Target:
    rest = _COST.sub(",", _BULLET.sub("", line.replace('"', "")))
    facts: dict[str, Any] = {}
    for fact, pattern in _FACTS.items():
        if found := re.search(pattern, rest, re.IGNORECASE):
            value = next(group for group in found.groups() if group)
            facts[fact] = True if fact == "character" else int(value[:9])
            rest = f"{rest[: found.start()]},{rest[found.end() :]}"
    name, *others = [part for part in re.split(r"\s*[,;:()\[\]]\s*", rest.strip()) if part.strip(" -–")] or [""]
    for unclear in [name, *others]:
        if unclear.isdecimal():
            raise BadInput(
                f"Line {number}: is {unclear} wounds or models? Write “{unclear} wounds” or “{unclear} models”."
            )
    if "wounds_each" in facts:
        facts["wounds"] = facts.pop("wounds_each") * facts.get("models", 1)
    return validated(Target, {"name": name.strip(" -–")[:50] or "Unit", **facts}, f"Line {number}: ")


def _told_apart(targets: list[Target]) -> list[Target]:
    repeats = Counter(target.name for target in targets)
    seen: Counter[str] = Counter()
    result = []
    for target in targets:
        seen[target.name] += 1
        name = f"{target.name} ({seen[target.name]})" if repeats[target.name] > 1 else target.name
        result.append(target.model_copy(update={"name": name}))
    return result
