"""Telling a list's format by its content, since names and extensions mislead."""

import re
from pathlib import Path

from warassist.armies.drafts import Draft
from warassist.armies.lists import ArmyList
from warassist.armies.rosters import read_roster
from warassist.armies.selections import from_json, from_xml
from warassist.armies.texts import read_text
from warassist.armies.wording import one_line
from warassist.errors import BadInput
from warassist.uploads import ZIP, decoded, read_saved, unzipped
from warassist.uploads.archives import WORKBOOK

MAX_BYTES = 5_000_000

_XML = re.compile(r"<(?:[?!]|(?:\w+:)?roster\b|\w+(?:>\s*<| [\w:]+=|/>))", re.IGNORECASE)
_JSON = re.compile(r'\{\s*["}]|\[\s*[\[\]{]')


def read_list_file(path: Path) -> ArmyList:
    return read_list(read_saved(path, MAX_BYTES, "the list"), path.name)


def read_list(saved: bytes, source: str = "The list") -> ArmyList:
    """Read an army list in any supported format. `source` is what a refusal calls the file."""
    source = one_line(source)
    _check_size(len(saved), source)
    if saved.startswith(ZIP):
        return _read_zip(unzipped(saved, source), source)
    return _read_text(_decoded(saved, source), source)


def read_list_text(text: str) -> ArmyList:
    _check_size(len(text), "The list")
    return _read_text(text, "The list")


def _check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"{source} is too large for an army list: the limit is {MAX_BYTES // 1_000_000} MB.")


def _read_zip(members: dict[str, bytes], source: str) -> ArmyList:
    if WORKBOOK in members:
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
    return decoded(saved, source, "text, a roster file or an xlsx workbook", "Paste its text instead")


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
    """Return the finished list, or raise `BadInput` if it has no unit, since then it may not be a list at all."""
    army = draft.finished()
    if not army.units:
        cause = army.unread[0] if army.unread else "Write each as in “10 x Pikeman, 12 each”."
        raise BadInput(f"{draft.source} has no unit that can be read. {cause}")
    return army
