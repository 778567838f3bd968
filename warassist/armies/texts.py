"""A list as text, which is either a table or lines."""

from warassist.armies.drafts import Draft
from warassist.armies.pasted import read_lines
from warassist.armies.tables import find_text_table, read_table
from warassist.armies.wording import plain
from warassist.errors import BadInput
from warassist.uploads.rows import unwrapped

MAX_TEXT = 100_000


def read_text(text: str, draft: Draft) -> None:
    # Checked twice, since one character can normalise to many.
    if len(text) > MAX_TEXT or len(text := plain(text)) > MAX_TEXT:
        raise BadInput(f"{draft.source} is too long for an army list: the limit is {MAX_TEXT:,} characters.")
    text = unwrapped(text)
    if table := find_text_table(text):
        read_table(table, draft)
    else:
        read_lines({number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()}, draft)
