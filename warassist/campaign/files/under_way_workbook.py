"""Reading a campaign's position from a workbook. The format is in docs/getting-started/under-way.md."""

from collections.abc import Sequence
from typing import Any

from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState
from warassist.mechanics.under_way.tables import Column, Table, words_of
from warassist.mechanics.under_way.transcript import Transcript
from warassist.uploads import ZIP, Row
from warassist.uploads.sheets import read_workbook

MAX_BYTES = 5_000_000
CHOICES = "Choices"
"""The hidden sheet that holds the drop-downs' lists."""

_HEADER_DEPTH = 20


def read_transcript(saved: bytes, source: str, tables: Sequence[Table[Any]], war: CampaignState) -> Transcript:
    """Return the tables of a workbook, each from the sheet of its name. `war` is the campaign's opening state."""
    if len(saved) > MAX_BYTES:
        raise BadInput(f"{source} is too large for a position: the limit is {MAX_BYTES // 1_000_000} MB.")
    if not saved.startswith(ZIP):
        raise BadInput(f"{source} is not an xlsx workbook. Fill in the blank one, and save it as xlsx.")
    known, transcript = {words_of(table.title): table for table in tables}, Transcript()
    for title, rows in read_workbook(saved, source).items():
        if (table := known.get(words_of(title))) and table.title not in transcript.tables:
            _read_sheet(transcript, table, table.columns(war), rows, source)
        elif title != CHOICES:
            transcript.notes.append(f"The sheet “{title}” of {source} was not read.")
    if not transcript.tables:
        titles = listed((table.title for table in tables), "or")
        raise BadInput(f"{source} has no sheet called {titles}. Start from the blank workbook.")
    return transcript


def _read_sheet(
    transcript: Transcript, table: Table[Any], columns: Sequence[Column], rows: Sequence[Row], source: str
) -> None:
    """Read a sheet from its headings down. Whatever is above them, such as the row of help, is passed over."""

    def named(row: Row) -> list[str | None]:
        return [
            next((each.name for each in columns if each.is_headed(cell)), None) if cell else None for cell in row.cells
        ]

    header = max(rows[:_HEADER_DEPTH], key=lambda row: len(set(named(row)) - {None}))
    names, where = named(header), f"The sheet “{table.title}” of {source}"
    if not any(names):
        raise BadInput(f"{where} needs a row of headings, such as {listed(each.label for each in columns[:3])}.")
    if twice := next((each for each in columns if names.count(each.name) > 1), None):
        raise BadInput(f"{where} has two columns headed “{twice.label}”.")
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    for place, heading in enumerate(header.cells):
        if not names[place] and any(row.cells[place] for row in body):
            column = f"the column “{heading[:40]}”" if heading else f"column {place + 1}, which has no heading"
            transcript.notes.append(f"{where} was read without {column}.")
    read = {
        row.number: {name: cell for name, cell in zip(names, row.cells, strict=True) if name and cell} for row in body
    }
    filled = {number: cells for number, cells in read.items() if table.is_filled(cells)}
    needed = (each for each in columns if table.row.model_fields[each.name].is_required())
    if filled and (missing := [f"“{each.label}”" for each in needed if each.name not in names]):
        raise BadInput(f"{where} has no column headed {listed(missing, 'or')}.")
    transcript.tables[table.title], transcript.row_numbers[table.title] = list(filled.values()), list(filled)
