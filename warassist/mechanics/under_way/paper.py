"""A transcript's tables as typed rows, with whatever is wrong in them."""

from collections.abc import Iterator, Sequence
from typing import Any

from warassist.engine.reading import Labelled, validated
from warassist.errors import BadInput
from warassist.mechanics.setup import Setup
from warassist.mechanics.state import CampaignState
from warassist.mechanics.under_way.tables import Column, Layout, R, Row, Table
from warassist.mechanics.under_way.transcript import Cells, Transcript


class Paper:
    """What a rule set reads a position from.

    A problem is noted and not raised, so that the GM sees all of them at once, beside a map of what is right so far.
    """

    def __init__(self, transcript: Transcript, setup: Setup, war: CampaignState) -> None:
        self.setup, self._transcript, self._war = setup, transcript, war
        self.problems: list[str] = []
        """Any of these stops the campaign from being created."""
        self.warnings = list(transcript.notes)
        self._read: dict[str, list[Any]] = {}

    def rows(self, table: Table[R]) -> list[R]:
        """Return a table's rows, without those that are blank or cannot be read."""
        if table.title not in self._read:
            self._read[table.title] = list(self._rows(table))
        return self._read[table.title]

    def row(self, table: Table[R]) -> R | None:
        """Return the row of a table that has only one, unless it cannot be read."""
        return next(iter(self.rows(table)), None)

    def by_player(self, table: Table[R]) -> dict[str, R]:
        """Return each player's row of the table of players. One that is not filled in has the usual values."""
        given = {row.typed_value("player"): row for row in self.rows(table)}
        blank = ({"player": name, "where": f"{table.title}, {name}"} for name in self._war.players)
        return {each["player"]: given.get(each["player"]) or table.row.model_validate(each) for each in blank}

    def refuse(self, at: Row | Table[Any], cause: str) -> None:
        """Note a problem with a row, or with a table as a whole."""
        self.problems.append(f"{at.where if isinstance(at, Row) else at.title}: {cause}")

    def _rows(self, table: Table[R]) -> Iterator[R]:
        columns, keys = table.columns(self._war), set[object]()
        for where, cells in self._filled(table, columns):
            try:
                values = {each.name: each.read(cells[each.name]) for each in columns if each.name in cells}
                labels = {each.name: each.label for each in columns}
                row = validated(table.row, Labelled({**values, "where": where}, labels))
                if table.layout is Layout.KEYED and (key := values[columns[0].name]) in keys:
                    raise BadInput(f"{key} has a row already.")
            except BadInput as error:
                self.problems.append(f"{where}: {error}")
            else:
                keys.add(values.get(columns[0].name))
                yield row

    def _filled(self, table: Table[Any], columns: Sequence[Column]) -> list[tuple[str, Cells]]:
        """Return each row that has something in it, after the words that an error calls it by."""
        rows = self._transcript.tables.get(table.title, [])
        on_sheet = self._transcript.row_numbers.get(table.title)
        key = columns[0].name if table.layout is Layout.KEYED else None
        filled = []
        for number, typed in zip(on_sheet or range(1, len(rows) + 1), rows, strict=True):
            cells = {name: cell.strip() for name, cell in typed.items() if cell.strip()}
            if table.is_filled(cells):
                is_numbered = on_sheet or table.layout is Layout.FREE or (key and key not in cells)
                parts = table.title, f"row {number}" if is_numbered else "", cells.get(key or "", "")[:60]
                filled.append((", ".join(filter(None, parts)), cells))
        if len(filled) > (most := table.most_rows(self._war)):
            self.refuse(table, f"It has {len(filled):,} rows, and can have {most:,} at most.")
        return filled[:most] or ([(table.title, {})] if table.layout is Layout.ONE_ROW else [])
