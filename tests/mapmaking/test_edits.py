from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.builders import GRIDS, a_hex_map, a_map_of_squares, a_square, a_traced_map, links
from warassist import BadInput
from warassist.board.map_file import MapFile
from warassist.board.plane import area, size_of
from warassist.mapmaking import hex_edits
from warassist.mapmaking import territory_edits as edits
from warassist.mapmaking.edits import changed, renamed
from warassist.mapmaking.links import relinked, with_links_from_outlines, with_links_mended
from warassist.mapmaking.outlines import polygon_of
from warassist.mapmaking.picture_edits import covering_picture, lined_up
from warassist.mapmaking.redrawing import redrawn

ONE, TWO, THREE = "Territory 1", "Territory 2", "Territory 3"


def three_in_a_row():
    map_file = a_traced_map()
    for x in (100, 500, 900):
        map_file = edits.placed(map_file, (x, 250))
    return map_file


def areas(map_file):
    return [round(abs(area(each.outline))) for each in map_file.territories]


def two_squares(second, **options):
    map_file = edits.drawn(MapFile(name="Testland"), a_square(0, 0), on_top=False)
    return edits.drawn(map_file, second, **{"on_top": False, **options})


def test_placed_territories_split_the_picture_halfway_and_are_linked_where_they_touch():
    map_file = three_in_a_row()
    assert areas(map_file) == [300 * 500, 400 * 500, 300 * 500]
    assert links(map_file) == {ONE: [TWO], TWO: [ONE, THREE], THREE: [TWO]}


def test_the_neighbours_of_a_removed_territory_close_up():
    assert links(edits.removed(three_in_a_row(), 1)) == {ONE: [THREE], THREE: [ONE]}


def test_a_point_of_sea_parts_two_territories_until_it_is_removed():
    map_file = edits.with_sea_at(edits.removed(three_in_a_row(), 1), (500, 250))
    assert links(map_file) == {ONE: [], THREE: []}
    assert links(edits.without_sea_near(map_file, (480, 200))) == {ONE: [THREE], THREE: [ONE]}


def test_links_made_or_cut_by_hand_outlast_later_changes():
    map_file = relinked(relinked(three_in_a_row(), 0, 2), 0, 1)
    assert links(edits.moved(map_file, 1, (550, 250))) == {ONE: [THREE], TWO: [THREE], THREE: [ONE, TWO]}
    assert links(with_links_from_outlines(map_file)) == links(three_in_a_row())


def test_fixed_links_do_not_follow_a_move():
    map_file = edits.moved(three_in_a_row().but(fixed_links=True), 0, (990, 250))
    assert links(map_file) == links(three_in_a_row())


def test_an_outline_stops_at_an_older_one_or_cuts_into_it():
    assert areas(two_squares(a_square(80, 0))) == [10_000, 8_000]
    assert areas(two_squares(a_square(80, 0), on_top=True)) == [8_000, 10_000]
    assert links(two_squares(a_square(80, 0))) == {ONE: [TWO], TWO: [ONE]}


def test_a_sliver_between_two_outlines_is_closed_but_a_strait_is_not():
    assert links(two_squares(a_square(105, 0)))[ONE] == [TWO]
    assert links(two_squares(a_square(120, 0)))[ONE] == []


def test_an_enclave_takes_its_ground_from_the_territory_round_it():
    map_file = edits.drawn(three_in_a_row(), a_square(450, 200), on_top=False)
    assert areas(redrawn(map_file))[1::2] == [400 * 500 - 10_000, 10_000]
    board = map_file.board()
    assert board.at(map_file.lens.to_board((500, 250))) == "Territory 4"
    assert board.neighbours("Territory 4") == (TWO,)


