"""The models and wargear listed under a unit in an app's export."""

import re
from itertools import pairwise

from warassist.armies.drafts import Group, Item, Unit
from warassist.armies.facts import costs
from warassist.armies.lines import Line, Priced
from warassist.armies.wargear import counted, names_carriers, read_wargear, without_costs
from warassist.armies.wording import POINTS, means_character, stems

_SMALLEST_SQUAD = 3
_NOTE = re.compile(
    r"warlord$|(?:attached (?:as|to)|leading|led by|supporting|supported by)\b"
    r"|(?:categories|rules|abilities|unit|weapons?|(?:melee|ranged) weapons):",
    re.IGNORECASE,
)
_ENHANCEMENT = re.compile(rf"enhancements?: ?|(?=.*\(\+ ?[0-9]+ ?{POINTS}\)$)", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[][^()\[\]]*[)\]]")


def belongs(line: Line, head: Line, previous: Line) -> bool:
    """Whether the line describes the unit on `head`."""
    if line.text[0] in "+#" or line.is_footer or line.total:
        return False
    if _NOTE.match(line.text) or _ENHANCEMENT.match(line.text) or names_carriers(line.text):
        return True
    if costs(_BRACKETED.sub("", line.text)) or re.search(r"\beach\b", line.text, re.IGNORECASE):
        return False
    if line.bullet:
        return line.bullet != head.bullet or line.indent > head.indent
    if line.priced or line.heading is not None or re.search(r", ?[0-9]+$", line.text):
        return False
    # A web page strips the indent from wargear that continues a bullet.
    continues = previous is not head and line.number == previous.number + 1 and counted(line.text)[0] is not None
    return continues or line.indent > head.indent + 1


def read_outline(head: Priced, body: list[Line]) -> tuple[Unit, list[str]]:
    """Return the unit on `head` with the models and wargear in `body`, and any doubts about its models."""
    unit = Unit(head.name, head.points, [], character=head.character)
    loose = read_wargear(head.wargear)
    entries = []
    for line in body:
        if label := _ENHANCEMENT.match(line.text):
            loose.append(Item(without_costs(line.text[label.end() :]), 1))
        elif not _NOTE.match(line.text):
            entries.append(line)
        elif role := re.fullmatch(r"attached as:.*\((.+)\)", line.text, re.IGNORECASE):
            unit.take_role(role[1])
    models, doubts = _model_lines(head, entries)
    _sort_entries(entries, models, unit.groups, loose)
    listed = sum(group.count for group in unit.groups)
    if not unit.groups or listed < (head.models or 0):
        unit.groups.append(Group(head.name, 1 if head.models is None else head.models - listed))
    elif head.models not in (None, listed):
        doubts.append(f"it says {head.models} models but lists {listed}; the unit was read with {listed}")
    max(unit.groups, key=lambda group: group.count).wargear += loose
    unit.character |= any(item.name.lower().endswith(" character") for item in loose)
    return unit, [] if means_character(unit.role) and len(unit.groups) == 1 else doubts


def _sort_entries(entries: list[Line], models: set[Line], groups: list[Group], loose: list[Item]) -> None:
    nested = any(_is_under(line, above) for above, line in pairwise(entries))
    model = None
    for line in entries:
        if line in models:
            name, _, wargear = without_costs(line.text).partition(":")
            count, name = counted(name)
            groups.append(Group(name, 1 if count is None else count, wargear=read_wargear(wargear)))
            model = line
        elif model and (not nested or not line.bullet or _is_under(line, model)):
            groups[-1].wargear += _items(line)
        else:
            loose += _items(line)


def _items(line: Line) -> list[Item]:
    count, name = counted(without_costs(line.text))
    # The official app has one item to a line, so a comma there is part of its name.
    return read_wargear(line.text) if count is None or re.search(", [0-9]", name) else [Item(name, count)]


def _is_under(line: Line, above: Line) -> bool:
    if not (line.bullet and above.bullet):
        return False
    hollow = line.bullet in "◦○" and above.bullet not in "◦○"
    return hollow or line.indent > above.indent or len(line.bullet) > len(above.bullet)


def _model_lines(head: Priced, entries: list[Line]) -> tuple[set[Line], list[str]]:
    """Return the entries that are models, and any doubt. Wargear is also written `4x Name`, so layout decides."""
    bullets = [line for line in entries if line.bullet]
    outer = [line for line in bullets if not _is_under(line, bullets[0])]
    numbered = {line: count for line in outer if (count := counted(line.text)[0]) is not None}
    following = dict(pairwise(entries))
    namesakes = {line for line in numbered if stems(counted(line.text)[1]) <= stems(head.name)}
    armed = {line for line in outer if _is_armed(line, following.get(line))}
    if head.square or (head.models != 1 and sum(numbered.values()) == head.models):
        return armed | set(numbered), []
    flat = head.models is None and not any(line.indent for line in entries)
    if shown := armed or _shown_by_continuations(list(numbered), following, flat=flat):
        return shown | namesakes, []
    if namesakes and len(numbered) == 1:
        return namesakes, []
    if namesakes or (flat and any(count >= _SMALLEST_SQUAD for count in numbered.values())):
        # Wargear follows its model, so bullets that end on a model are likely all models.
        guess = set(numbered) if outer[-1] in namesakes else namesakes
        return guess, ["nothing shows which lines beneath are models and which wargear; check the model count"]
    return set(), []


def _shown_by_continuations(numbered: list[Line], following: dict[Line, Line], *, flat: bool) -> set[Line]:
    """Return the model lines in a layout that gives a bullet to only the first item of wargear, or to none."""
    continued = {line for line in numbered if line in following and not following[line].bullet}
    # With the indents lost, a model still shows as the bullet just above its first item's.
    if flat and (paired := {line for line in numbered if following.get(line) in continued}):
        return paired
    return continued if len(continued) == len(numbered) > 1 else set()


def _is_armed(line: Line, following: Line | None) -> bool:
    """Return whether a line has wargear, after a colon or on the next line."""
    if ":" in line.text and (counted(line.text)[0] is not None or line.bullet == "."):
        return True
    return following is not None and (_is_under(following, line) or names_carriers(following.text))
