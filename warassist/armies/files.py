"""Telling a list's format by its content, since names and extensions mislead."""

import re
from pathlib import Path

from warassist.armies.drafts import Draft
from warassist.armies.lists import ArmyList
from warassist.armies.pasted import read_lines
from warassist.armies.rosters import read_roster
from warassist.armies.selections import from_json, from_xml
from warassist.armies.tables import find_table, find_text_table, read_table
from warassist.armies.web_pages import page_as_text
from warassist.armies.wording import one_line, plain
from warassist.errors import BadInput
from warassist.uploads import ZIP, decoded, read_saved, unzipped
from warassist.uploads.archives import WORKBOOK
from warassist.uploads.rows import unwrapped

MAX_BYTES = 5_000_000
MAX_TEXT = 100_000

_XML = re.compile(r"<(?:[?!]|(?:\w+:)?roster\b|\w+(?:>\s*<| [\w:]+=|/>))", re.IGNORECASE)
_HTML = re.compile(r"<(?:!doctype )?html\b", re.IGNORECASE)
_BOLD = re.compile(r"(\*\*|__)(?=[^\s*_])([^*_\n]{1,200})\1")
_JSON = re.compile(r'\{\s*["}]|\[\s*[\[\]{]')


def read_list_file(path: Path) -> ArmyList:
    return read_list(read_saved(path, MAX_BYTES, "the list"), path.name)


def read_list(saved: bytes, source: str = "The list") -> ArmyList:
    """Read an army list in any supported format. `source` is what a refusal calls the file."""
    source = one_line(source)
    _check_size(len(saved), source)
    if saved.startswith(ZIP):
        members = unzipped(saved, source)
        if WORKBOOK in members:
            return _read_workbook(members, Draft(source))
        saved = _only_roster(members, source)
    text = decoded(saved, source, "text, a roster file or an xlsx workbook", "Paste its text instead")
    return _read_text(text, source)


def read_list_text(text: str) -> ArmyList:
    _check_size(len(text), "The list")
    return _read_text(text, "The list")


def _check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"{source} is too large for an army list: the limit is {MAX_BYTES // 1_000_000} MB.")


def _only_roster(members: dict[str, bytes], source: str) -> bytes:
    if "mimetype" in members or "[Content_Types].xml" in members:
        raise BadInput(f"{source} is an office document, but not xlsx. Save it as xlsx or CSV, or paste its text.")
    files = [name for name, saved in members.items() if saved and not name.startswith("__MACOSX/")]
    rosters = [name for name in files if name.lower().endswith(".ros")] or files
    if len(rosters) != 1:
        raise BadInput(f"{source} is a zip of {len(rosters)} files, not of one roster.")
    return members[rosters[0]]


def _read_workbook(members: dict[str, bytes], draft: Draft) -> ArmyList:
    # openpyxl is slow to import, and most lists do not need it.
    from warassist.uploads.workbooks import sheets_of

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
    return _with_units(draft)


def _read_text(text: str, source: str) -> ArmyList:
    start = text.lstrip("\ufeff \t\r\n")
    if _HTML.match(start):
        text = page_as_text(start, source)
    elif _XML.match(start):
        return read_roster(from_xml(start, source), source)
    if _JSON.match(start):
        return read_roster(from_json(start, source), source)
    # Checked twice, since one character can normalise to many.
    if len(text) > MAX_TEXT or len(text := plain(text)) > MAX_TEXT:
        raise BadInput(f"{source} is too long for an army list: the limit is {MAX_TEXT:,} characters.")
    draft, text = Draft(source), _BOLD.sub(r"\2", unwrapped(text))
    if table := find_text_table(text):
        read_table(table, draft)
    else:
        read_lines({number: line for number, line in enumerate(text.split("\n"), start=1) if line.strip()}, draft)
    return _with_units(draft)


def _with_units(draft: Draft) -> ArmyList:
    """Return the finished list, or raise `BadInput` if it has no unit, since then it may not be a list at all."""
    army = draft.finished()
    if not army.units:
        cause = army.unread[0] if army.unread else "Write each as in “10 x Pikeman, 12 each”."
        raise BadInput(f"{draft.source} has no unit that can be read. {cause}")
    return army
