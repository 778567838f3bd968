"""Map formats that are not read, each with its name and what to do instead."""

import re
from pathlib import PurePath
from typing import NamedTuple

_TRACE = "Export it as a PNG or JPEG, upload that, and place hexes or territories on it"
_CONVERT = "Convert it to GeoJSON, as QGIS or mapshaper can, and upload that"


class OtherFormat(NamedTuple):
    name: str
    suffixes: str
    signature: bytes
    """A pattern to search for near the start of the file."""
    instead: str = _TRACE


_FORMATS = (
    OtherFormat("a Worldographer map", ".wxx", rb"<map\b[^>]*\bhexOrientation="),
    OtherFormat("a Hexographer map", ".hxm", rb"\A\xac\xed.{0,200}(?i:hexographer|inkwellideas)"),
    OtherFormat(
        "a TripleA map",
        ".tsvg",
        rb"<!DOCTYPE game\b|<game>\s*<info\b|\A[^<\n]{1,80}<\s*\(\d+,\d+\)\s*\(|\APK.*polygons\.txt",
        "Upload a picture of it to trace, or list its territories and their neighbours in a spreadsheet",
    ),
    OtherFormat(
        "a map from Azgaar's Fantasy Map Generator",
        "",
        rb"\A[\d.]+\|File can be loaded in azgaar|Azgaar's Fantasy Map Generator",
    ),
    OtherFormat("a Wonderdraft or Dungeondraft map", ".wonderdraft_map .dungeondraft_map", rb"\AGCPF"),
    OtherFormat("a Campaign Cartographer map", ".fcw", rb"\AFCW "),
    OtherFormat("a VASSAL module", ".vmod", rb"\APK.{0,28}buildFile", "Upload the picture of its board to trace"),
    OtherFormat("a PDF", "", rb"\A%PDF-", "Save it as a PNG or JPEG, or take a screenshot, and upload that"),
    OtherFormat("a Photoshop file", ".psd", rb"\A8BPS"),
    OtherFormat("a GIMP file", ".xcf", rb"\Agimp xcf"),
    OtherFormat("a draw.io diagram", ".drawio", rb"\A(<\?xml[^>]*>\s*)?<mxfile\b"),
    OtherFormat("a compressed SVG", ".svgz", rb"(?!)", "Save it as plain SVG, and upload that"),
    OtherFormat("KML", ".kml .kmz", rb"<kml\b", _CONVERT),
    OtherFormat("TopoJSON", ".topojson", rb'"type"\s*:\s*"Topology"', _CONVERT),
    OtherFormat("a shapefile", ".shp", rb"\A\x27\n.{0,4}\xe8\x03", _CONVERT),
)


def other_format(saved: bytes, source: str) -> OtherFormat | None:
    """Return the format of a file that could not be read, if its name or its first bytes give it away."""
    # Without its zeros, UTF-16 reads as ASCII.
    start, suffix = saved[:4_000].replace(b"\0", b""), PurePath(source).suffix.lower()
    for each in _FORMATS:
        if suffix in each.suffixes.split() or re.search(each.signature, start, re.DOTALL):
            return each
    return None
