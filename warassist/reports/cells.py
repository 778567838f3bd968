"""Writing text into a workbook so that it stays text."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlsxwriter.worksheet import Worksheet


def write_text(sheet: "Worksheet", row: int, column: int, text: str, look: object = None) -> int:
    """Write a cell as plain text. XlsxWriter would make formulas and links, and take `<r>…</r>` for its own XML."""
    if text.startswith("<r>"):
        return int(sheet.write_rich_string(row, column, text[0], text[1], text[2:]))
    return int(sheet.write_string(row, column, text, look) if text else sheet.write_blank(row, column, None))
