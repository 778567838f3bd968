"""Telling a list's format by its content, since names and extensions mislead."""

import json
import re
from pathlib import Path

from warassist.armies.archives import unzipped
from warassist.armies.drafts import Draft
from warassist.armies.lists import ArmyList
from warassist.armies.rosters import read_roster
from warassist.armies.selections import from_json, from_xml
from warassist.armies.texts import read_text
from warassist.armies.wording import one_line
from warassist.errors import BadInput

MAX_BYTES = 5_000_000

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "is an old Office file, or has a password. Save it as xlsx or CSV",
    b"%PDF": "is a PDF. Paste its text instead",
    b"{\\rtf": "is rich text. Paste its text instead",
}
_XML = re.compile(r"<(?:[?!]|(?:\w+:)?roster\b|\w+(?:>\s*<| [\w:]+=|/>))", re.IGNORECASE)
_JSON = re.compile(r'\{\s*["}]|\[\s*[\[\]{]')


def read_list_file(path: Path) -> ArmyList:
    try:
        with path.open("rb") as file:
            saved = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"Cannot read the list {one_line(str(path))}: {error.strerror}.") from error
    except ValueError as error:
        raise BadInput(f"Cannot read the list {one_line(str(path))}: that is not a file's name.") from error
    return read_list(saved, path.name)


def read_list(saved: bytes, source: str = "The list") -> ArmyList:
    """`source` is what a refusal calls the file."""
    source = one_line(source)
    _check_size(len(saved), source)
    if saved.startswith(_ZIP):
        return _read_zip(unzipped(saved, source), source)
    return _read_text(_decoded(saved, source), source)


def read_list_text(text: str) -> ArmyList:
    _check_size(len(text), "The list")
    return _read_text(text, "The list")


def _check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"{source} is too large for an army list: the limit is {MAX_BYTES // 1_000_000} MB.")


def _read_zip(members: dict[str, bytes], source: str) -> ArmyList:
    if "xl/workbook.xml" in members:
        # openpyxl is slow to import, and most lists do not need it.
        from warassist.armies.workbooks import read_workbook

        draft = Draft(source)
        read_workbook(members, draft)
        return _with_units(draft)
    if "mimetype" in members or "[Content_Types].xml" in members:
        raise BadInput(f"{source} is an office document, but not xlsx. Save it as xlsx or CSV, or paste its text.")
    files = [name for name, saved in members.items() if saved and not name.startswith("__MACOSX/")]
    rosters = [name for name in files if name.lower().endswith(".ros")] or files
    if len(rosters) != 1:
        raise BadInput(f"{source} is a zip of {len(rosters)} files, not of one roster.")
    return _read_text(_decoded(members[rosters[0]], source), source)


def _decoded(saved: bytes, source: str) -> str:
    for signature, advice in _OTHER_FORMATS.items():
        if saved.startswith(signature):
            raise BadInput(f"{source} {advice}.")
    try:
        text = saved.decode(json.detect_encoding(saved))
    except UnicodeDecodeError:
        text = saved.decode("cp1252", errors="replace")
    if "\0" in text:
        raise BadInput(f"{source} is not text, a roster file or an xlsx workbook.")
    return text


def _read_text(text: str, source: str) -> ArmyList:
    start = text.lstrip("\ufeff \t\r\n")
    if _XML.match(start):
        return read_roster(from_xml(start, source), source)
    if _JSON.match(start):
        return read_roster(from_json(start, source), source)
    draft = Draft(source)
    read_text(text, draft)
    return _with_units(draft)


def _with_units(draft: Draft) -> ArmyList:
    """An empty roster is still a roster, but nothing shows that text without units was ever a list."""
    army = draft.finished()
    if not army.units:
        cause = army.unread[0] if army.unread else "Write each as in “10 x Pikeman, 12 each”."
        raise BadInput(f"{draft.source} has no unit that can be read. {cause}")
    return army
