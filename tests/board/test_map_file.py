"""Saving and loading our own format."""

import difflib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.builders import GRIDS, a_hex_map, a_map_of_squares, a_square, a_traced_map
from warassist import BadInput
from warassist.board import read_map_text, sample_map
from warassist.board.files import map_file_of
from warassist.board.map_file import MapFile
from warassist.mapmaking.edits import changed, with_owners
from warassist.mapmaking.importing import read_map_bytes
from warassist.mapmaking.territory_edits import placed

PICTURE = a_traced_map().picture
names = st.lists(
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=9), min_size=1, max_size=3
)
names = names.map(" ".join)
printed = {
    "terrain": st.sampled_from(["plains", "forest", "lava"]),
    "mark": st.sampled_from(["", "story", "capital"]),
    "value": st.none() | st.integers(0, 2_000).map(lambda halves: halves / 2),
    "dots": st.integers(0, 3),
    "owner": st.none() | st.integers(1, 30),
}
heading = {"name": names, "invented": st.booleans(), "picture": st.sampled_from([None, PICTURE])}
lines = st.integers(1, 1_000)
hexes = st.fixed_dictionaries({"column": lines, "row": lines, "name": st.just("") | names, **printed})
hex_maps = st.builds(
    MapFile,
    grid=st.sampled_from(GRIDS),
    hexes=st.lists(hexes, min_size=1, max_size=8, unique_by=lambda hex: (hex["column"], hex["row"])),
    **heading,
)


@st.composite
def territory_maps(draw):
    called = draw(st.lists(names, min_size=1, max_size=5, unique_by=str.casefold))
    spots = st.tuples(st.floats(-900, 900), st.floats(-900, 900))
    territories = [
        {
            "name": name,
            "borders": [other for other in called if other != name and draw(st.booleans())],
            "outline": a_square(*draw(spots)),
            "site": draw(st.none() | spots),
            **draw(st.fixed_dictionaries(printed)),
        }
        for name in called
    ]
    return MapFile(
        territories=territories, seas=draw(st.lists(spots, max_size=2)), **draw(st.fixed_dictionaries(heading))
    )


@settings(max_examples=60, deadline=None)
@given(hex_maps | territory_maps())
def test_a_saved_map_loads_as_it_was_and_saves_the_same_again(map_file):
    loaded = read_map_bytes(map_file.text().encode(), "saved.map.json").map_file
    assert loaded == map_file
    assert loaded.text() == map_file.text()
    played, reopened = map_file.board(), read_map_text(map_file.board().text)
    assert (reopened.places, reopened.underlay) == (played.places, played.underlay)


def test_an_edit_shows_in_a_diff_as_its_own_line_and_the_picture_never_does():
    before = a_hex_map().but(picture=PICTURE)
    after = changed(before, {1: {"terrain": "forest"}})
    diff = difflib.ndiff(before.text().splitlines(), after.text().splitlines())
    assert [line for line in diff if line[0] in "+-"] == [
        '-     {"column": 1, "row": 2},',
        '+     {"column": 1, "row": 2, "terrain": "forest"},',
    ]
    assert max(map(len, after.text().splitlines())) < 120


@pytest.mark.parametrize("name", ["culdor", "advanced"])
def test_a_format_1_map_keeps_its_text_and_every_place_when_saved_in_format_2(name):
    board = sample_map(name)
    assert json.loads(board.text)["version"] == 1
    saved = map_file_of(board).text()
    assert json.loads(saved)["version"] == 2
    assert read_map_text(saved).places == board.places


def test_the_picture_and_the_territories_are_scaled_together():
    board = placed(placed(a_traced_map(), (250, 100)), (750, 100)).board()
    assert board.underlay.bounds == board.bounds == ((0, 0), (20, 10))
    assert board["Territory 1"].centre == pytest.approx((5, 2))


def test_new_starting_owners_replace_the_old_and_keep_the_picture():
    board = changed(a_hex_map().but(picture=PICTURE), {0: {"owner": 2}}).board()
    carried = read_map_text(with_owners(board, {"B2": 1}).text)
    assert {place.id: place.owner for place in carried.places.values() if place.owner} == {"B2": 1}
    assert carried.underlay == board.underlay


def test_a_crescent_has_its_name_on_its_own_ground():
    crescent = [(0, 0), (100, 0), (100, 10), (10, 10), (10, 90), (100, 90), (100, 100), (0, 100)]
    place = changed(a_map_of_squares(Bay=[]), {0: {"outline": crescent}}).board()["Bay"]
    assert place.contains(place.centre)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ({"box": [[0, 0], [9, 9]], "jpeg": ["AAAA"]}, "has a damaged picture"),
        ({"box": [[0, 0], [9, 9]], "jpeg": ['"/><script>']}, "fault at 'picture' 'jpeg'"),
        ({"box": [[9, 9], [0, 0]], "jpeg": PICTURE.jpeg}, "from the top left"),
    ],
)
def test_a_map_with_a_faulty_picture_is_refused(picture, cause):
    with pytest.raises(BadInput, match=cause):
        read_map_bytes(json.dumps({**json.loads(a_hex_map().text()), "picture": picture}).encode(), "ours.json")
