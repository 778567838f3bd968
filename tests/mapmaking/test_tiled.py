import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from warassist import BadInput
from warassist.mapmaking.importing import read_map_bytes

TILES = [1, 1, 0, 1, 1, 1]
"""Three wide and two high, with the top right missing."""


def packed(tiles, squeeze=bytes):
    return base64.b64encode(squeeze(struct.pack(f"<{len(tiles)}I", *tiles))).decode()


def a_tmx(data='<data encoding="csv">1,1,0,\n1,1,1</data>', axis="x", index="odd", shape="hexagonal", size=(3, 2)):
    return (
        f'<?xml version="1.0"?>\n<map orientation="{shape}" staggeraxis="{axis}" staggerindex="{index}">'
        '<tileset firstgid="1" source="../missing.tsx"/>'
        f'<layer name="Ground" width="{size[0]}" height="{size[1]}">{data}</layer></map>'
    )


def a_tmj(*layers, **more):
    layers = [{"type": "tilelayer", "width": 3, "height": 2, **layer} for layer in layers]
    return json.dumps({"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd", "layers": layers, **more})


def read(text):
    return read_map_bytes(text.encode(), "our_world.tmx").map_file.board()


@pytest.mark.parametrize(
    "text",
    [
        a_tmx(),
        a_tmx(f'<data encoding="base64">\n  {packed(TILES)}\n</data>'),
        a_tmx(f'<data encoding="base64" compression="zlib">{packed(TILES, zlib.compress)}</data>'),
        a_tmx(f'<data encoding="base64" compression="gzip">{packed(TILES, gzip.compress)}</data>'),
        a_tmx('<data><tile gid="1"/><tile gid="1"/><tile/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data>'),
        a_tmj({"data": TILES}),
        a_tmj({"data": packed(TILES, zlib.compress), "encoding": "base64", "compression": "zlib"}),
        a_tmj({"data": [1, 0x8000_0001, 0xF000_0000, 1, 1, 1]}),
        a_tmj({"data": [1, 1, 0, 0, 0, 0]}, {"type": "group", "layers": json.loads(a_tmj({"data": TILES}))["layers"]}),
    ],
    ids=["csv", "base64", "zlib", "gzip", "tiles", "json", "json zlib", "flags", "group"],
)
def test_every_encoding_gives_the_same_hexes(text):
    board = read(text)
    assert (board.name, list(board)) == ("our world", ["A1", "A2", "B1", "B2", "C2"])


@pytest.mark.parametrize(
    ("axis", "index", "touching"),
    [
        ("x", "odd", {"A1", "A2", "B2", "C2"}),
        ("x", "even", {"A1", "B2"}),
        ("y", "odd", {"A1", "A2", "B2"}),
        ("y", "even", {"A1", "B2", "C2"}),
    ],
)
def test_the_stagger_decides_which_hexes_touch(axis, index, touching):
    assert set(read(a_tmx(axis=axis, index=index)).neighbours("B1")) == touching


@pytest.mark.parametrize(("left", "touching"), [(-16, {"A1", "A2", "B2", "C2"}), (-15, {"A1", "B2"})])
def test_a_chunk_at_negative_coordinates_keeps_its_stagger(left, touching):
    chunk = f'<data encoding="csv"><chunk x="{left}" y="-3" width="3" height="2">1,1,0,1,1,1</chunk></data>'
    assert set(read(a_tmx(chunk, size=(40, 40))).neighbours("B1")) == touching


def test_terrain_comes_from_a_tiles_class_or_its_layers_name():
    tilesets = [{"firstgid": 1, "tiles": [{"id": 1, "type": "Mountain"}]}]
    text = a_tmj({"data": [1, 2, 0, 1, 1, 1]}, {"name": "Forests", "data": [0, 0, 0, 1, 0, 0]}, tilesets=tilesets)
    assert [read(text)[hex].terrain for hex in ("A1", "B1", "A2")] == ["plains", "mountains", "forest"]


def test_layers_that_are_not_read_are_named():
    notes = read_map_bytes(a_tmj({"data": TILES}, {"type": "objectgroup", "name": "Towns"}).encode(), "a.tmj").notes
    assert notes == ("Only tile layers were read, so not 'Towns'.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (a_tmx(shape="orthogonal"), "not a hexagonal one: its orientation is 'orthogonal'"),
        (a_tmj({"data": TILES}, orientation="staggered"), "not a hexagonal one"),
        (a_tmx()[:-9], "its XML cannot be read"),
        (a_tmx('<data encoding="csv">1,1,1</data>'), "'Ground' does not hold its 6 tiles"),
        (a_tmx('<data encoding="csv">0,0,0,0,0,0</data>'), "has no hexes"),
        (a_tmx('<data encoding="base64" compression="lz4">AAAA</data>'), "compressed with 'lz4'"),
        (a_tmx('<data encoding="base64" compression="zstd">AAAA</data>'), "damaged"),
        (a_tmx(f'<data encoding="base64" compression="zlib">{packed([1] * 10**5, zlib.compress)}</data>'), "damaged"),
        (a_tmx(f'<data encoding="csv">{"1," * 10_099}1</data>', size=(101, 100)), "the limit is 10,000"),
        (a_tmx(size=(10**5, 10**5)), "4,000,000 cells"),
        (a_tmx(f'<data encoding="csv">1,{"0," * 999}1</data>', size=(1_001, 1)), "1,000 columns or rows"),
        (a_tmx(axis="z"), "fault at 'staggeraxis'"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "entities"),
        ('<tileset name="ours"/>', "a Tiled tileset, not a map"),
    ],
    ids=lambda value: value[:24],
)
def test_a_map_that_cannot_be_used_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadInput, match=rf"\Aour_world\.tmx .*{cause}"):
        read(text)


def test_zstandard_and_the_doctype_that_tiled_writes_are_read():
    text = a_tmx(f'<data encoding="base64" compression="zstd">{packed(TILES, zstandard.compress)}</data>')
    assert len(read(text.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map '))) == 5


@pytest.mark.parametrize(
    "text",
    [
        a_tmx().replace("<layer ", '<layer visible="0" '),
        a_tmx().replace("<layer ", '<group visible="0"><layer ').replace("</layer>", "</layer></group>"),
        a_tmj({"type": "group", "visible": False, **json.loads(a_tmj({"name": "Ground", "data": TILES}))}),
    ],
    ids=["layer", "group", "json group"],
)
def test_a_hidden_layer_is_read_with_a_note(text):
    assert read_map_bytes(text.encode(), "ours").notes[0].startswith("Hidden layers were read too: 'Ground'.")
