"""The map, as an ipyleaflet layer stack: land, territories, lit hexes, pieces, names, and the selection."""

import base64
import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

import ipyleaflet as leaflet

from warassist.board import Board, Point
from warassist.engine.scene import Scene
from warassist.reports.land_picture import frame, land_picture, names_picture, outlines
from warassist.reports.map_picture import pieces_picture, territories

_PANES = {
    name: {"zIndex": 300 + 10 * depth, "pointerEvents": "none"}
    for depth, name in enumerate(["land", "fills", "lit", "pieces", "names", "picked"])
}
_GLOW = "#fff3c4"
_CLOSEST_ZOOM = 6.5


def _latlng(point: Point) -> list[float]:
    return [-point[1], point[0]]


def _url(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _shape(pane: str, rings: Sequence[Sequence[Point]], **style: object) -> dict[str, Any]:
    """One feature for a whole set of hexes. Leaflet fills by the even-odd rule, so holes need no sorting out."""
    geometry = {"type": "Polygon", "coordinates": [[[x, -y] for x, y in ring] for ring in rings]}
    # ipyleaflet ignores the pane of a GeoJSON layer, but Leaflet takes one from a feature's style.
    return {"type": "Feature", "geometry": geometry, "properties": {"style": {"pane": pane, **style}}}


def _collection(*features: dict[str, Any]) -> dict[str, Any]:
    return {"type": "FeatureCollection", "features": [each for each in features if each["geometry"]["coordinates"]]}


class HexMap(leaflet.Map):
    def __init__(self, board: Board, tapped: Callable[[str], object]) -> None:
        self._board, self._tapped = board, tapped
        (left, top), (right, bottom) = frame(board)
        self._size = right - left, bottom - top
        self._middle = _latlng(((left + right) / 2, (top + bottom) / 2))
        self._fitted_to = 0.0, 0.0
        self._drawn: object = None
        self.lit: Collection[str] | None = None
        bounds = _latlng((left, bottom)), _latlng((right, top))
        self._pieces = leaflet.ImageOverlay(
            url=_url("<svg xmlns='http://www.w3.org/2000/svg'/>"), bounds=bounds, pane="pieces"
        )
        self._fills, self._lit, self._picked = (leaflet.GeoJSON(data=_collection()) for _ in range(3))
        land = leaflet.ImageOverlay(url=_url(land_picture(board)), bounds=bounds, pane="land")
        names = leaflet.ImageOverlay(url=_url(names_picture(board)), bounds=bounds, pane="names")
        super().__init__(
            crs=leaflet.projections.Simple,
            layers=[land, self._fills, self._lit, names, self._pieces, self._picked],
            panes=_PANES,
            center=self._middle,
            zoom=4,
            min_zoom=0,
            max_zoom=_CLOSEST_ZOOM,
            zoom_snap=0,
            zoom_delta=0.7,
            double_click_zoom=False,
            attribution_control=False,
        )
        self.add_class("wa-map")
        self.on_interaction(self._interacted)
        self.observe(self._fit, "pixel_bounds")

    def show(self, scene: Scene) -> None:
        if self._drawn == (scene.markings, scene.arrows):
            return
        self._drawn = scene.markings, scene.arrows
        colours = {name: banner.colour for name, banner in scene.banners.items()}
        self._fills.data = _collection(
            *(
                _shape(
                    "fills",
                    rings,
                    color=colours[name],
                    weight=2.5,
                    opacity=1,
                    fillColor=colours[name],
                    fillOpacity=0.66,
                )
                for name, rings in territories(self._board, scene).items()
            )
        )
        self._pieces.url = _url(pieces_picture(self._board, scene))

    def light(self, places: Collection[str] | None) -> None:
        """Light these and dim the rest, or with None do neither."""
        if places == self.lit:
            return
        self.lit = places
        dimmed = [] if places is None else [place for place in self._board if place not in places]
        # A glow over most of the map would only wash out its colours, so then the rest is dimmed more.
        glow, shade = (0.34, 0.14) if len(dimmed) > len(self._board) / 2 else (0.06, 0.4)
        lit = outlines(self._board, places or ())
        self._lit.data = _collection(
            _shape("lit", outlines(self._board, dimmed), stroke=False, fillColor="#05070b", fillOpacity=shade),
            _shape("lit", lit, color=_GLOW, weight=1.5, opacity=0.95, fillColor=_GLOW, fillOpacity=glow),
        )

    def pick(self, places: Sequence[str]) -> None:
        rings = [self._board[place].outline for place in places]
        self._picked.data = _collection(
            _shape("picked", rings, color="#10141b", weight=7, fill=False),
            _shape("picked", rings, color="#ffffff", weight=3.5, fill=False),
        )

    def close(self) -> None:
        for part in (*self.layers, *self.controls, self.default_style, self.dragging_style):
            part.close()
        super().close()

    def _interacted(self, **event: Any) -> None:
        if event.get("type") == "click":
            latitude, longitude = event["coordinates"]
            if place := self._board.at((longitude, -latitude)):
                self._tapped(place)

    def _fit(self, change: object) -> None:
        """Fill the space that the browser reports, whenever that space changes and at no other time."""
        width, height = self.right - self.left, self.bottom - self.top
        if min(width, height) > 0 and math.dist((width, height), self._fitted_to) > 30:
            self._fitted_to = width, height
            with self.hold_sync():
                self.zoom = min(_CLOSEST_ZOOM, math.log2(min(width / self._size[0], height / self._size[1])))
                self.center = self._middle
