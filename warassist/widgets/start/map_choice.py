"""Choosing the map for a new campaign: the sample, a generated one, an upload, a drawing, or one saved before."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from warassist.board import Board
from warassist.board.files import map_file_of
from warassist.board.map_file import MapFile
from warassist.campaign.files.folder import CampaignFolder
from warassist.errors import BadInput
from warassist.mapmaking import generate
from warassist.mapmaking.importing import is_picture, read_map_bytes, read_map_file
from warassist.mapmaking.map_check import check_map
from warassist.mechanics.cartography import Finding, Severity, size_in_words
from warassist.mechanics.ruleset import RuleSet
from warassist.render.map_file_picture import preview
from warassist.render.pages import draw
from warassist.widgets.parts.basics import Column, Deck, Html, Notice, Row, Segments, button, note, on_change
from warassist.widgets.parts.fields import control, dropdown, number
from warassist.widgets.parts.uploads import upload_button

_SAMPLE = "It is ready to play on. Or generate another, upload your own, or draw one."
_UPLOADS = "A picture to trace, a Tiled hex map, GeoJSON or SVG shapes, a spreadsheet of neighbours, or a saved map."


class MapChoice(Row):
    """The map in the preview is the one that will be played. One that cannot be read or used replaces nothing."""

    def __init__(
        self,
        rules: RuleSet[Any],
        campaign_folder: CampaignFolder,
        chosen: Callable[[Board, int | None], object],
        edit: Callable[[MapFile | Path], object],
        board: Board,
    ) -> None:
        """`board` is the map that has been chosen so far."""
        self._rules, self._campaign_folder, self._chosen, self._edit = rules, campaign_folder, chosen, edit
        self._wanted = rules.cartography
        self._sample = rules.sample_map()
        self._original: MapFile | Path | None = None if board is self._sample else map_file_of(board)
        """What the map in use was made from, unless it is the sample."""
        self._editing_preview = False
        """The editor was last opened on the map in the preview, and not on a blank or a rejected one."""
        self._preview, self._caption, self._findings, self._notice = Html(), Html(), Html(), Notice()
        self._mend, self._saved = Row(), Row()
        panels: dict[str, Callable[[], Column | Row]] = {
            "Sample": lambda: Column(note(_SAMPLE)),
            "Generate": self._generator,
            "Upload": lambda: Column(note(_UPLOADS), Row(upload_button("wa-any-map", self._upload))),
            "Draw": self._blank_maps,
            "Saved": lambda: self._saved,
        }
        self._source = Segments({name: name for name in panels})
        self._deck: Deck[str] = Deck(lambda name: panels[name]())
        self._sources = list(panels)
        edit_it = partial(self._open, lambda: self._original or map_file_of(self._sample), is_preview=True)
        title = Row(self._caption, button("Edit this map", edit_it, "wa-link"))
        side = Column(title, self._source, self._deck, self._notice, self._findings, self._mend, look="wa-snug")
        super().__init__(self._preview, side, look="wa-map-choice")
        self._source.value = None if self._original else "Sample"
        on_change(self._turn, self._source)
        self._deck.turn_to(self._source.value, self._sources)
        self._show(board)

    def editor_closed(self, path: Path, *, use: bool) -> None:
        """Play on the map in `path` if the GM chose to `use` it, or if it is the map in the preview with edits."""
        self._list_saved()
        if use or self._original == path or (self._editing_preview and path.exists()):
            self._use_saved(path)

    def _use_saved(self, path: Path) -> None:
        self._source.value = "Saved"
        self._list_saved()
        with self._notice.catching():
            self._offer(*read_map_file(path)[:2], path=path)

    def _list_saved(self) -> None:
        titles = self._campaign_folder.map_titles()
        buttons = [
            button(title, partial(self._use_saved, self._campaign_folder.folder / name))
            for name, title in titles.items()
        ]
        self._saved.show(*buttons or [note("None yet. Every map that you edit is kept here.")])

    def _turn(self) -> None:
        self._deck.turn_to(self._source.value, self._sources)
        self._notice.show()
        if self._source.value == "Sample":
            self._original = None
            self._show(self._sample)
            self._chosen(self._sample, None)
        elif self._source.value == "Generate":
            self._generate()
        elif self._source.value == "Saved":
            self._list_saved()

    def _generator(self) -> Column:
        counts = {count: str(count) for count in self._rules.player_counts}
        self._players = dropdown(counts, generate.players_for(self._rules), "For players")
        self._players.add_class("wa-narrow")
        self._seed = control(number("seed", "Seed", generate.any_seed()))
        self._seed.continuous_update = False
        on_change(self._generate, self._players, self._seed)
        another = button("Another", lambda: setattr(self._seed, "value", str(generate.any_seed())))
        about = note("Each player gets a fair start. The same seed always gives the same map.")
        return Column(about, Row(self._players, self._seed, another, look="wa-fields"))

    def _generate(self) -> None:
        with self._notice.catching():
            if not (seed := self._seed.value.strip()).isdecimal() or len(seed) > 18:
                raise BadInput("A seed is a whole number, of 18 digits at most.")
            self._offer(generate.generate_map(self._rules, self._players.value, int(seed)))

    def _blank_maps(self) -> Column:
        kinds = {True: "Hexes", False: "Territories"}
        allowed = [self._wanted.hexes, *([not self._wanted.hexes] if self._wanted.either_kind else [])]
        blank = partial(generate.blank_map, self._rules)
        buttons = (button(kinds[each], partial(self._open, partial(blank, hexes=each))) for each in allowed)
        return Column(note("Start from nothing. You can put a picture under it."), Row(*buttons))

    def _upload(self, saved: bytes, name: str) -> None:
        if is_picture(saved):
            self._open(lambda: generate.traced_map(self._rules, saved, name))
        else:
            with self._notice.catching():
                self._offer(*read_map_bytes(saved, name)[:2])

    def _offer(self, map_file: MapFile, notes: Sequence[str] = (), path: Path | None = None) -> None:
        findings = check_map(map_file, self._rules, generate.players_for(self._rules, map_file))
        findings += (Finding(note, severity=Severity.NOTE) for note in notes)
        if map_file.has_hexes != self._wanted.hexes and not self._wanted.either_kind:
            raise BadInput(next(finding.text for finding in reversed(findings) if finding.severity is Severity.FAULT))
        if not map_file.entries or any(map_file.faults()):
            self._notice.explain(BadInput(f"{map_file.name} cannot be played as it is, so the map has not changed."))
            self._mend.show(button("Open it in the editor", partial(self._open, lambda: path or map_file)))
        else:
            self._original = path or map_file
            self._show(board := map_file.board())
            self._chosen(board, generate.stated_players(self._rules, map_file))
        self._findings.show(draw("editor.findings", findings, 5) if findings else "")

    def _show(self, board: Board) -> None:
        self._preview.show(preview(board, self._wanted))
        self._caption.show(draw("editor.caption", board, size_in_words(board)))
        self._findings.show()
        self._mend.show()

    def _open(self, original: Callable[[], MapFile | Path], *, is_preview: bool = False) -> None:
        self._editing_preview = is_preview
        with self._notice.catching():
            self._edit(original())
