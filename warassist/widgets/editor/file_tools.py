"""The tools for the picture under a map, and for the map's own file."""

from functools import partial

import ipywidgets as w

from warassist.board import Point, hex_edits
from warassist.board.chart import Chart
from warassist.board.edits import retitled, with_picture_nudged
from warassist.board.territory_edits import redrawn
from warassist.campaign.mapmaking import with_picture
from warassist.campaign.shelf import MAP_SUFFIX
from warassist.widgets.editor.easel import Easel, Tool
from warassist.widgets.parts.basics import Column, Row, button, note, on_change, reveal, toggle
from warassist.widgets.parts.downloads import Downloads
from warassist.widgets.parts.uploads import upload_button

_NUDGE = 0.005
_NUDGES = {"←": (-_NUDGE, 0), "↑": (0, -_NUDGE), "↓": (0, _NUDGE), "→": (_NUDGE, 0)}
_SCALES = {"Smaller": 1 / 1.02, "Larger": 1.02}


class Underlay(Tool):
    def __init__(self, easel: Easel) -> None:
        moves = [button(label, partial(self._nudge, by, 1)) for label, by in _NUDGES.items()]
        moves += (button(label, partial(self._nudge, (0, 0), scale)) for label, scale in _SCALES.items())
        lining_up = note(
            "If the picture has hexes of its own, give the grid as many columns and rows under Size. "
            "Then tap the middle of the picture's top left hex, and of its bottom right one."
        )
        reveal(lining_up, easel.chart.has_hexes)
        remove = button("Remove the picture", lambda: easel.edit(lambda chart: chart.but(picture=None)), "wa-link")
        self._adjustments = Column(Row(*moves), lining_up, Row(remove))
        hint = "A PNG, JPEG or WebP of up to 25 MB. It is scaled down, and kept inside the map."
        super().__init__(easel, hint, Row(upload_button("wa-a-picture", self._lay)), self._adjustments)

    def tap(self, point: Point) -> None:
        chart, trail = self.easel.chart, self.trail
        if chart.has_hexes and chart.picture:
            self.trail = () if trail else (point,)
            if trail:
                self.easel.draft.change(hex_edits.lined_up(chart, trail[0], point))

    def refresh(self) -> None:
        reveal(self._adjustments, self.easel.chart.picture)

    def _lay(self, saved: bytes, name: str) -> None:
        self.easel.edit(lambda chart: with_picture(chart, saved, name))

    def _nudge(self, by: Point, scale: float) -> None:
        self.easel.edit(lambda chart: redrawn(with_picture_nudged(chart, by, scale)))


class File(Tool):
    def __init__(self, easel: Easel) -> None:
        self._name = w.Text(description="Name of the map", continuous_update=False, _dom_classes=["wa-field"])
        self._invented = toggle("Label it as an invented sample")
        self._downloads = Downloads({"Download the map": self._file})
        self._shown: Chart | None = None
        kept = note(f"It is kept as {easel.draft.path}, and any campaign on it has a copy of its own.")
        super().__init__(easel, "", self._name, Row(self._invented), self._downloads, kept)
        on_change(self._retitle, self._name, self._invented)

    def refresh(self) -> None:
        if (chart := self.easel.chart) is not self._shown:
            self._shown = None
            self._name.value, self._invented.value = chart.name, chart.invented
            self._downloads.forget()
            self._shown = chart

    def _retitle(self) -> None:
        if self._shown:
            self.easel.edit(lambda chart: retitled(chart, self._name.value).but(invented=self._invented.value))

    def _file(self) -> tuple[str, bytes]:
        return f"{self.easel.chart.name}{MAP_SUFFIX}", self.easel.chart.text().encode()
