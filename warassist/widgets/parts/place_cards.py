"""The places of a campaign that has no map, as cards. They stand in for the map wherever one would be."""

from collections.abc import Callable, Collection, Sequence

import ipywidgets as w

from warassist.campaign import View
from warassist.engine.scene import Scene
from warassist.render.cards_picture import dealt
from warassist.render.pages import draw
from warassist.widgets.parts.hexmap import HexMap
from warassist.widgets.parts.html_buttons import HtmlButtons
from warassist.widgets.patches import Bare


class PlaceCards(Bare, w.VBox):
    """It is shown, lit and picked as a `HexMap` is. With nothing to call when `tapped`, the cards are not buttons."""

    def __init__(self, scene: Scene, tapped: Callable[[str], object] | None) -> None:
        self._scene, self._tapped = scene, tapped
        self.lit: Collection[str] | None = None
        self._picked: Sequence[str] = ()
        self._cards = HtmlButtons(self._tap)
        super().__init__([self._cards], _dom_classes=["wa-place-cards"])
        self._redraw()

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._redraw()

    def light(self, places: Collection[str] | None) -> None:
        self.lit = places
        self._redraw()

    def pick(self, places: Sequence[str]) -> None:
        self._picked = places
        self._redraw()

    def _tap(self, place: str) -> None:
        if self._tapped and place in self._scene.markings:
            self._tapped(place)

    def _redraw(self) -> None:
        scene = self._scene
        self._cards.show(draw("cards.places", dealt(scene), scene.banners, self.lit, self._picked, bool(self._tapped)))


def map_or_cards(view: View, tapped: Callable[[str], object] | None = None) -> HexMap | PlaceCards:
    return HexMap(view.board, tapped or (lambda place: None)) if view.scene.has_map else PlaceCards(view.scene, tapped)
