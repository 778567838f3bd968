"""The baseline: the notebook that one would write first. It draws a GeoJSON feature for each hex, and nothing else.

A tap turns a hex white, or back again, and saves that in SQLite. It runs no rule, and has no labels, panels or log.
"""

import json
import sqlite3
from pathlib import Path

from ipyleaflet import GeoJSON, Map, projections

saved = json.loads(Path("hexes.json").read_text(encoding="utf-8"))
steps = sqlite3.connect("steps.sqlite")
steps.execute("CREATE TABLE IF NOT EXISTS steps (hex TEXT)")
taken: set[str] = set()


def features() -> dict[str, object]:
    return {
        "type": "FeatureCollection",
        "features": [
            {
                "type": "Feature",
                "geometry": {"type": "Polygon", "coordinates": [ring]},
                "properties": {
                    "hex": hex,
                    "style": {"fillColor": "#fff" if hex in taken else colour, "fillOpacity": 1, "weight": 1},
                },
            }
            for hex, (ring, colour) in saved["hexes"].items()
        ],
    }


def tapped(properties: dict[str, str], **event: object) -> None:
    with steps:
        steps.execute("INSERT INTO steps VALUES (?)", [properties["hex"]])
    taken.symmetric_difference_update([properties["hex"]])
    hexes.data = features()


hexes = GeoJSON(data=features())
hexes.on_click(tapped)
board = Map(crs=projections.Simple, layers=[hexes], center=saved["centre"], zoom=saved["zoom"], zoom_snap=0)
board.layout.width, board.layout.height = "770px", "570px"
board  # noqa: B018
