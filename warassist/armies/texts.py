"""A list as text, which is either a table or lines."""

import csv
import io
import re

from warassist.armies.drafts import Draft
from warassist.armies.pasted import read_lines
from warassist.armies.tables import Row, Table, find_table, read_table
from warassist.armies.wording import one_line, plain
from warassist.errors import BadInput

MAX_TEXT = 100_000
_DELIMITERS = "\t;,|"
# Excel's note of its delimiter, and the fence that a chat message puts around a list.
_WRAPPING = re.compile(r'\A"?sep=."?$|^```(?:[a-z]*$)?|```$', re.MULTILINE)


def read_text(text: str, draft: Draft) -> None:
    # Checked twice, since one character can normalise to many.
    if len(text) > MAX_TEXT or len(text := plain(text)) > MAX_TEXT:
        raise BadInput(f"{draft.source} is too long for an army list: the limit is {MAX_TEXT:,} characters.")
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text)
    text = _WRAPPING.sub("", text)
    if table := _table(text):
        read_table(table, draft)
    else:
        read_lines({number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()}, draft)


def _table(text: str) -> Table | None:
    tables = (find_table(_rows(text, delimiter)) for delimiter in _DELIMITERS if delimiter in text)
    return max(filter(None, tables), key=lambda table: sum(map(bool, table.columns)), default=None)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    start = 1
    try:
        for cells in reader:
            rows.append(_row(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        # A stray quote would swallow the rows after it, so each line is taken by itself.
        lines = enumerate(text.split("\n"), start=1)
        return [_row(n, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for n, line in lines]
    return rows


def _row(number: int, cells: list[str]) -> Row:
    return Row(number, [one_line(cell) for cell in cells])
