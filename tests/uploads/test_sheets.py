import io

import pytest
from openpyxl import Workbook

from warassist import BadInput
from warassist.uploads import Row, read_sheets


def test_a_text_is_offered_under_each_delimiter_that_it_holds():
    saved = 'sep=;\r\nName;Text\r\n\r\nÎle;"one,\r\ntwo"\r\n'.encode("cp1252")
    by_semicolon, _ = read_sheets(saved, "cards.csv")
    assert by_semicolon == [Row(2, ["Name", "Text"]), Row(4, ["Île", "one,\ntwo"])]


def test_a_single_column_is_a_table_too():
    assert list(read_sheets(b"Mission\nAmbush\n", "missions.csv")) == [[Row(1, ["Mission"]), Row(2, ["Ambush"])]]


def test_every_sheet_of_a_workbook_is_offered():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    book.create_sheet().append([" Harrow ", 2, 1.5])
    book.save(saved)
    sheets = list(read_sheets(saved.getvalue(), "book.xlsx"))
    assert sheets == [[Row(1, ["Notes"])], [Row(1, ["Harrow", "2", "1.5000"])]]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(b"%PDF-1.7", "is a PDF"), (b"a," * 600_000, "too long"), (b"a," + b"b" * 200_000, "a cell that is too long")],
    ids=["pdf", "long text", "long cell"],
)
def test_what_is_not_a_spreadsheet_is_refused(saved, cause):
    with pytest.raises(BadInput, match=cause):
        list(read_sheets(saved, "cards.csv"))
