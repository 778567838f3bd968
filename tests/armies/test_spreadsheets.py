import io
from datetime import date

import pytest
from openpyxl import Workbook

from warassist.armies import ModelGroup, read_list, read_list_text
from warassist.errors import BadInput

ROWS = [
    ["Unit", "Models", "Cost each", "Total", "T", "W", "Sv", "Type", "Wargear"],
    ["Réeve", 1, 80, 80, 4, 3, "3+", "Character", "Bog sabre"],
    ["Pikemen", 10, 12, 120, 3, 1, "5+", "Troops", "Eel pike"],
    ["Peat Wagon", 1, 200, 200, 7, 10, "-", "Vehicle", None],
    ["Total", 12, None, 400],
]


def joined(rows, delimiter=","):
    return "\n".join(delimiter.join("" if cell is None else str(cell) for cell in row) for row in rows)


def xlsx(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def figures(text):
    army = read_list_text(text)
    assert army.warnings == []
    return [(unit.models, unit.points) for unit in army.units]


def test_each_row_is_a_unit_and_the_totals_row_is_the_stated_total():
    army = read_list_text(joined(ROWS))
    assert (army.points, army.stated_points, army.warnings) == (400, 400, [])
    assert [(unit.character, unit.vehicle) for unit in army.units] == [(True, False), (False, False), (False, True)]
    assert army.units[1].groups == (
        ModelGroup(name="Pikemen", count=10, points_each=12, toughness=3, wounds=1, save=5, wargear=("Eel pike",)),
    )


@pytest.mark.parametrize(
    "saved",
    [
        joined(ROWS, "\t").encode("utf-16"),
        joined(ROWS, ";").replace("\n", "\r\n").encode("cp1252"),
        joined(ROWS, " | ").encode(),
        f"sep=;\n{joined(ROWS, ';')}".encode("utf-8-sig"),
        joined(ROWS, ",\u00a0").replace("\n", "\r,,,\r\r").encode(),
        joined([[heading.upper() for heading in ROWS[0]], *ROWS[1:3], ROWS[0], *ROWS[3:]]).encode(),
        joined([[None, *row] for row in ROWS]).encode(),
        f"```csv\n{joined(ROWS)}\n```".encode(),
        xlsx(Army=ROWS),
        xlsx(Army=[[], *([None, *row] for row in ROWS)]),
    ],
    ids=["tabs", "semicolons", "bars", "sep", "empty rows", "two headers", "margin", "chat", "xlsx", "xlsx margin"],
)
def test_the_way_a_table_is_saved_changes_nothing(saved):
    assert read_list(saved) == read_list_text(joined(ROWS))


def test_a_title_row_names_the_list():
    army = read_list(xlsx(Army=[["Fen Levy"], [], *ROWS]))
    assert (army.name, army.points, army.warnings) == ("Fen Levy", 400, [])


@pytest.mark.parametrize(
    "table",
    [
        "Name,Qty,Points\nPikemen,10,120",
        "unit_name,no. of models,pts/model\nPikemen,10,12",
        "Model,Quantity,Points (each)\nPikemen,10.0,12.00",
        "Qty,Squad,Cost,Total\n10x,Pikemen,12,120 pts",
        "Unit,Models,Cost,Points\nPikemen,10,12,120",
        "Unit,Models,Points\nPikemen,1E+01,1.2E+02",
        "Unit,Pts\n10 x Pikemen,120",
        "Unit,Models,Points\nPikemen,10,12\nTotal,,120",
        "Unit,Models,Cost\nPikemen,10,120\nGrand total:,120",
        "Unit,Models,Points,WS,Ld\nPikemen,10,120,3,7\nSubtotal,,120",
    ],
)
def test_columns_go_by_many_names(table):
    assert figures(table) == [(10, 120)]


def test_a_cost_column_that_nothing_explains_is_flagged():
    army = read_list_text("Unit,Models,Cost\nPikemen,10,12")
    assert "each model or for the unit" in army.warnings[0]


def test_a_row_adds_to_the_unit_above_with_a_plus_or_with_only_a_model():
    assert figures("Unit,Qty,Each\nPikemen,9,12\n+ Corporal,1,20") == [(10, 128)]
    assert figures("Unit,Model,Qty,Each\nPike Block,Pikeman,9,12\n,Corporal,1,20") == [(10, 128)]


def test_a_row_that_is_only_a_role_heads_the_units_beneath():
    army = read_list_text("Unit,Points\nHQ,\nReeve,80\nTroops,\nPikemen,120")
    assert [(unit.role, unit.character) for unit in army.units] == [("HQ", True), ("Troops", False)]


def test_a_quoted_cell_may_hold_commas_and_line_breaks():
    army = read_list_text('Unit,Points,Gear\n"Reeve,\nthe Elder","1,080","Sabre, Cloak"\nSeer,?')
    assert (army.units[0].name, army.points) == ("Reeve, the Elder", 1080)
    assert (army.units[0].groups[0].wargear, army.unread[0].line) == (("Sabre", "Cloak"), 4)


def test_a_stray_quote_does_not_swallow_the_rows_after_it():
    army = read_list_text('Unit,Points\n"Reeve,80\nSeer,60')
    assert (army.points, [unread.line for unread in army.unread]) == (60, [2])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Colossus,1,1.234", "thousands or decimals"),
        ("Colossus,1,1,234", "more cells"),
        ("Pikemen,ten,120", "not a whole number"),
        ("Pikemen,10,", "no cost"),
        (",10,120", "no name"),
        ("Total,,", "no total"),
    ],
)
def test_an_unclear_row_is_left_out_with_its_number_and_the_cause(row, cause):
    army = read_list_text(f"Unit,Models,Points\nReeve,1,80\n\n{row}")
    [unread] = army.unread
    assert (army.points, unread.line) == (80, 4)
    assert cause in unread.why


def test_a_bad_characteristic_is_flagged_but_keeps_its_unit():
    army = read_list_text("Unit,Points,T\nReeve,80,tough")
    assert (army.points, army.units[0].groups[0].toughness) == (80, None)
    assert "Toughness" in army.warnings[0]


def test_columns_and_sheets_that_were_not_read_are_listed():
    saved = xlsx(Notes=[["buy glue"]], Army=[["Unit", "Points", "Painted"], ["Reeve", 80, date(2020, 1, 2)]])
    assert [unread.text for unread in read_list(saved).unread] == ["Notes", "Painted"]


def test_a_formula_that_was_never_calculated_falls_back_on_the_cost_of_each():
    assert read_list(xlsx(Army=[["Unit", "Qty", "Each", "Total"], ["Pikemen", 10, 12, "=B2*C2"]])).points == 120


def test_a_workbook_without_a_header_is_read_as_typed_lines():
    assert read_list(xlsx(Army=[["10 x Pikeman, 12 each"], ["Reeve", 80]])).points == 200


def test_an_empty_workbook_is_refused():
    with pytest.raises(BadInput, match="no unit"):
        read_list(xlsx())
