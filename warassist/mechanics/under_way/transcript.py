"""A position as it was typed: tables of text, right or wrong."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from pydantic import BaseModel

from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState
from warassist.mechanics.under_way.tables import Column, Layout, Table, words_of

Cells = dict[str, str]
"""One row, by the names of its columns. A blank cell may be left out."""


class Transcript(BaseModel):
    """What the GM has copied from the club's paper."""

    tables: dict[str, list[Cells]] = {}
    """By title."""
    row_numbers: dict[str, list[int]] = {}
    """For a table that was read from a workbook, where each row is on its sheet."""
    notes: list[str] = []
    """Whatever in a workbook was not read."""

    @classmethod
    def of(cls, given: Mapping[str, Any], tables: Sequence[Table[Any]], war: CampaignState) -> Self:
        """Return the transcript of Python data: by table, a list of rows or just one, each a mapping by column."""
        known, transcript = {words_of(table.title): table for table in tables}, cls()
        for title, rows in given.items():
            if not (table := known.get(words_of(str(title)))):
                raise BadInput(f"There is no table {title!r}. The tables are {listed(t.title for t in tables)}.")
            rows, columns = [rows] if isinstance(rows, Mapping) else rows, table.columns(war)
            if not isinstance(rows, Sequence) or not all(isinstance(row, Mapping) for row in rows):
                raise BadInput(f"{table.title} must be a list of rows, each a mapping from its columns to its values.")
            transcript.tables[table.title] = [_cells(table, columns, row) for row in rows]
        return transcript

    def keyed_row(self, table: Table[Any], key: Column, value: str) -> Cells:
        """Return the row of a keyed table for one place or player, to be changed. It is added if need be."""
        assert table.layout is Layout.KEYED
        rows = self.tables.setdefault(table.title, [])
        if (row := next((each for each in rows if each.get(key.name) == value), None)) is None:
            rows.append(row := {key.name: value})
        return row

    def is_filled_in(self, tables: Sequence[Table[Any]]) -> bool:
        """Return whether anything at all has been entered."""
        return any(table.is_filled(cells) for table in tables for cells in self.tables.get(table.title, ()))

    def fitted(self, tables: Sequence[Table[Any]], war: CampaignState) -> "Transcript":
        """Return this without its rows for places and players that the campaign no longer has."""
        fitted = Transcript(tables=self.tables)
        for table in (each for each in tables if each.layout is Layout.KEYED):
            key, rows = table.columns(war)[0], self.tables.get(table.title, [])
            fitted.tables[table.title] = [cells for cells in rows if cells[key.name] in key.choices]
            if gone := [each[key.name] for each in rows if each[key.name] not in key.choices and table.is_filled(each)]:
                names = listed([*gone[:3], *["others"] * (len(gone) > 3)])
                fitted.notes.append(f"{table.title}: This campaign is now without {names}, whose entries are left out.")
        return fitted

    def take_in(self, read: "Transcript", tables: Sequence[Table[Any]], war: CampaignState) -> list[str]:
        """Replace each table that a workbook has filled in, and return their titles.

        Raises `BadInput`, and changes nothing, if a row would have no place on the form.
        """
        taken = {table.title: _for_the_form(table, read, war) for table in tables if read.tables.get(table.title)}
        self.tables |= taken
        return list(taken)

    def rename_players(self, names: Mapping[str, str], tables: Sequence[Table[Any]], war: CampaignState) -> None:
        """Replace each old name with its new one, in every column that names a player."""
        for table in tables:
            columns = [column.name for column in table.columns(war) if column.names_a_player]
            for cells in self.tables.get(table.title, ()):
                cells.update({name: names[cells[name]] for name in columns if cells.get(name) in names})


def _for_the_form(table: Table[Any], read: Transcript, war: CampaignState) -> list[Cells]:
    """Return a sheet's rows, with each key as the campaign spells it."""
    key, rows = table.columns(war)[0], read.tables[table.title]
    if len(rows) > (most := table.most_rows(war)):
        raise BadInput(f"{table.title} has {len(rows):,} rows, and can have {most:,} at most.")
    if table.layout is not Layout.KEYED:
        return rows
    keyed: dict[str, Cells] = {}
    for number, cells in zip(read.row_numbers[table.title], rows, strict=True):
        try:
            if (value := str(key.read(cells.get(key.name, "")))) in keyed:
                raise BadInput(f"{value} has a row already.")
        except BadInput as error:
            raise BadInput(f"{table.title}, row {number}: {error}") from None
        keyed[value] = {**cells, key.name: value}
    return list(keyed.values())


def _cells(table: Table[Any], columns: Sequence[Column], row: Mapping[str, Any]) -> Cells:
    cells = {}
    for heading, value in row.items():
        if not (column := next((each for each in columns if each.is_headed(str(heading))), None)):
            raise BadInput(f"{table.title} has no column {heading!r}. It has {listed(each.name for each in columns)}.")
        if value not in (None, ""):
            cells[column.name] = (
                "".join(f"{each};" for each in value) if isinstance(value, list | tuple) else str(value)
            )
    return cells
