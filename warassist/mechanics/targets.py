"""The units under a strike, read from a count or from a typed or pasted list."""

import re
from collections import Counter
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field

from warassist.engine.fields import Model, Name
from warassist.engine.reading import validated
from warassist.errors import BadInput
from warassist.mechanics.pasted import COST, unit_lines

MAX_TARGETS = 200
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

_COUNT = re.compile(r"[x×]?([0-9]{1,9})\.?(?: ?(?:enemy |attacking )?(?:units?|targets?|squads))?", re.IGNORECASE)

_D = r"([0-9]{1,9})"
# A whole number: not the end of a word, a decimal, a fraction or a range, and not negative.
_N = rf"(?<!\w)(?<![0-9][./-])(?<! -){_D}"
_IS = r" ?[:=]? ?"
_INVULNERABLE = r"inv(?:uln?|ulnerable)?(?: save)?"
_OTHER_ROLL = r"(?:ws|bs|ld|fnp|feel no pain)"

# In order: each fact takes the first of its forms that is found, and what it takes is gone for the rest.
_FACTS = {
    "each": [
        rf"{_N} ?(?:w|wounds?) (?:each|per model)\b",
        rf"\b(?:w|wounds){_IS}{_D} (?:each|per model)\b",
        rf"(?:(?<=[0-9][x×])|(?<=[0-9][x×] )|(?<=[0-9] [x×] )){_D} ?(?:w|wounds?)\b",
    ],
    "wounds": [rf"{_N} ?(?:(?:w|wounds?) (?:left|total|in all)|wounds?)\b", rf"\bwounds{_IS}{_D}\b"],
    "w": [rf"{_N} ?w\b", rf"\bw{_IS}{_D}\b"],
    "invulnerable": [rf"\b{_INVULNERABLE}{_IS}([0-9])\b\+{{0,2}}", rf"{_N}\+(?:\+? ?{_INVULNERABLE}\b|\+)"],
    "save": [
        rf"\b(?:sv|(?:armou?r )?save){_IS}{_D}\b\+?",
        rf"{_N}\+(?: ?(?:sv|armou?r save|armou?r|save)\b)?",
    ],
    "models": [
        rf"{_N} ?models?\b",
        rf"\bmodels{_IS}{_D}\b",
        # Case matters where an X could start a name, as in "3 XV8" or "X4 Gunship".
        rf"{_N}(?: ?[x×](?!\w)|(?-i:[x×](?=[A-Z])))",
        rf"(?<![^ (,])(?-i:[x×]|X(?! ?[0-9]+ [^\W\d])) ?{_D}\b",
        rf"^{_D} (?=[0-9]*[^\W\d])",
    ],
}
# A label owns the roll after it if there is one, as in "3+ FNP 5+"; otherwise the roll before it.
_UNUSED = re.compile(
    rf"\b{_OTHER_ROLL}{_IS}[0-9]\+*|\b[0-9]\+* ?{_OTHER_ROLL}\b(?!{_IS}[0-9]\+)|\b[0-9]\+{{3}}"
    r"|\bchar(?:acter)?:? (?:no?|false|0)\b(?= ?(?:,|$))",
    re.IGNORECASE,
)
_CHARACTER = re.compile(
    r"^char(?:acter)? ?[0-9]*:|(?<=[,;(\[]) ?char(?:acter)?(?::? (?:y|yes|true|1|x))?(?= ?(?:[,;)\]]|$))"
    r"|(?<= )character(?= ?(?:[,;]|$))",
    re.IGNORECASE,
)
_OTHER_STATS = re.compile(r"(?:(?:m|s|t|a|oc) ?[0-9]+ ?)+", re.IGNORECASE)
_STRAY_NUMBER = re.compile(r"[0-9] ?(?:\+|w\b|wounds?\b|models?\b|[x×] ?(?:[0-9]|$))|\bw[0-9]+\b", re.IGNORECASE)
_LARGE_SQUAD = 5


def numbered_targets(count: int) -> list[Target]:
    if not 1 <= count <= MAX_TARGETS:
        raise BadInput(f"A strike can have from 1 to {MAX_TARGETS} targets.")
    return [Target(name=f"Unit {number}") for number in range(1, count + 1)]


