"""A list as text, which is either a table or lines."""

from warassist.armies.drafts import Draft
from warassist.armies.pasted import read_lines
from warassist.armies.tables import Table, find_table, read_table
from warassist.armies.wording import one_line, plain
from warassist.errors import BadInput
from warassist.uploads.rows import delimited, unwrapped

MAX_TEXT = 100_000


def read_text(text: str, draft: Draft) -> None:
    # Checked twice, since one character can normalise to many.
    if len(text) > MAX_TEXT or len(text := plain(text)) > MAX_TEXT:
        raise BadInput(f"{draft.source} is too long for an army list: the limit is {MAX_TEXT:,} characters.")
    text = unwrapped(text)
    if table := _table(text):
        read_table(table, draft)
    else:
        read_lines({number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()}, draft)


def _table(text: str) -> Table | None:
    tables = map(find_table, delimited(text, one_line))
    return max(filter(None, tables), key=lambda table: sum(map(bool, table.columns)), default=None)
