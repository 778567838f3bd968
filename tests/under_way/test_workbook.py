"""A position goes through the workbook, from Python and from the command line."""

import datetime
import io

import openpyxl
import pytest

import warassist
from tests.under_way.positions import PLAYERS, POSITIONS, moved_in, state_of
from warassist import BadInput
from warassist.campaign.create import Opening
from warassist.cli import main
from warassist.mechanics.under_way.transcript import Transcript
from warassist.reports.under_way_workbook import workbook
from warassist.rules import NAMES, rule_set


def filled_in(rules, path):
    opening = Opening.of(rule_set(rules), PLAYERS)
    tables = opening.under_way.tables
    path.write_bytes(workbook(tables, opening.state, Transcript.of(POSITIONS[rules], tables, opening.state)))
    return path


def edited(path, change):
    book = openpyxl.load_workbook(path)
    change(book)
    book.save(path)
    return path


@pytest.mark.parametrize("rules", NAMES)
def test_a_position_comes_back_from_its_workbook(rules, tmp_path):
    campaign = warassist.create(None, rules, PLAYERS, under_way=filled_in(rules, tmp_path / "paper.xlsx"))
    assert state_of(campaign).saved() == state_of(moved_in(rules)).saved()
    assert campaign.battles().equals(moved_in(rules).battles())
    assert "not read" not in " ".join(line.text for line in campaign._opened.log("gm")[0].lines)


def test_the_blank_is_filled_in_as_in_a_spreadsheet_and_checked_before_it_is_saved(tmp_path, capsys):
    def fill(book):
        book["Campaign"].append([datetime.datetime(2027, 7, 1), datetime.datetime(2027, 8, 3)])
        for row, owner in (4, "red"), (5, "Red "), (8, "Blue"):
            book["Map"].cell(row, 2, owner)
        book["Players"]["B4"] = 3.0
        book.create_sheet("Snacks").append(["Crisps"])

    blank, file, set_up = tmp_path / "paper.xlsx", tmp_path / "club.warassist", ["--rules=ladder", "--players=Red,Blue"]
    assert main(["blank", str(blank), *set_up]) == 0
    new = ["new", str(file), *set_up, "--under-way", str(edited(blank, fill))]
    assert main([*new, "--dry-run"]) == 0
    assert not file.exists()
    said = capsys.readouterr().out
    assert "The paper gives Red 3 instead." in said
    assert "The sheet “Snacks” of paper.xlsx was not read." in said
    assert main(new) == 0
    with warassist.load(file) as campaign:
        assert state_of(campaign).owners == {"A3": "Red", "A4": "Red", "B3": "Blue"}
    assert main(["blank", str(blank), *set_up]) == 1


def test_the_blank_has_drop_downs_and_no_name_becomes_a_formula(tmp_path):
    warassist.blank_workbook(tmp_path / "blank.xlsx", "culdor", ["=1+1", "<r>Blue</r>"])
    book = openpyxl.load_workbook(tmp_path / "blank.xlsx")
    assert [cell.value for cell in book["Players"]["A"][2:]] == ["Player", "=1+1", "<r>Blue</r>"]
    assert all(cell.data_type != "f" for sheet in book for row in sheet.iter_rows() for cell in row)
    owners = next(each for each in book["Map"].data_validations.dataValidation if "B4" in each.sqref)
    assert [cell.value for (cell,) in book["Choices"][owners.formula1.partition("!")[2]]] == ["=1+1", "<r>Blue</r>"]


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "error"),
    [
        ("Characters", "D5", "lots", "Characters, row 5: XP must be a whole number."),
        ("Characters", "B4", "#REF!", "Characters, row 4: “Name” shows the spreadsheet error #REF!."),
        ("Players", "C4", "maybe", "Players, row 4, Red: “Out” must be yes or no"),
        ("Players", "C3", "Player", "has two columns headed “Player”"),
        ("Characters", "C3", "Grade", "The sheet “Characters” of paper.xlsx has no column headed “Rank”."),
        ("Campaign", "A5", 6, "Campaign: It has 2 rows, and can have 1 at most."),
    ],
)
def test_a_wrong_cell_is_named_by_its_sheet_and_row(sheet, cell, value, error, tmp_path):
    path = edited(filled_in("culdor", tmp_path / "paper.xlsx"), lambda book: book[sheet].__setitem__(cell, value))
    with pytest.raises(BadInput) as raised:
        warassist.create(tmp_path / "club.warassist", "culdor", PLAYERS, under_way=path)
    assert error in str(raised.value)
    assert not (tmp_path / "club.warassist").exists()


def test_another_kind_of_file_is_refused(tmp_path):
    other = io.BytesIO()
    openpyxl.Workbook().save(other)
    for content, error in (
        (b"Place,Owner", "is not an xlsx workbook"),
        (other.getvalue(), "has no sheet called Campaign"),
    ):
        (tmp_path / "paper.xlsx").write_bytes(content)
        with pytest.raises(BadInput, match=error):
            warassist.create(None, "culdor", PLAYERS, under_way=tmp_path / "paper.xlsx")