def read_targets(text: str) -> list[Target]:
    """Either a count, or a unit to a line: `10x Boyz, 10 wounds, 6+` or `Captain, 5W, character`.

    Raises `BadInput`, naming the line, for whatever could be read in two ways.
    """
    lines = unit_lines(text)
    if not text.lstrip().startswith("-") and (count := _COUNT.fullmatch("\n".join(lines.values()))):
        return numbered_targets(int(count[1]))
    if len(lines) > MAX_TARGETS:
        raise BadInput(f"A strike can have from 1 to {MAX_TARGETS} targets.")
    return _told_apart([_read_line(f"Line {number}: ", line) for number, line in lines.items()])


def _read_line(where: str, line: str) -> Target:
    # Army lists put wargear after the cost and a colon, and its numbers are not the unit's.
    rest = COST.sub(",", re.sub(r"(?<=(?:pts|nts)[)\]]):.*", "", re.sub('["“”]', "", line)))
    rest, character = _CHARACTER.subn("", _UNUSED.sub(",", rest))
    facts: dict[str, int] = {}
    for fact, forms in _FACTS.items():
        if found := next(filter(None, (re.search(form, rest.strip(), re.IGNORECASE) for form in forms)), None):
            facts[fact] = int(found[1])
            rest = f"{found.string[: found.start()]},{found.string[found.end() :]}"
    # No strike has any AP, so the better of two saves is the one taken.
    save = min((facts[kind] for kind in ("save", "invulnerable") if kind in facts), default=None)
    values = {"name": _name(where, rest), "models": facts.get("models", 1), "wounds": _wounds(where, facts)}
    return validated(Target, {**values, "save": save, "character": bool(character)}, where)


def _name(where: str, rest: str) -> str:
    """What is left once the facts are out. More than a name means that something was not understood."""
    notes = [note.strip(" ,;/") for note in re.findall(r"[(\[]([^()\[\]]*)[)\]]", rest)]
    parts = [part.strip(" -–—/.|") for part in re.split(r"[,;:]|[(\[][^()\[\]]*[)\]]", rest)]
    name, *others = list(filter(None, parts)) or ["Unit"]
    for part in [name, *others, *notes]:
        if part.isdecimal():
            part = part[:9]
            raise BadInput(f"{where}is {part} wounds or models? Write “{part} wounds” or “{part} models”.")
        if _STRAY_NUMBER.search(part) or (part in others and not _OTHER_STATS.fullmatch(part)):
            raise BadInput(
                f"{where}cannot read “{part[:40]}”. Write one unit to a line, as in “5x Guards, 10 wounds, 3+”, "
                "with any note in brackets."
            )
    return " ".join([name, *(f"({note})" for note in notes if note)])[:50].strip()


def _wounds(where: str, facts: dict[str, int]) -> int | None:
    """Those of the whole unit. On a datasheet, W is for one model."""
    given = [kind for kind in ("each", "wounds", "w") if kind in facts]
    if not given:
        return None
    if len(given) > 1:
        raise BadInput(f"{where}the wounds are given twice.")
    kind, wounds, models = given[0], facts[given[0]], facts.get("models", 1)
    if kind == "each" and "models" not in facts:
        raise BadInput(f"{where}wounds for each model need the number of models too, as in “5x”.")
    if kind == "each" or (kind == "w" and wounds < models):
        return wounds * models
    # Only in a small squad could each model have more wounds than the squad has models.
    if 0 < wounds < models or (kind == "w" and 1 < models < _LARGE_SQUAD):
        whole = f"“{wounds} wounds”" if wounds >= models else "the unit's total"
        raise BadInput(
            f"{where}is {wounds} for each model or for all {models}? Write “{wounds} wounds each” or {whole}."
        )
    return wounds


def _told_apart(targets: list[Target]) -> list[Target]:
    repeats = Counter(target.name for target in targets)
    seen: Counter[str] = Counter()
    result = []
    for target in targets:
        seen[target.name] += 1
        name = f"{target.name} ({seen[target.name]})" if repeats[target.name] > 1 else target.name
        result.append(target.model_copy(update={"name": name}))
    return result
