"""One typed line as the target of a strike, such as `10x Guards, 20 wounds, 5+`.

A target needs no cost, and its wounds are those of the whole unit. A line that is in doubt is refused.
"""

import re
from typing import NamedTuple

from warassist.armies.facts import Fact, Kind, leading_count, take_facts
from warassist.armies.wording import Unclear, clipped, whole

_LARGE_SQUAD = 5
_LONGEST_NAME = 54
"""This leaves room for the number that tells namesakes apart."""
_WOUNDS = Kind.WOUNDS_EACH, Kind.WOUNDS_IN_ALL, Kind.WOUNDS, Kind.W
_MODELS = Kind.MODELS, Kind.TIMES_MODELS
_NAME_LIKE_A_COUNT = re.compile(r"(?:[0-9]+[x×]? )?X[0-9]+ [^\W\d]")
"""As in `3 X4 Gunship`."""

_REWRITES = {
    # Quotes, and the wargear that an export puts after the cost and a colon.
    r'["“”]|(?<=(?:pts|nts)[)\]]):.*|\bchar(?:acter)?:? (?:no?|false|0)\b(?= ?(?:,|$))': "",
    r"\b([0-9]+) ?[x×] ?([0-9]+) ?(?:w|wounds?)\b(?: each| per model)?": r"\1 models, \2 wounds each",
    r"(?<=[^\d\s])[/-](?=[0-9]+ ?(?:\+|w\b|wounds?\b|models?\b)|(?:w|sv) ?[0-9])": ", ",
}
_CHARACTER = re.compile(
    r"^char(?:acter)? ?[0-9]*:|(?<=[,;(\[]) ?char(?:acter)?(?::? (?:y|yes|true|1|x))?(?= ?(?:[,;)\]]|$))"
    r"|(?<= )character(?= ?(?:[,;]|$|[(\[]?[0-9]+ ?(?:pts?|points)))",
    re.IGNORECASE,
)
_OTHER_STATS = re.compile(r"(?:(?:m|s|t|a|oc) ?[0-9]+ ?)+", re.IGNORECASE)
_STRAY_NUMBER = re.compile(r"[0-9] ?(?:\+|w\b|wounds?\b|models?\b|[x×] ?(?:[0-9]|$))|\bw[0-9]+\b", re.IGNORECASE)


class TypedTarget(NamedTuple):
    name: str
    models: int
    wounds: int | None
    save: int | None
    character: bool


def read_target(text: str) -> TypedTarget:
    """Read one line. Raises `Unclear` if any of it is not understood, or could be read in two ways."""
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    text, character = _CHARACTER.subn("", take_facts(text, [Kind.OTHER_ROLL])[1])
    invulnerable, text = take_facts(text.strip(), [Kind.INVULNERABLE])
    name_end = found.end() if (found := _NAME_LIKE_A_COUNT.match(text)) else 0
    facts, text = take_facts(text, (Kind.COST, Kind.SAVE, *_WOUNDS, *_MODELS), start=name_end)
    counts, saves = ([fact for fact in facts if fact.kind in kinds] for kinds in (_MODELS, [Kind.SAVE]))
    count, named = leading_count(text.strip())
    if counts or not re.match(r"[0-9]*[^\W\d]", named):
        count, named = counts[0].number if counts else None, text
    surplus = [*(fact for fact in counts if fact.number != count), *saves[1:], *invulnerable[1:]]
    name = _name(", ".join([named, *(fact.text for fact in surplus)]))
    models = whole(count or "1")
    wounds = _wounds([fact for fact in facts if fact.kind in _WOUNDS], models, counted=bool(count))
    # No strike has any AP, so the better of two saves is the one taken.
    save = min((int(fact.number) for fact in (*saves, *invulnerable)), default=None)
    return TypedTarget(name, models, wounds, save, bool(character))


def _name(rest: str) -> str:
    """Return the name in a line whose facts are gone. Anything else there, but a note in brackets, is refused."""
    notes = [note.strip(" ,;/") for note in re.findall(r"[(\[]([^()\[\]]*)[)\]]", rest)]
    parts = [part.strip(" -–—/.|*") for part in re.split(r"[,;:]|[(\[][^()\[\]]*[)\]]", rest)]
    name, *others = list(filter(None, parts)) or ["Unit"]
    for part in [name, *others, *notes]:
        if part.isdecimal():
            raise Unclear(f"is {part[:9]} wounds or models? Write “{part[:9]} wounds” or “{part[:9]} models”")
        if _STRAY_NUMBER.search(part) or (part in others and not _OTHER_STATS.fullmatch(part)):
            raise Unclear(
                f"cannot read “{part[:40]}”. Write one unit to a line, as in “5x Guards, 10 wounds, 3+”, "
                "with any note in brackets"
            )
    return clipped(" ".join([name, *(f"({note})" for note in notes if note)]), _LONGEST_NAME)


def _wounds(given: list[Fact], models: int, *, counted: bool) -> int | None:
    """Return the wounds of the whole unit. On a datasheet, W is for one model."""
    if not given:
        return None
    if len(given) > 1:
        raise Unclear("the wounds are given twice")
    kind, wounds = given[0].kind, whole(given[0].number)
    if kind is Kind.WOUNDS_EACH and not counted:
        raise Unclear("wounds for each model need the number of models too, as in “5x”")
    if kind is Kind.WOUNDS_EACH or (kind is Kind.W and wounds < models):
        return wounds * models
    # Only in a small squad could each model have more wounds than the squad has models.
    if 0 < wounds < models or (kind is Kind.W and 1 < models < _LARGE_SQUAD):
        total = f"“{wounds} wounds”" if wounds >= models else "the unit's total"
        raise Unclear(f"is {wounds} for each model or for all {models}? Write “{wounds} wounds each” or {total}")
    return wounds
