"""Properties of the grid's geometry."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.board.builders import GRIDS
from warassist.board.grid import Cell
from warassist.board.map_file import MapFile
from warassist.board.plane import area
from warassist.mapmaking.hex_edits import shifted_by, with_hexes

grids = st.sampled_from(GRIDS)
lines = st.integers(-1_000, 1_000)
cells = st.builds(Cell, lines, lines)


@given(grids, lines, lines)
def test_a_column_and_row_come_back_from_their_cell(grid, column, row):
    assert grid.column_and_row(grid.cell(column, row)) == (column, row)


@given(grids, cells, st.integers(0, 5), st.floats(0, 0.99), st.floats(0, 1))
def test_every_point_of_a_hex_is_found_in_it(grid, cell, side, out, along):
    (x, y), corners = grid.centre(cell), grid.outline(cell)
    rim = [a + (b - a) * along for a, b in zip(corners[side], corners[side - 1], strict=True)]
    assert grid.cell_at((x + (rim[0] - x) * out, y + (rim[1] - y) * out)) == cell


@given(grids, cells)
def test_a_hex_is_regular_and_shares_one_edge_with_each_of_six_neighbours(grid, cell):
    outline = grid.outline(cell)
    assert area(outline) == pytest.approx(3 * math.sqrt(3) / 2, abs=0.01)
    assert len(set(cell.around())) == 6
    for near in cell.around():
        assert cell in near.around()
        assert len(set(outline) & set(grid.outline(near))) == 2
        assert math.dist(grid.centre(cell), grid.centre(near)) == pytest.approx(math.sqrt(3))


@given(cells, cells, cells)
def test_distance_is_a_metric_that_some_step_always_shortens(a, b, c):
    assert a.distance(b) == b.distance(a) <= a.distance(c) + c.distance(b)
    assert a == b or min(near.distance(b) for near in a.around()) == a.distance(b) - 1


@given(
    grids, st.sets(st.tuples(st.integers(1, 6), st.integers(1, 6)), min_size=1), st.integers(0, 3), st.integers(0, 3)
)
def test_making_room_changes_no_border(grid, squares, columns, rows):
    def borders(map_file):
        ids = [entry.id for entry in map_file.hexes]
        return [sorted(map(ids.index, place.neighbours)) for place in map_file.board().places.values()]

    map_file = with_hexes(MapFile(name="Testland", grid=grid), squares)
    assert borders(shifted_by(map_file, columns, rows)) == borders(map_file)
