"""An xlsx workbook as rows of cells."""

import io
import warnings
import zipfile
from collections.abc import Iterator

from openpyxl import load_workbook

from warassist.errors import BadInput
from warassist.uploads.archives import check_xml
from warassist.uploads.rows import Row, Tidy

MAX_CELLS = 2_000_000
"""Empty cells count, and so does each row, since a few bytes can place a cell far out on the sheet."""


def sheets_of(members: dict[str, bytes], source: str, tidy: Tidy, most_characters: int) -> dict[str, list[Row]]:
    """Return a workbook's non-empty sheets by title, each as rows of one width."""
    too_large = BadInput(f"{source} is too large to read. Copy the table into a workbook of its own.")
    sheets: dict[str, list[Row]] = {}
    cells = characters = 0
    for title, number, values in _values(_repacked(members, source), source):
        cells += len(values) + 1
        characters += sum(len(str(value)) + 1 for value in values if value is not None)
        if cells > MAX_CELLS or characters > most_characters:
            raise too_large
        if values and any(texts := [_text(value, tidy) for value in values]):
            sheets.setdefault(title, []).append(Row(number, texts))
    for rows in sheets.values():
        width = max(len(row.cells) for row in rows)
        if width * len(rows) > MAX_CELLS:
            raise too_large
        for row in rows:
            row.cells.extend([""] * (width - len(row.cells)))
    return sheets


def _repacked(members: dict[str, bytes], source: str) -> io.BytesIO:
    """Check a workbook's XML and zip it again without its media, so that openpyxl sees only checked bytes."""
    check_xml(b"".join(saved for name, saved in members.items() if "/media/" not in name), source)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, saved in members.items():
            if name and "/media/" not in name:
                archive.writestr(name, saved)
    return packed


def _values(packed: io.BytesIO, source: str) -> Iterator[tuple[str, int, tuple[object, ...]]]:
    try:
        # It warns of styles and extensions that it drops, and none of them holds a value.
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(packed, read_only=True, data_only=True, keep_links=False).worksheets:
                # Some programs save the wrong extent, and openpyxl would stop there.
                sheet.reset_dimensions()
                for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
                    yield sheet.title, number, values
    # openpyxl has no error of its own: a damaged workbook raises whatever its parser trips over.
    except Exception as error:
        raise BadInput(f"{source} is a damaged workbook. Save it again, or as CSV.") from error


def _text(value: object, tidy: Tidy) -> str:
    if value is None:
        return ""
    # Four places tell a fraction from 1.234, and hide a formula's rounding error.
    return f"{value:.4f}".removesuffix(".0000") if isinstance(value, float) else tidy(str(value))
