"""A name stays plain text in every export, under every rule set."""

import io
from xml.etree import ElementTree

import mistune
import openpyxl
import pytest

from tests.campaigns import a_door
from tests.hostile import NAMES, TITLE, hostile_door
from tests.reports.reading import made, rows, unpacked, words
from warassist.rules import PLAYABLE

BREAK = "\N{ZERO WIDTH SPACE}"


@pytest.fixture(params=PLAYABLE)
def door(request):
    return hostile_door(request.param)


def test_in_the_bulletin(door):
    post, email = made(door, "bulletin.md").decode(), made(door, "bulletin.txt").decode()
    page = mistune.html(post)
    assert "@everyone" not in post + email
    assert "<b>" not in page
    for shown in words(page), email:
        assert all(name in shown.replace(BREAK, "") for name in (*NAMES, TITLE))


@pytest.mark.parametrize("seat", ["public", "<b>x</b>"])
def test_on_paper(door, seat):
    scene = door.view(seat).scene
    sheets = {"bulletin": NAMES, "rules": (), "briefings": [side.name for side in door.view().briefings[0].sides]}
    if scene.sheets:
        sheets["forces"] = [sheet.player for sheet in scene.sheets]
    if scene.papers.heroes:
        sheets["heroes"] = [hero.player for hero in scene.papers.heroes]
    for sheet, names in sheets.items():
        page = made(door, f"{sheet}.html", seat).decode()
        assert "<b>x</b>" not in page
        assert all(name in words(page) for name in (TITLE, *names))


def test_in_the_replay(door):
    page = unpacked(made(door, "replay.html"))
    assert "<b>x</b>" not in page
    assert all(name in words(page) for name in (TITLE, *NAMES))


def test_on_the_map(door):
    picture = ElementTree.fromstring(made(door, "map.svg"))
    assert not picture.findall(".//{*}b")
    assert all(name in "".join(picture.itertext()) for name in (TITLE, *NAMES))


def test_in_spreadsheets(door):
    assert {row["player"] for row in rows(made(door, "standings.csv"))} == {"'=1+1", "<b>x</b>", "'@everyone", "Khârn"}
    tables = rows(made(door, "standings.csv")) + rows(made(door, "ledger.csv"))
    assert not [cell for row in tables for cell in row.values() if cell.startswith(("=", "@", "+"))]
    book = openpyxl.load_workbook(io.BytesIO(made(door, "standings.xlsx")))
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    assert {cell.value for row in book["Standings"] for cell in row} >= set(NAMES)


def test_a_workbook_takes_no_name_for_a_link_an_array_formula_or_xml():
    names = ["https://example.org", "{=1+1}", "<r>a & b</r>", "007"]
    sheet = openpyxl.load_workbook(io.BytesIO(made(a_door(names), "standings.xlsx")))["Standings"]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["B"][1:]] == [(n, "s", None) for n in names]
