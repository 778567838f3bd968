import io
import struct
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from warassist.armies import MAX_BYTES, ArmyList, read_list, read_list_file, read_list_text
from warassist.errors import BadInput

ROSTER = (
    '<roster name="Levy"><forces><force><selections><selection name="Reeve" type="model" number="1">'
    '<costs><cost name="pts" value="80"/></costs></selection></selections></force></forces></roster>'
)
ENTITY = '<?xml version="1.0"?><!DOCTYPE roster [<!ENTITY a "aaaa">]><roster name="&a;"/>'


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return saved.getvalue()


def workbook(**changes):
    book = Workbook()
    book.active.append(["Reeve", 80])
    book.save(saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        members = {name: archive.read(name) for name in archive.namelist() if not name.startswith("docProps")}
    return zipped(members | {f"xl/worksheets/{name}.xml": content for name, content in changes.items()})


def with_false_size(saved):
    size = saved.rindex(b"PK\x01\x02") + 24
    return saved[:size] + struct.pack("<I", 100) + saved[size + 4 :]


def sheet(rows):
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return f'<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'


REFUSED = {
    "oversized": (lambda: b" " * (MAX_BYTES + 1), "limit is 5 MB"),
    "long text": (lambda: b"Reeve, 80\n" * 10_001, "100,000 characters"),
    "many lines": (lambda: b"a\n" * 2_001, "too many lines"),
    "many units": (lambda: b"Reeve, 80\n" * 501, "limit is 500"),
    "zip that expands": (lambda: zipped({"a.ros": b" " * 10_000_001}), "limit is 10 MB"),
    "xlsx that expands": (lambda: workbook(sheet1=b" " * 10_000_001), "limit is 10 MB"),
    "zip with a false size": (lambda: with_false_size(zipped({"a.ros": b" " * 10_000_001})), "damaged zip"),
    "bzip2": (lambda: zipped({"a.ros": ROSTER}, zipfile.ZIP_BZIP2), "unusual compression"),
    "cut zip": (lambda: zipped({"a.ros": ROSTER})[:-30], "damaged zip"),
    "two rosters": (lambda: zipped({"a.ros": ROSTER, "b.ros": ROSTER}), "zip of 2 files"),
    "entities": (ENTITY.encode, "DTD"),
    "entities in UTF-16": (lambda: ENTITY.encode("utf-16"), "DTD"),
    "entities in a zip": (lambda: zipped({"a.ros": ENTITY}), "DTD"),
    "entities in xlsx": (lambda: workbook(sheet1=ENTITY), "DTD"),
    "broken xlsx": (lambda: workbook(sheet1="<worksheet"), "damaged workbook"),
    "far cells": (lambda: workbook(sheet1=sheet('<row><c r="XFD1"/></row>' * 200)), "too large"),
    "many tags": (lambda: b"<roster>" + b"<a/>" * 100_000, "too many XML tags"),
    "deep XML": (lambda: b"<roster>" + b"<forces><a>" * 2_000 + b"</a></forces>" * 2_000 + b"</roster>", "too deeply"),
    "deep JSON": (lambda: b"[" * 100_000, "JSON cannot be read"),
    "cut XML": (ROSTER[:-20].encode, "breaks at line 1"),
    "cut JSON": (lambda: b'{"roster": {\n', "breaks at line 2"),
    "cost that is no number": (ROSTER.replace("80", "NaN").encode, "faulty “value”"),
    "catalogue": (lambda: b'<?xml version="1.0"?><catalogue/>', "not a BattleScribe"),
    "other JSON": (lambda: b'{"format": "warassist-map"}', "not a New Recruit"),
    "ods": (lambda: zipped({"mimetype": "sheet", "content.xml": "<a/>"}), "not xlsx"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
    "pdf": (lambda: b"%PDF-1.7", "PDF"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\r", "not text"),
}


@pytest.mark.parametrize(("saved", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_file_and_the_cause_on_one_line(saved, cause):
    with pytest.raises(BadInput, match=rf"\Alevy\.txt .*{cause}.*\Z"):
        read_list(saved(), "levy.txt")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "missing.ros", tmp_path):
        with pytest.raises(BadInput, match="Cannot read the list"):
            read_list_file(path)


def survives(read, given):
    try:
        army = read(given)
    except BadInput as refusal:
        lines = [str(refusal)]
    else:
        assert ArmyList.model_validate_json(army.model_dump_json()) == army
        lines = army.warnings
        for unit in army.units:
            with suppress(TypeError):
                assert sum(group.count * group.points_each for group in unit.groups) == unit.points
    assert all(len(line.splitlines()) == 1 for line in lines)


PIECES = [
    *("\n", "\n\n", "\n  • ", "\n    ◦ ", "\n+ ", "\n## ", "\t", ", ", ";", ": ", '"', "(", ")", " ", "\ud800", "\x85"),
    *("Reeve", "HQ", "Total", "Unit,Models,Points,Sv\n", "Enhancement: ", "Char1: ", "Strike Force", "3 with "),
    *("0", "7", "1.234", "9" * 12, "2x ", "0x ", " each", " pts", " (80 pts)", " [500 pts]", " T4", " W0", " 3+"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_any_text_gives_a_list_or_a_refusal(text):
    survives(read_list_text, text)


@settings(max_examples=150)
@given(
    st.sampled_from([ROSTER.encode(), zipped({"a.ros": ROSTER}), workbook(), b'{"roster": {"forces": [{}]}}']),
    st.floats(0, 1),
    st.integers(0, 4),
    st.binary(max_size=4),
)
def test_a_damaged_file_gives_a_list_or_a_refusal(saved, where, lost, noise):
    place = int(where * len(saved))
    survives(read_list, saved[:place] + noise + saved[place + lost :])
