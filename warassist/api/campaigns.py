"""A campaign for notebooks and scripts: the door, with frames and a picture of itself."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

import polars as pl
from markupsafe import Markup

from warassist.board import read_map
from warassist.campaign import Door, found
from warassist.campaign.bots import demo_journal
from warassist.engine.seats import PUBLIC
from warassist.reports import tables
from warassist.reports.map_picture import whole_picture
from warassist.reports.pages import draw, stylesheet
from warassist.reports.status import status
from warassist.rules import PLAYABLE, rule_set
from warassist.store import Journal

FilePath = str | PathLike[str]


class Campaign:
    """Get one from `create`, `load` or `demo`. A seat is "gm", "public" or a player's name."""

    def __init__(self, journal: Journal) -> None:
        self._door = Door(journal)

    @property
    def players(self) -> tuple[str, ...]:
        return self._door.players

    def do(
        self, seat: str, command: str | Mapping[str, Any], *, dice: Sequence[int] = (), override: str | None = None
    ) -> list[str]:
        """Take one step, such as `do("Red", "expand F7")`, and save it. Returns what it adds to the log.

        `dice` are the faces of real dice. `override` is the GM's reason for setting a rule aside.
        Raises `Refused` if the step is not allowed, and `BadInput` if it cannot be read.
        """
        return [line.text for line in self._door.do(seat, command, dice=dice, override=override)]

    def preview(self, seat: str, command: str | Mapping[str, Any]) -> list[str]:
        """What `do` would log, as far as the first die not yet rolled. Raises as `do` would."""
        preview = self._door.preview(seat, command)
        if preview.refusal:
            raise preview.refusal
        return [line.text for line in preview.lines]

    def undo(self) -> None:
        """Take back the last step, as the GM. Its dice stay rolled."""
        self._door.undo()

    def status(self, seat: str = PUBLIC) -> dict[str, Any]:
        """What `warassist status --json` prints: the step, prompts, standings and briefings."""
        return status(self._door.view(seat))

    def standings(self) -> pl.DataFrame:
        view = self._door.view()
        return tables.standings_table(view.standings, view.scene.score)

    def scores_by_round(self) -> pl.DataFrame:
        return tables.scores_table(self._door.standings_by_round(), self._door.view().scene.score)

    def battles(self) -> pl.DataFrame:
        """Those that have been settled, oldest first."""
        return tables.battles_table(self._door.journal.records("battle"))

    def log(self, seat: str = PUBLIC) -> pl.DataFrame:
        return tables.log_table(self._door.log(seat))

    def close(self) -> None:
        self._door.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        view = self._door.view()
        return f"<Campaign {view.title!r}: {view.scene.headline}>"

    def _repr_html_(self) -> str:
        view = self._door.view()
        title = draw("campaign.title", view, self._door.rules.rulebook.title)
        table = draw("campaign.standings", view.standings, view.scene)
        page = Markup('{}<div class="wa wa-alone">{}<div class="wa-picture">{}</div>{}</div>')
        return str(page.format(stylesheet(), title, whole_picture(view.board, view.scene), table))


def create(
    path: FilePath,
    rules: str,
    players: Sequence[str | Mapping[str, Any]],
    *,
    title: str | None = None,
    map: FilePath | None = None,
    house_rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Campaign:
    """Start a campaign in a new file. A player is a name, or a mapping with a `name` and more."""
    board = read_map(Path(map)) if map else None
    title = Path(path).stem[:60] if title is None else title
    found(rule_set(rules), players, title=title, board=board, house_rules=house_rules, seed=seed).save_as(Path(path))
    return load(path)


def load(path: FilePath) -> Campaign:
    return Campaign(Journal.open(Path(path)))


def demo(rules: str = PLAYABLE[0]) -> Campaign:
    """A sample campaign in mid-play. It lives in memory, so anything can be tried on it."""
    return Campaign(demo_journal(rule_set(rules)))
