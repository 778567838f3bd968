"""However a file is broken, the only outcomes are a map or one clear line."""

import json
import zlib
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.builders import a_hex_map, a_picture, a_traced_map
from tests.mapmaking.test_tiled import TILES, a_tmj, a_tmx, packed
from warassist import BadInput
from warassist.board import read_map_text
from warassist.mapmaking.importing import read_map_bytes
from warassist.mapmaking.pictures import read_picture
from warassist.mapmaking.territory_edits import placed

DOCUMENTS = {
    "hexes": a_hex_map(2, 2).text(),
    "territories": placed(placed(a_traced_map(), (100, 100)), (500, 100)).text(),
    "tiled json": a_tmj(
        {"data": TILES},
        {"chunks": [{"x": -2, "width": 3, "height": 2, "data": packed(TILES)}], "encoding": "base64"},
        tilesets=[{"firstgid": 1, "tiles": [{"id": 0, "type": "forest"}]}],
    ),
}
TEXTS = {
    **DOCUMENTS,
    "tmx": a_tmx(),
    "tmx zlib": a_tmx(f'<data encoding="base64" compression="zlib">{packed(TILES, zlib.compress)}</data>'),
    "sheet": 'Territory,Value,Dots,Owner,Neighbours\nHarrow,1.5,2,1,"Kessin, Varrow"\nKessin,,,2,Harrow\nVarrow,,,,\n',
}
SCRAPS = [b"", b'"', b",", b"\n", b"\0", b"<", b"-1", b"9" * 30, b"1e999", b"\xff", "½\u200b".encode(), b"\\ud800"]

odd_values = st.sampled_from(
    [None, True, -1, 0, 10**30, 1e308, float("nan"), "", " ", "\ud800", "x" * 99, [], [[]], {}]
)
quickly = settings(max_examples=60, deadline=None)


@st.composite
def damaged(draw, saved):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, min(len(saved), 700)))
        scrap = draw(st.sampled_from(SCRAPS) | st.binary(max_size=4))
        saved = saved[:start] + scrap + saved[start + draw(st.sampled_from([0, 1, 1, 4, len(saved)])) :]
    return saved


@st.composite
def with_an_odd_value(draw, value):
    """The same JSON, but for one value at any depth."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 5:
        return draw(odd_values)
    key, copy = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value)))), value.copy()
    copy[key] = draw(with_an_odd_value(value[key]))
    return copy


@contextmanager
def a_value_or_a_clear_error():
    try:
        yield
    except BadInput as error:
        refusal = str(error)
    else:
        return
    assert refusal.startswith("upload ")
    assert refusal.endswith(".")
    assert refusal.isprintable()
    assert len(refusal) < 300


def read(saved):
    with a_value_or_a_clear_error():
        reading = read_map_bytes(saved, "upload")
        board = reading.map_file.board("upload", reading.text)
        assert read_map_text(board.text.encode().decode()).places == board.places
        assert all(place in board.neighbours(other) for place in board for other in board.neighbours(place))


@pytest.mark.parametrize("kind", TEXTS)
@quickly
@given(st.data())
def test_a_map_with_damaged_bytes(kind, data):
    read(data.draw(damaged(TEXTS[kind].encode())))


@pytest.mark.parametrize("kind", DOCUMENTS)
@quickly
@given(st.data())
def test_a_map_with_a_value_of_the_wrong_kind(kind, data):
    read(json.dumps(data.draw(with_an_odd_value(json.loads(DOCUMENTS[kind])))).encode())


@quickly
@given(st.sampled_from([b"", b"{", b"<", b"PK\x03\x04", b"Territory,Neighbours\n"]), st.binary(max_size=60))
def test_any_bytes_at_all(start, rest):
    read(start + rest)


@quickly
@given(st.one_of(damaged(a_picture((30, 20), kind)) for kind in ("PNG", "JPEG", "WEBP")))
def test_a_damaged_picture(saved):
    with a_value_or_a_clear_error():
        assert read_picture(saved, "upload", None).jpeg[0].startswith("/9j/")
