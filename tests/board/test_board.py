import json
import math
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.board.builders import GRIDS, a_hex_map
from warassist import BadInput
from warassist.board import read_map_text, sample_map
from warassist.board.grid import hex_name
from warassist.mapmaking.importing import read_map
from warassist.render.land_picture import outlines

LAYOUTS = [{"top": top, "shifted": shifted} for top in ("flat", "pointy") for shifted in ("odd", "even")]


def a_map(size=5, **changes):
    hexes = [{"column": column, "row": row} for column in range(1, size + 1) for row in range(1, size + 1)]
    return json.dumps(
        {"format": "warassist-map", "version": 1, "name": "Île", "hexes": hexes, **changes}, ensure_ascii=False
    )


def test_hexes_are_named_like_the_cells_of_a_spreadsheet():
    assert [hex_name(6, 7), hex_name(26, 1), hex_name(27, 12)] == ["F7", "Z1", "AA12"]


def test_neighbours_run_clockwise_from_the_top():
    board = read_map_text(a_map())
    assert board.neighbours("C3") == ("C2", "D2", "D3", "C4", "B3", "B2")
    assert board.neighbours("B3") == ("B2", "C3", "C4", "B4", "A4", "A3")


@pytest.mark.parametrize("grid", LAYOUTS)
def test_hexes_are_neighbours_exactly_when_they_share_an_edge(grid):
    board = read_map_text(a_map(grid=grid))
    for a in board:
        touching = {b for b in board if len(set(board[a].outline) & set(board[b].outline)) == 2}
        assert touching == set(board.neighbours(a)) == {b for b in board if board.distance(a, b) == 1}


@pytest.mark.parametrize("grid", LAYOUTS)
def test_distance_is_the_fewest_steps(grid):
    board, reached = read_map_text(a_map(grid=grid)), {"B2"}
    for steps in range(1, 6):
        reached |= board.bordering(reached)
        assert reached == {hex for hex in board if board.distance("B2", hex) <= steps}


@given(st.sampled_from(list(sample_map("culdor"))), st.floats(0, 0.85), st.floats(0, 2 * math.pi))
def test_a_tap_anywhere_inside_a_hex_finds_it(hex, radius, angle):
    board = sample_map("culdor")
    x, y = board[hex].centre
    assert board.at((x + radius * math.cos(angle), y + radius * math.sin(angle))) == hex


def test_a_tap_on_the_sea_finds_nothing():
    assert sample_map("culdor").at((0, 0)) is None


def test_the_sample_map_is_one_land_of_320_hexes_with_20_stories_and_18_expansions():
    board = sample_map("culdor")
    assert Counter(place.mark for place in board.places.values()) == {"": 282, "story": 20, "expansion": 18}
    assert board.reachable("D12", board) == set(board)
    assert board.invented


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_reads_the_same_however_an_editor_saved_it(tmp_path, encoding):
    (tmp_path / "map.json").write_bytes(a_map().replace(", ", ",\r\n").encode(encoding))
    board = read_map(tmp_path / "map.json")
    assert (board.name, len(board)) == ("Île", 25)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{\n[", "breaks at line 2"),
        ("[]", "not a warassist map"),
        ("[" * 100_000, "not a warassist map"),
        (a_map(version=99), "newer warassist"),
        (a_map(hexes=[]), "'hexes'"),
        (a_map(hexes=[{"column": 1, "row": 1}] * 2), "hex A1 more than once"),
        (a_map(hexes=[{"column": 1, "row": 1}, {"column": 0, "row": 1}]), "entry 2 'column'"),
        (a_map(size=101), "too many hexes: the limit is 10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_map_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_map_text(text)


def territories(*entries):
    return json.dumps({"format": "warassist-map", "version": 1, "name": "Isles", "territories": list(entries)})


def a_square(name, x, *borders):
    return {"name": name, "borders": borders, "outline": [[x, 0], [x, 10], [x + 10, 10], [x + 10, 0]]}


def test_a_border_listed_on_one_side_runs_both_ways():
    board = read_map_text(
        territories(a_square("West", 0, "Middle"), a_square("Middle", 10), a_square("East", 20, "Middle"))
    )
    assert board.neighbours("Middle") == ("East", "West")
    assert board.distance("West", "East") == 2
    assert board.at(board["East"].centre) == board.find(" EAST") == "East"


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([a_square("West", 0, "Atlantis")], "West borders 'Atlantis'"),
        ([a_square("West", 0), a_square("west", 10)], "territory West more than once"),
        ([{**a_square("West", 0), "outline": [[0, 0], [1, 1], [2, 2]]}], "nothing inside it"),
    ],
)
def test_faulty_territories_are_refused_by_name(entries, cause):
    with pytest.raises(BadInput, match=cause):
        read_map_text(territories(*entries))


def test_the_sample_territories_border_exactly_those_that_they_touch():
    board = sample_map("advanced")
    for a in board:
        touching = {b for b in board if b != a and len(set(board[a].outline) & set(board[b].outline)) > 1}
        assert touching == set(board.neighbours(a))
    assert board.reachable("Kessin", board) == set(board)


@given(st.sets(st.integers(0, 47), max_size=8), st.sampled_from(GRIDS))
def test_the_outline_of_some_hexes_is_every_edge_that_no_two_of_them_share(left_out, grid):
    board = a_hex_map(8, 6, grid).board()
    places = [place for at, place in enumerate(board) if at not in left_out]
    every = {edge for place in places for edge in board[place].edges()}
    drawn = {edge for ring in outlines(board, places) for edge in pairwise(ring)}
    assert drawn == {(a, b) for a, b in every if (b, a) not in every}
