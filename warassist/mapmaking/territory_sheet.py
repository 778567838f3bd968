"""A spreadsheet of territories with their neighbours."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from warassist.board.entries import Entry, Territory
from warassist.board.map_file import MAX_TERRITORIES, MapFile
from warassist.errors import BadInput
from warassist.mapmaking.edits import read_value, revised
from warassist.mapmaking.layout import laid_out
from warassist.uploads import Row
from warassist.uploads.names import name_key

HEADER_DEPTH = 20
MAX_NEIGHBOURS = 50


class _Column(StrEnum):
    """A column of the sheet. Each value matches the headings that it can have."""

    NAME = r"(territory|location|region|place|province|zone|district|area|sector)( name)?|territories|name"
    BORDERS = r"(neighbou?r(s|ing)?|border(s|ing)?|adjacent|adjacenc(y|ies)|link(s|ed)?|connect(s|ed|ions?))( \w+)?"
    TERRAIN = r"terrain( type)?"
    VALUE = r"values?|points?( value)?|pts|vps?|victory points|worth"
    DOTS = r"(fortification )?dots|fort(ification)?s?"
    OWNER = r"(starting )?(owner|player)|held by"
    MARK = r"marks?|(special |named )?rules?|special"
    CAPITAL = r"capital"


_SEPARATOR = re.compile(r"([,;|/\n&]| and )")
_TOTAL = re.compile(r"(grand )?(totals?|sum) ?:?", re.IGNORECASE)
_NOTHING = re.compile(r"[-–—]*|n/?a|none|no|false|0", re.IGNORECASE)


class _Table(NamedTuple):
    columns: list[_Column | None]
    rows: list[Row]
    notes: list[str]


def read_territory_sheet(sheets: Sequence[list[Row]], name: str) -> tuple[MapFile, tuple[str, ...]]:
    tables = filter(None, (_under_header(rows) or _without_header(rows) for rows in sheets))
    table = max(tables, key=lambda table: len(set(table.columns) - {None}), default=None)
    if not table:
        raise BadInput("is not a map: a spreadsheet needs a column headed Territory and one headed Neighbours")
    if not 0 < len(table.rows) <= MAX_TERRITORIES:
        raise BadInput(f"lists {len(table.rows):,} territories; a map has 1 to {MAX_TERRITORIES}")
    rows = [(row.number, _by_column(row, table)) for row in table.rows]
    if len(rows) > 1 and _TOTAL.fullmatch(rows[-1][1][_Column.NAME]):
        table.notes.append(f"Row {rows.pop()[0]} was taken for a total, and not read.")
    spellings = {name_key(cells[_Column.NAME]): " ".join(cells[_Column.NAME].split()) for _, cells in reversed(rows)}
    owners = _owners([cells[_Column.OWNER] for _, cells in rows], table.notes)
    territories = [_territory(number, cells, spellings, owners) for number, cells in rows]
    table.notes.append("The territories were laid out from their links. Move them in the editor to match your map.")
    return laid_out(MapFile(name=name, fixed_links=True), territories), tuple(table.notes)


def _column(heading: str) -> _Column | None:
    words = " ".join(re.findall(r"[a-z]+", re.sub(r"\(.*\)", "", heading[:100].lower())))
    return next((column for column in _Column if re.fullmatch(column, words)), None)


def _under_header(rows: list[Row]) -> _Table | None:
    for depth, header in enumerate(rows[:HEADER_DEPTH]):
        columns = [_column(cell) for cell in header.cells]
        if _Column.NAME in columns and _Column.BORDERS in columns:
            # Of two columns that could hold the name, the first does.
            first = columns.index(_Column.NAME)
            columns = [None if each is _Column.NAME and at > first else each for at, each in enumerate(columns)]
            unread = [cell for cell, column in zip(header.cells, columns, strict=True) if cell and not column]
            while not header.cells[len(columns) - 1]:
                columns.pop()
            below = [row for row in rows[depth + 1 :] if row.text != header.text and re.search(r"\w", row.text)]
            return _Table(columns, below, [f"The column “{name_key(cell)[:60]}” was not read." for cell in unread[:10]])
    return None


def _without_header(rows: list[Row]) -> _Table | None:
    """Read rows as a name and then its neighbours, if nearly all of those neighbours are names too."""
    names = {name_key(row.cells[0]) for row in rows}
    others = [
        name_key(piece) for row in rows for cell in row.cells[1:] for piece in _SEPARATOR.split(cell)[::2] if cell
    ]
    if len(names) > 1 and others and sum(other in names for other in others) >= 0.8 * len(others):
        return _Table([_Column.NAME, _Column.BORDERS], rows, [])
    return None


def _by_column(row: Row, table: _Table) -> dict[_Column, str]:
    """Return a row's cells by column. Neighbours may run on into cells with no heading."""
    cells = dict.fromkeys(_Column, "")
    spare = row.cells[len(table.columns) :]
    if any(spare) and table.columns[-1] is not _Column.BORDERS:
        raise BadInput(f"has more cells in row {row.number} than headings. Put quotes round a cell that holds commas")
    for column, cell in zip([*table.columns, *[_Column.BORDERS] * len(spare)], row.cells, strict=False):
        if column and cell:
            cells[column] += f",{cell}" if cells[column] else cell
    cells[_Column.OWNER] = cells[_Column.OWNER].rstrip(".")
    if not cells[_Column.NAME]:
        raise BadInput(f"gives no territory's name in row {row.number}")
    return cells


