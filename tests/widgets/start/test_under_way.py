"""The set-up form's page for a campaign that is already under way."""

import json
from itertools import count

import pytest

from tests.under_way.positions import moved_in, state_of
from tests.under_way.test_workbook import edited, filled_in
from tests.widgets.screen import fill, shown, tap, text, upload
from tests.widgets.start.test_new_campaign import a_form
from warassist.board import sample_map
from warassist.campaign.files.folder import CampaignFolder
from warassist.rules import NAMES
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.start.table_grid import TableGrid

TIMES = count()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "bookmark").touch()
    return CampaignFolder(tmp_path, tmp_path / "bookmark")


def drag(form, rules, *places):
    xs, ys = zip(*(sample_map(rules)[place].centre for place in places), strict=True)
    canvas = next(each for each in shown(form) if isinstance(each, HexMap))
    canvas._interaction_callbacks(type="stroke", coordinates=[[-y for y in ys], xs])


def type_in(form, title, *message):
    """Type in a cell, given its row, column and text. With only a row, clear it."""
    table = next(each for each in shown(form) if isinstance(each, TableGrid) and each._table.title == title)
    table.grid.channel.value = json.dumps([[next(TIMES), json.dumps(message)]])


def a_painted_ladder(folder):
    form, made = a_form("ladder", folder)
    tap(form, "Already under way")
    drag(form, "ladder", "B2", "B5")
    tap(form, "Blue")
    drag(form, "ladder", "C2", "C3")
    type_in(form, "Campaign", 0, "opened", "2027-07-01")
    type_in(form, "Campaign", 0, "today", "2027-08-03")
    return form, made


@pytest.mark.parametrize("rules", NAMES)
def test_every_table_opens_blank_and_an_uploaded_workbook_makes_the_campaign(rules, folder, tmp_path):
    form, made = a_form(rules, folder)
    tap(form, "Already under way", "Players", "Past battles")
    assert "Still to do" in text(form)
    upload(form, "paper.xlsx", filled_in(rules, tmp_path / "paper.xlsx").read_bytes())
    tap(form, "Players", "Map", "Download the workbook")
    assert "Play will resume at" in text(form)
    tap(form, "Create the campaign")
    assert made[0].state.owners == state_of(moved_in(rules)).owners
    assert len(made[0].journal.records("battle")) == 2


def test_a_stroke_paints_all_that_it_crosses_and_can_be_undone(folder):
    form, made = a_painted_ladder(folder)
    drag(form, "ladder", "B2", "B3")
    tap(form, "Undo painting", "Create the campaign")
    assert (made[0].state.holdings("Red"), made[0].state.holdings("Blue")) == (["B2", "B3", "B4", "B5"], ["C2", "C3"])


def test_the_totals_are_shown_beside_those_on_paper(folder):
    form, _ = a_painted_ladder(folder)
    tap(form, "Players")
    type_in(form, "Players", 0, "total", "4")
    type_in(form, "Players", 1, "total", "3")
    assert "Red 4 4 agrees Started with 4" in text(form)
    assert "Blue 2 3 differs Started with 2" in text(form)


def test_the_draft_outlasts_a_wrong_entry_a_reload_and_a_change_of_name(folder):
    form, made = a_painted_ladder(folder)
    tap(form, "Locks")
    type_in(form, "Locks", 0, "hex", "C2")
    tap(form, "Create the campaign")
    assert "Locks, row 1: Player must be filled in." in text(form)
    assert not made

    form, made = a_form("ladder", folder)
    tap(form, "Locks")
    type_in(form, "Locks", 0, "player", "Red")
    tap(form, "Players and rules", "Discard the position", "Bring the position back")
    fill(form, "Player 1", "Crimson")
    tap(form, "Create the campaign")
    assert len(made[0].state.holdings("Crimson")) == 4
    assert list(made[0].state.players["Crimson"].locks) == ["C2"]


def test_a_workbook_for_another_map_is_refused_and_the_painting_stays(folder, tmp_path):
    form, made = a_painted_ladder(folder)
    path = edited(filled_in("ladder", tmp_path / "paper.xlsx"), lambda book: book["Map"].__setitem__("A4", "Z99"))
    upload(form, "paper.xlsx", path.read_bytes())
    assert "Map, row 4: “Z99” is not on this map." in text(form)
    tap(form, "Create the campaign")
    assert len(made[0].state.owners) == 6


def test_painting_that_a_workbook_has_replaced_can_be_brought_back(folder, tmp_path):
    form, _ = a_painted_ladder(folder)
    upload(form, "paper.xlsx", filled_in("ladder", tmp_path / "paper.xlsx").read_bytes())
    assert "Green 3" in text(form)
    tap(form, "Undo painting")
    assert "Green 0" in text(form)


def test_a_look_at_the_page_leaves_the_campaign_a_new_one(folder):
    form, made = a_form("culdor", folder)
    tap(form, "Already under way", "Players", "Players and rules", "Create the campaign")
    assert made[0].state.in_set_up
