"""A spreadsheet as rows, whether it was saved as xlsx or as text."""

import csv
import unicodedata
from collections.abc import Iterator

from warassist.errors import BadInput
from warassist.uploads.archives import WORKBOOK, ZIP, unzipped
from warassist.uploads.files import decoded, visible
from warassist.uploads.rows import DELIMITERS, Row, delimited, split, unwrapped

MAX_CHARACTERS = 1_000_000
MAX_CELLS = 100_000


def read_sheets(saved: bytes, source: str) -> Iterator[list[Row]]:
    """Each table that the file could hold: every sheet of a workbook, or a text under each likely delimiter.

    Blank rows are left out. A cell keeps its inner line breaks.
    """
    for rows in read_workbook(saved, source).values() if saved.startswith(ZIP) else _text(saved, source):
        yield [row for row in rows if any(row.cells)]


def read_workbook(saved: bytes, source: str) -> dict[str, list[Row]]:
    """Return the sheets of an xlsx workbook by title, without those that are empty."""
    # openpyxl is slow to import, and most files do not need it.
    from warassist.uploads.workbooks import sheets_of

    members = unzipped(saved, source)
    if WORKBOOK not in members:
        raise BadInput(f"{source} is a zip or an office document, but not xlsx. Save it as xlsx or CSV.")
    return sheets_of(members, source, _tidy, MAX_CHARACTERS)


def _text(saved: bytes, source: str) -> list[list[Row]]:
    text = unwrapped(visible(decoded(saved, source, "CSV or an xlsx workbook")))
    if len(text) > MAX_CHARACTERS or sum(map(text.count, f"\n{DELIMITERS}")) > MAX_CELLS:
        limits = f"{MAX_CHARACTERS:,} characters, in {MAX_CELLS:,} cells"
        raise BadInput(f"{source} is too long for a spreadsheet: the limit is {limits}.")
    try:
        return list(delimited(text, _tidy)) or [split(text, ",", _tidy)]
    except csv.Error as error:
        raise BadInput(f"{source} has a cell that is too long to read.") from error


def _tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", visible(cell)).strip()
