"""A list of strike targets, typed or pasted. No title, heading or wargear may be struck, so each is refused."""

import re

from warassist.armies.columns import Column, column_named
from warassist.armies.facts import costs
from warassist.armies.lines import Line
from warassist.armies.preambles import SMALLEST_BATTLE
from warassist.armies.tables import Table, by_column, find_text_table
from warassist.armies.targets import TypedTarget, read_target
from warassist.armies.wording import POINTS, Unclear, digits, plain
from warassist.errors import BadInput
from warassist.uploads import Row
from warassist.uploads.rows import unwrapped

MAX_TEXT = 50_000

_COUNT = re.compile(r"[x×]?([0-9]{1,9})\.?(?: ?(?:enemy |attacking )?(?:units?|targets?|squads))?", re.IGNORECASE)
_EXPORT = re.compile(rf"^[#+&]|\(\+ ?[0-9]+ ?{POINTS}\)", re.IGNORECASE)
_HEADING = re.compile(r"(?:unit )?names?|units?|targets?|characters|battleline|(?:grand )?totals?\b.*", re.IGNORECASE)
_UNIT_NUMBER = re.compile(r"[0-9] ?(?:w\b|wounds?\b|models?\b|\+|[x×])|\b[xw][0-9]|^[0-9]+ ", re.IGNORECASE)
# How each column's cell would be typed in a line. For wounds, the heading says whether they are for each model.
_AS_TYPED = {
    Column.COUNT: "{} models",
    Column.WOUNDS: "{} {heading}",
    Column.WOUNDS_IN_ALL: "{} wounds",
    Column.SAVE: "save {}",
    Column.INVULNERABLE: "invulnerable {}",
    Column.CHARACTER: "character {}",
}


def read_target_list(text: str) -> int | dict[int, TypedTarget]:
    """Return the targets by line number, or their count if that is all the text says. Raises `BadInput`."""
    if len(text) > MAX_TEXT or len(text := plain(text)) > MAX_TEXT:
        raise BadInput(f"That list is too long: the limit is {MAX_TEXT:,} characters.")
    lines = _unit_lines(unwrapped(text))
    if len(lines) == 1 and not lines[0].bullet and (count := _COUNT.fullmatch(lines[0].text)):
        return int(count[1])
    _refuse_headings(lines)
    targets = {}
    for line in lines:
        try:
            targets[line.number] = read_target(line.text)
        except Unclear as unclear:
            raise BadInput(f"Line {line.number}: {unclear}.") from unclear
    return targets


def _unit_lines(text: str) -> list[Line]:
    """Return the lines that hold anything, with a table's rows rewritten as typed lines."""
    raw = dict(enumerate(text.split("\n"), start=1))
    table = find_text_table(text, _header)
    # The rows above a header are dropped, so they may only be titles.
    if table and table.rows and not any(_UNIT_NUMBER.search(row.text) for row in (*table.above, table.header)):
        return [Line(row.number, 0, "", _as_typed(row, raw[row.number], table)) for row in table.rows]
    lines = (Line.read(number, line.rstrip()) for number, line in raw.items())
    return [line for line in lines if line.has_words and not (line.text.endswith(":") and _is_title(line.text))]


def _header(cells: list[str]) -> list[Column | None] | None:
    columns = [Column.COUNT if cell.lower() == "model" else column_named(cell) for cell in cells]
    return columns if Column.NAME in columns and sum(map(bool, cells)) > 1 else None


def _as_typed(row: Row, raw: str, table: Table) -> str:
    if re.search(r'(?:^|[\t;,|])"[^"]+$', raw) and raw.count('"') % 2:
        raise BadInput(f"Line {row.number} has a quote that is not closed, or a line break inside a cell.")
    if any(row.cells[len(table.columns) :]):
        raise BadInput(f"Line {row.number} has more cells than the header row.")
    if not (name := " ".join(re.sub("[,;:]", " ", by_column(row, table).get(Column.NAME, "")).split())):
        raise BadInput(f"Line {row.number} has no name. Give it one, or delete it.")
    parts = [name]
    for column, heading, cell in zip(table.columns, table.header.cells, row.cells, strict=False):
        if column in _AS_TYPED and cell.lower().strip("-–—") not in ("", "n/a", "na", "none"):
            labelled = re.search(r"[0-9].*[a-z]|\+\+", cell, re.IGNORECASE)
            typed = _AS_TYPED[column].format(re.sub(r"[.,]0+$", "", cell), heading=re.sub(r"[\W_]+", " ", heading))
            parts.append(cell if labelled else typed)
    return ", ".join(parts)


def _refuse_headings(lines: list[Line]) -> None:
    """Raise `BadInput` for the first line that may be a title, a heading or wargear."""
    mixed_case = any(line.text != line.text.upper() for line in lines)
    priced = sum(bool(costs(line.text)) for line in lines) > 1
    first_apart = len(lines) > 2 and lines[0].number + 1 < lines[1].number == lines[2].number - 1
    outermost = MAX_TEXT
    for line in lines:
        text, where = line.text, f"Line {line.number}:"
        depth = line.indent + 2 * bool(line.bullet)
        outermost = min(outermost, depth)
        # One stray space is a slip of the thumb, not an indent.
        if depth > outermost + 1 or _EXPORT.search(text):
            raise BadInput(
                f"{where} “{text[:40]}” looks like an army list's heading or wargear. "
                "Keep one line for each unit, all indented and bulleted alike."
            )
        if any(digits(cost.number) >= SMALLEST_BATTLE for cost in costs(text)) and not _UNIT_NUMBER.search(text):
            raise BadInput(f"{where} is “{text[:40]}” the whole army? Delete the line, or just its points.")
        shouted = mixed_case and text.isupper() and len(text) > 1 and not re.search("[0-9]", text)
        stands_out = shouted or priced or (first_apart and line is lines[0])
        if (len(lines) > 1 and _HEADING.fullmatch(text)) or (stands_out and _is_title(text)):
            raise BadInput(f"{where} is “{text[:40]}” a heading or a unit? Delete it, or put “1x” before it.")


def _is_title(text: str) -> bool:
    """Return whether a line has no count, wounds, save, cost or character mark, and so could be a title."""
    return not (_UNIT_NUMBER.search(text) or costs(text) or re.search(r"[,(] ?char", text, re.IGNORECASE))
