from random import Random

import pytest

from tests.board.builders import a_square, a_traced_map
from warassist.board.map_file import MapFile
from warassist.board.plane import shared_edges
from warassist.mapmaking.snapping import snapped
from warassist.mapmaking.territory_edits import drawn, placed

BLOCKS = [(column, row) for row in range(2) for column in range(5)]
STREETS = {(at, at + 1) for at in range(9) if at != 4} | {(at, at + 5) for at in range(5)}


def linked_pairs(map_file):
    positions = {each.name: at for at, each in enumerate(map_file.territories)}
    pairs = {(positions[each.name], positions[other]) for each in map_file.territories for other in each.borders}
    return {(a, b) for a, b in pairs if a < b}


def near(point, rng):
    """Three pixels are about four units of a map on a laptop."""
    return tuple(round(each + rng.uniform(-4, 4), 1) for each in point)


@pytest.mark.parametrize("seed", range(8))
def test_a_drawn_street_grid_has_no_link_across_a_crossroads(seed):
    rng, map_file = Random(seed), MapFile(name="Town")
    for column, row in BLOCKS:
        corners = [near(corner, rng) for corner in a_square(150 * column, 150 * row, 150)]
        map_file = drawn(map_file, corners, on_top=seed % 2)
    assert linked_pairs(map_file) == STREETS
    assert set(shared_edges(each.outline for each in map_file.territories)) == STREETS


@pytest.mark.parametrize("seed", range(8))
def test_a_placed_street_grid_has_no_link_or_wall_across_a_crossroads(seed):
    rng, map_file = Random(seed), a_traced_map() if seed % 2 else MapFile(name="Town")
    for column, row in BLOCKS:
        map_file = placed(map_file, near((200 + 130 * column, 200 + 130 * row), rng))
    assert linked_pairs(map_file) == STREETS
    assert set(shared_edges(each.outline for each in map_file.territories)) == STREETS


@pytest.mark.parametrize(("overlap", "pairs"), [(25, set()), (60, {(0, 1)})])
def test_a_sliver_of_border_is_no_link_but_a_short_street_is(overlap, pairs):
    first = drawn(MapFile(name="Town"), a_square(0, 0, 200), on_top=False)
    assert linked_pairs(drawn(first, a_square(200, 200 - overlap, 200), on_top=False)) == pairs


def test_only_the_nearest_corner_snaps_to_each_old_one():
    old = drawn(MapFile(name="Town"), a_square(0, 0), on_top=False).territories
    assert snapped([(110, 5), (103, 2), (250, 0), (250, 200)], old) == [(110, 5), (100, 0), (250, 0), (250, 200)]
