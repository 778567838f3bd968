"""A name stays plain text in every export, under every rule set."""

import io
import re
from base64 import b64decode
from xml.etree import ElementTree

import mistune
import openpyxl
import pytest

from tests.campaigns import a_campaign
from tests.hostile import NAMES, STORY, TITLE, hostile_campaign
from tests.reports.reading import made, rows, unpacked, words
from warassist.rules import NAMES as RULE_SETS

BREAK = "\N{ZERO WIDTH SPACE}"


@pytest.fixture(params=RULE_SETS)
def campaign(request):
    return hostile_campaign(request.param)


def test_in_the_bulletin(campaign):
    post, email = made(campaign, "bulletin.md").decode(), made(campaign, "bulletin.txt").decode()
    page = mistune.html(post)
    assert "@everyone" not in post + email
    assert "<b>" not in page
    for shown in words(page), email:
        assert all(name in shown.replace(BREAK, "") for name in (*NAMES, TITLE))


@pytest.mark.parametrize("seat", ["public", "<b>x</b>"])
def test_on_paper(campaign, seat):
    scene = campaign.view(seat).scene
    sheets = {"bulletin": NAMES, "rules": (), "briefings": [side.name for side in campaign.view().briefings[0].sides]}
    if scene.sheets:
        sheets["forces"] = [sheet.player for sheet in scene.sheets]
    if scene.printables.heroes:
        sheets["heroes"] = [hero.player for hero in scene.printables.heroes]
    for sheet, names in sheets.items():
        page = made(campaign, f"{sheet}.html", seat).decode()
        assert "<b>x</b>" not in page
        assert all(name in words(page) for name in (TITLE, *names))


def test_in_the_replay(campaign):
    page = unpacked(made(campaign, "replay.html"))
    assert "<b>x</b>" not in page
    assert all(name in words(page) for name in (TITLE, *NAMES))


def test_in_the_yearbook_with_its_stories_and_maps(campaign):
    page = made(campaign, "yearbook.html").decode()
    assert "<b>x</b>" not in page
    assert "<img src=x" not in page
    assert all(name in words(page) for name in (TITLE, STORY, *NAMES))
    maps = [ElementTree.fromstring(b64decode(each)) for each in re.findall(r"svg\+xml;base64,([^\"]*)", page)]
    assert maps
    assert not any(each.findall(".//{*}b") for each in maps)


def test_on_the_map(campaign):
    picture = ElementTree.fromstring(made(campaign, "map.svg"))
    assert not picture.findall(".//{*}b")
    assert all(name in "".join(picture.itertext()) for name in (TITLE, *NAMES))


def test_in_spreadsheets(campaign):
    assert {row["player"] for row in rows(made(campaign, "standings.csv"))} == {
        "'=1+1",
        "<b>x</b>",
        "'@everyone",
        "Khârn",
    }
    tables = rows(made(campaign, "standings.csv")) + rows(made(campaign, "ledger.csv"))
    assert not [cell for row in tables for cell in row.values() if cell.startswith(("=", "@", "+"))]
    book = openpyxl.load_workbook(io.BytesIO(made(campaign, "standings.xlsx")))
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    assert {cell.value for row in book["Standings"] for cell in row} >= set(NAMES)


def test_a_workbook_takes_no_name_for_a_link_an_array_formula_or_xml():
    names = ["https://example.org", "{=1+1}", "<r>a & b</r>", "007"]
    sheet = openpyxl.load_workbook(io.BytesIO(made(a_campaign(names), "standings.xlsx")))["Standings"]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["B"][1:]] == [(n, "s", None) for n in names]