def _owners(typed: Sequence[str], notes: list[str]) -> dict[str, int]:
    """Return each owner's number. Numbers stand as typed, and names are numbered in order of appearance."""
    names = {name_key(each): each for each in typed if not _NOTHING.fullmatch(each) and name_key(each) != "neutral"}
    numbers = {name: re.fullmatch(r"(?:p|player ?)?([0-9]{1,2})(?:[.,]0+)?", name) for name in names}
    if all(numbers.values()):
        return {name: int(number[1]) for name, number in numbers.items() if number}
    notes.append(f"Enter the players in this order: {', '.join(' '.join(each.split()) for each in names.values())}.")
    return {name: number for number, name in enumerate(names, start=1)}


def _territory(
    row: int, cells: Mapping[_Column, str], spellings: Mapping[str, str], owners: dict[str, int]
) -> Territory:
    given = {column: "" if _NOTHING.fullmatch(cell) else cell for column, cell in cells.items()}
    dots = given[_Column.DOTS]
    try:
        entry = revised(
            Entry(),
            name=cells[_Column.NAME],
            terrain=given[_Column.TERRAIN] or "plains",
            mark="capital" if given[_Column.CAPITAL].lower() not in ("", "n") else given[_Column.MARK],
            value=read_value(cells[_Column.VALUE] if cells[_Column.VALUE] == "0" else given[_Column.VALUE]),
            dots=dots.replace(",", ".") if dots.strip("•●*") else len(dots),
            owner=owners.get(name_key(cells[_Column.OWNER])),
        )
    except BadInput as error:
        raise BadInput(f"has a fault in row {row}. {str(error).removesuffix('.')}") from error
    borders = _neighbours(given[_Column.BORDERS], spellings)
    if borders is None:
        raise BadInput(f"lists too many neighbours in row {row}: the limit is {MAX_NEIGHBOURS}")
    return Territory.model_construct(**dict(entry), borders=borders, outline=[])


def _neighbours(cell: str, spellings: Mapping[str, str]) -> list[str] | None:
    """Split a cell into names, or None if too many. The longest known name wins, as it may hold a comma or an “and”."""
    pieces = _SEPARATOR.split(cell)
    if len(pieces) > 4 * MAX_NEIGHBOURS:
        return None
    names, start = set(), 0
    while start < len(pieces):
        ends = range(min(start + 9, len(pieces)), start, -2)
        end = next((end for end in ends if name_key("".join(pieces[start:end])) in spellings), start + 1)
        typed = " ".join("".join(pieces[start:end]).split())
        if name_key(typed) in spellings or not _NOTHING.fullmatch(typed):
            names.add(spellings.get(name_key(typed), typed[:60]))
        start = end + 1
    return sorted(names) if len(names) <= MAX_NEIGHBOURS else None