@settings(max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 1_000), st.integers(0, 500)), min_size=2, max_size=7))
def test_after_any_edits_no_territories_overlap_and_those_with_a_border_are_linked(taps):
    map_file = a_traced_map()
    for tool, x, y in taps:
        with suppress(BadInput):
            if tool < 2:
                map_file = edits.placed(map_file, (x, y))
            else:
                map_file = edits.drawn(map_file, [(x, y), (x + 190, y + 30), (x + 70, y + 160)], on_top=tool == 3)
    for a, b in combinations(map_file.territories, 2):
        shared = polygon_of(a.outline).intersection(polygon_of(b.outline))
        assert shared.area < 1e-6
        assert (b.name in a.borders) == (a.name in b.borders)
        if not 0 < shared.length <= 30:
            assert (shared.length > 0) == (b.name in a.borders)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda map_file: edits.placed(map_file, (1_200, 0)), "off the picture"),
        (lambda map_file: edits.placed(map_file, (101, 250)), "too close"),
        (lambda map_file: edits.drawn(map_file, [(0, 0), (90, 90), (90, 0), (0, 90)], on_top=False), "crosses itself"),
        (lambda map_file: edits.drawn(map_file, a_square(-9, -9, 600), on_top=False), "no ground for Territory 1"),
        (lambda map_file: edits.placed(two_squares(a_square(80, 0)), (50, 50)), "inside Territory 1"),
        (lambda map_file: renamed(map_file, 0, "territory  2"), "already a territory called"),
        (lambda map_file: renamed(map_file, 0, " "), "1 to 60 characters"),
        (lambda map_file: hex_edits.resized(a_hex_map(), 101, 100), "limit is 10,000 hexes"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(edit, cause):
    with pytest.raises(BadInput, match=cause):
        edit(three_in_a_row())


def test_a_new_name_reaches_the_neighbours():
    assert links(renamed(three_in_a_row(), 1, "Harrow")) == {ONE: ["Harrow"], "Harrow": [ONE, THREE], THREE: ["Harrow"]}


def test_of_two_namesakes_each_keeps_its_own_neighbours_when_one_is_renamed():
    map_file = a_map_of_squares(Ford=["West"], West=["Ford"], East=["Ford"], Twin=["East"])
    parted = renamed(changed(map_file, {3: {"name": "Ford"}}), 3, "Weir")
    assert links(parted) == {"Ford": ["West"], "West": ["Ford"], "East": ["Weir"], "Weir": ["East"]}


def test_mending_makes_links_two_way_and_drops_those_that_lead_nowhere():
    map_file = with_links_mended(a_map_of_squares(West=["East", "Atlantis"], East=[]))
    assert links(map_file) == {"West": ["East"], "East": ["West"]}


def test_resizing_keeps_what_is_painted_and_the_sea():
    map_file = hex_edits.without_hexes(changed(a_hex_map(2, 3), {0: {"terrain": "ice"}}), [(1, 2)])
    board = hex_edits.resized(map_file, 3, 2).board()
    assert (list(board), board["A1"].terrain) == (["A1", "B1", "B2", "C1", "C2"], "ice")


@pytest.mark.parametrize("grid", GRIDS)
def test_a_grid_covers_its_picture_to_within_a_row(grid):
    map_file = covering_picture(a_hex_map(grid=grid).but(picture=a_traced_map().picture), 24)
    width, height = size_of(map_file.picture.box)
    assert width == pytest.approx(2 * height, abs=0.01)
    assert hex_edits.size(map_file)[0] == 24
    assert size_of(hex_edits.grid_box(grid, *hex_edits.size(map_file))) == pytest.approx((width, height), abs=0.9)


def test_two_taps_put_the_pictures_own_hexes_under_the_grids():
    map_file = a_hex_map().but(picture=a_traced_map().picture)
    top_left, bottom_right = lined_up(map_file, *map_file.picture.box).picture.box
    assert top_left == pytest.approx(map_file.board()["A1"].centre, abs=0.001)
    assert bottom_right == pytest.approx(map_file.board()["E4"].centre, abs=0.001)
