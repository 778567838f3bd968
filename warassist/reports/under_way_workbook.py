"""The workbook in which a club writes down a campaign that is under way. No cell is ever a formula."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs

from warassist.campaign.create import Opening
from warassist.campaign.files.under_way_workbook import CHOICES
from warassist.engine.prompts import Kind
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState
from warassist.mechanics.under_way.tables import MAX_ROWS, Column, Layout, Table
from warassist.mechanics.under_way.transcript import Cells, Transcript
from warassist.reports.cells import write_text

_ABOUT, _HELP, _HEADINGS, _FIRST = range(4)
"""The rows of a sheet."""
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.5)?")
_WIDTHS = {Kind.NUMBER: 15, Kind.FLAG: 15, Kind.DATE: 18}


def workbook(tables: Sequence[Table[Any]], war: CampaignState, transcript: Transcript) -> bytes:
    """Return a workbook with a sheet for each table, which holds what there is of a transcript."""
    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True}) as book:
        sheets = [book.add_worksheet(table.title) for table in tables]
        lists: dict[tuple[str, ...], str] = {}
        for table, sheet in zip(tables, sheets, strict=True):
            columns = table.columns(war)
            rows = _rows(table, columns[0], transcript.tables.get(table.title, []))
            _write_table(book, sheet, table, columns, rows)
            last = _FIRST + (MAX_ROWS if table.layout is Layout.FREE else len(rows)) - 1
            for place, column in enumerate(columns):
                if labels := tuple(column.choices.values()):
                    cells = lists.setdefault(labels, xl_range_abs(0, len(lists), len(labels) - 1, len(lists)))
                    sheet.data_validation(
                        _FIRST, place, last, place, {"validate": "list", "source": f"={CHOICES}!{cells}"}
                    )
        choices = book.add_worksheet(CHOICES)
        for place, labels in enumerate(lists):
            for number, label in enumerate(labels):
                write_text(choices, number, place, label)
        choices.hide()
    return saved.getvalue()


def save_blank(opening: Opening, path: Path) -> None:
    """Write the blank workbook for a new campaign's players and map. It never overwrites a file."""
    content = workbook(opening.under_way.tables, opening.state, Transcript())
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise BadInput(f"{path} exists already, and is never overwritten. Pick another name.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error


def _rows(table: Table[Any], key: Column, typed: Sequence[Cells]) -> Sequence[Cells]:
    """Return the rows that have been typed, among a blank one for each place or player that has none."""
    if table.layout is not Layout.KEYED:
        return typed or [{}]
    given = {cells.get(key.name) for cells in typed}
    order = {choice: number for number, choice in enumerate(key.choices)}
    rows = [*typed, *({key.name: choice} for choice in key.choices if choice not in given)]
    return sorted(rows, key=lambda cells: order.get(cells.get(key.name, ""), -1))


def _write_table(book: Any, sheet: Any, table: Table[Any], columns: Sequence[Column], rows: Sequence[Cells]) -> None:
    quiet = book.add_format(
        {"italic": True, "font_color": "#565f6d", "font_size": 9, "text_wrap": True, "valign": "top"}
    )
    bold = book.add_format({"bold": True, "bottom": 1, "bg_color": "#f8e7bb"})
    # Cells are formatted as text, so that "+1 Attack" or "0-1" typed into one stays as typed.
    looks = {Kind.NUMBER: None, Kind.DATE: book.add_format({"num_format": "yyyy-mm-dd"})}
    words = book.add_format({"num_format": "@"})
    write_text(sheet, _ABOUT, 0, f"{table.title}. {table.help}", book.add_format({"bold": True}))
    sheet.set_row(_HELP, 76)
    for place, column in enumerate(columns):
        sheet.set_column(place, place, _WIDTHS.get(column.kind, 24), looks.get(column.kind, words))
        write_text(sheet, _HELP, place, column.help, quiet)
        write_text(sheet, _HEADINGS, place, column.label, bold)
        for number, cells in enumerate(rows, start=_FIRST):
            cell = cells.get(column.name, "")
            if column.kind is Kind.NUMBER and _PLAIN_NUMBER.fullmatch(cell):
                sheet.write_number(number, place, float(cell))
            elif cell:
                write_text(sheet, number, place, column.choices.get(cell, cell))
    sheet.freeze_panes(_FIRST, 1)
