"""Finding the lines that are units, in text pasted from a note, a spreadsheet or an army list."""

import csv
import re
import unicodedata

from warassist.errors import BadInput

MAX_TEXT = 50_000
ARMY_POINTS = 500
"""A line that costs this much and says nothing else may be a list's title or its battle size."""

COST = re.compile(r"[(\[]?(?<!\w)([0-9]{1,2}[,. ][0-9]{3}|[0-9]{1,9}) ?(?:pts?|points)\b[)\]]?", re.IGNORECASE)

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_MARGIN = re.compile(r"(\s*)((?:[-–*•◦·▪]|[0-9]+[.)](?=\s))?)\s*")
_EXPORT = re.compile(r"^[#+&]|\(\+ ?[0-9]+ ?(?:pts?|points)\)", re.IGNORECASE)
_HEADING = re.compile(r"(?:unit )?names?|units?|targets?|characters|battleline|(?:grand )?totals?\b.*", re.IGNORECASE)
_FACT = re.compile(r"[0-9] ?(?:w\b|wounds?\b|models?\b|\+|[x×])|\b[xw][0-9]|^[0-9]+ ", re.IGNORECASE)
_HEADER_DEPTH = 5
_NAME = "{}"

# What a column can be called, and how its cell would be typed in a line.
_COLUMNS = {
    r"(?:unit ?)?name|units?|targets?": _NAME,
    r"models?|(?:unit |squad )?size|count|qty|quantity": "{} models",
    r"(?:total )?wounds?(?: left)?": "{} wounds",
    r"w": "{}W",
    r"(?:w|wounds?) (?:each|per model)": "{} wounds each",
    r"sv|(?:armou?r )?save|armou?r": "save {}",
    r"inv(?:uln?|ulnerable)?(?: save)?": "invulnerable {}",
    r"char(?:acter)?": "character {}",
}


def unit_lines(text: str) -> dict[int, str]:
    """By line number. Raises `BadInput` for a line that may be a title, a heading or wargear."""
    if len(text) > MAX_TEXT or len(text := unicodedata.normalize("NFKC", text)) > MAX_TEXT:
        raise BadInput(f"That list is too long: the limit is {MAX_TEXT:,} characters.")
    typed = text.translate(_INVISIBLE).splitlines()
    lines = {number: line for number, line in enumerate(typed, start=1) if any(map(str.isalnum, line))}
    for number in list(lines)[:-1][:_HEADER_DEPTH]:
        # Only titles may stand above a header row, since they are dropped.
        if _FACT.search(lines[number]):
            break
        for delimiter in "\t;,|":
            header = _cells(lines[number], delimiter)
            columns = [_column(cell) for cell in header]
            if _NAME in columns and sum(map(bool, header)) > 1:
                rows = {n: line for n, line in lines.items() if n > number and line != lines[number]}
                return _checked({n: _as_typed(n, line, delimiter, columns) for n, line in rows.items()})
    lines = {n: line for n, line in lines.items() if not (line.rstrip().endswith(":") and _is_title(line))}
    # A bare line that stands apart, above two or more others.
    first, *others = lines or [0]
    if len(others) > 1 and others[0] > first + 1 and others[1] == others[0] + 1 and _is_title(lines[first]):
        raise _heading(first, lines[first].strip())
    return _checked(lines)


def _cells(line: str, delimiter: str) -> list[str]:
    return [" ".join(cell.split()) for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def _column(header: str) -> str:
    words = header.lower().replace("_", " ").strip(" :?*.")
    return next((typed for names, typed in _COLUMNS.items() if re.fullmatch(names, words)), "")


def _as_typed(number: int, line: str, delimiter: str, columns: list[str]) -> str:
    if re.search(rf'(?:^|[{delimiter}])"[^"]+$', line):
        raise BadInput(f"Line {number} has a quote that is not closed, or a line break inside a cell.")
    cells = _cells(line, delimiter)
    if any(cells[len(columns) :]):
        raise BadInput(f"Line {number} has more cells than the header row.")
    filled = [(typed, cell) for typed, cell in zip(columns, cells, strict=False) if cell.strip("-–—")]
    name = " ".join(re.sub("[,;:]", " ", cell) for typed, cell in filled if typed == _NAME)
    facts = [
        cell if re.search(r"[0-9].*[a-z]|\+\+", cell, re.IGNORECASE) else typed.format(re.sub(r"[.,]0+$", "", cell))
        for typed, cell in filled
        if typed not in ("", _NAME) and cell.lower() not in ("n/a", "na", "none")
    ]
    if not name.strip():
        raise BadInput(f"Line {number} has no name. Give it one, or delete it.")
    return ", ".join([name.strip(), *facts])


def _checked(lines: dict[int, str]) -> dict[int, str]:
    mixed_case = any(line != line.upper() for line in lines.values())
    priced = sum(bool(COST.search(line)) for line in lines.values()) > 1
    units: dict[int, str] = {}
    outermost = None
    for number, line in lines.items():
        margin = _MARGIN.match(line)
        assert margin
        unit = " ".join(line[margin.end() :].replace("\t", ", ").split()).strip(",; ")
        depth = len(margin[1].expandtabs()) + 2 * bool(margin[2])
        outermost = depth if outermost is None else min(outermost, depth)
        # One stray space is a slip of the thumb, not an indent.
        if depth > outermost + 1 or _EXPORT.search(unit):
            raise BadInput(
                f"Line {number}: “{unit[:40]}” looks like an army list's heading or wargear. "
                "Keep one line for each unit, all indented and bulleted alike."
            )
        cost = COST.search(unit)
        if cost and int(re.sub("[,. ]", "", cost[1])) >= ARMY_POINTS and not _FACT.search(unit):
            raise BadInput(f"Line {number}: is “{unit[:40]}” the whole army? Delete the line, or just its points.")
        shouted = mixed_case and unit.isupper() and len(unit) > 1 and not re.search("[0-9]", unit)
        if (len(lines) > 1 and _HEADING.fullmatch(unit)) or ((shouted or priced) and _is_title(unit)):
            raise _heading(number, unit)
        units[number] = unit
    return units


def _is_title(line: str) -> bool:
    """Whether it has nothing that only a unit would have."""
    return not (_FACT.search(line.strip()) or COST.search(line) or re.search(r"[,(] ?char", line, re.IGNORECASE))


def _heading(number: int, line: str) -> BadInput:
    return BadInput(f"Line {number}: is “{line[:40]}” a heading or a unit? Delete it, or put “1x” before it.")
