"""A list in an xlsx workbook."""

from warassist.armies.drafts import Draft
from warassist.armies.pasted import read_lines
from warassist.armies.tables import find_table, read_table
from warassist.armies.texts import MAX_TEXT
from warassist.armies.wording import one_line
from warassist.uploads.workbooks import sheets_of


def read_workbook(members: dict[str, bytes], draft: Draft) -> None:
    sheets = sheets_of(members, draft.source, one_line, MAX_TEXT)
    tables = {title: table for title, rows in sheets.items() if (table := find_table(rows))}
    chosen = next(iter(tables or sheets), None)
    if chosen in tables:
        read_table(tables[chosen], draft)
    elif chosen is not None:
        read_lines({row.number: "\t".join(row.cells) for row in sheets[chosen]}, draft)
    for title in sheets:
        if title != chosen:
            draft.note(0, title, f"this sheet was not read, only “{chosen}”")
