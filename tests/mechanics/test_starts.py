from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.builders import a_hex_map
from warassist.mapmaking.hex_edits import without_hexes
from warassist.mapmaking.outlines import crosses_itself
from warassist.mapmaking.random_land import hex_land, territory_land
from warassist.mechanics.starts import shares


@settings(max_examples=25, deadline=None)
@given(st.integers(30, 120), st.integers(1, 30), st.integers(0, 99))
def test_every_place_is_dealt_once_in_shares_that_differ_by_one_at_most(hexes, count, seed):
    board = hex_land(hexes, Random(seed)).board()
    dealt = shares(board, count, Random(seed))
    assert sorted(place for share in dealt for place in share) == sorted(board)
    assert len(dealt) == count
    assert {len(share) for share in dealt} <= {hexes // count, hexes // count + 1}


@pytest.mark.parametrize("count", [2, 7, 30])
def test_shares_are_each_in_one_piece(count):
    board = a_hex_map(10, 6).board()
    assert all(len(board.pieces(share)) == 1 for share in shares(board, count, Random(0)))


def test_islands_are_dealt_too():
    board = without_hexes(a_hex_map(6, 1), [(2, 1), (4, 1)]).board()
    assert sorted(map(len, shares(board, 2, Random(0)))) == [2, 2]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("make", [hex_land, territory_land])
def test_new_land_is_one_piece_of_the_size_asked_for(make, seed):
    board = make(40, Random(seed)).board()
    assert [len(piece) for piece in board.pieces(board.places)] == [40]
    assert not any(crosses_itself(place.outline) for place in board.places.values())
    assert len({place.terrain for place in board.places.values()}) >= 6
