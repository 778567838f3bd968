"""The tables in which a position is written down. The form, the workbook and their readers are all made from these."""

import datetime
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator, Field
from pydantic.fields import FieldInfo

from warassist.engine.fields import IS_PLACE, IS_PLAYER, Model, Words
from warassist.engine.numbers import types_in
from warassist.engine.prompts import Kind
from warassist.engine.words import did_you_mean, listed, sentence
from warassist.errors import BadInput
from warassist.mechanics.state import CampaignState
from warassist.uploads.names import find_name, name_key

MAX_ROWS = 500
"""In a table whose rows are not the map's places or the players."""

_YES, _NO = ("yes", "y", "x", "true", "1", "✓"), ("no", "n", "false", "0", "-")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|ERROR!|DIV/0!|N/A|NUM!)|Err:\d+")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d{1,2}")
_MOST_CHOICES_NAMED = 20


def column(label: str, help: str = "", default: Any = ..., **limits: Any) -> Any:
    """Declare a field of a row as a column. With no `default`, every row must fill it in."""
    return Field(default, title=label, description=help, **limits)


def split_list(typed: object) -> object:
    """Split a cell at its semicolons or, if it has none, at its commas."""
    if not isinstance(typed, str):
        return typed
    return [part.strip() for part in typed.split(";" if ";" in typed else ",") if part.strip()]


Several = Annotated[tuple[Words, ...], Field(max_length=100), BeforeValidator(split_list)]


@dataclass(frozen=True)
class Options:
    """Marks a text field as a choice. `of` takes the campaign's opening state, and returns each value's label."""

    of: Callable[[Any], Mapping[str, str]]


class Row(Model):
    """One row of a table. Each field that is declared with `column` is a column."""

    where: str = ""
    """Its table and row, as an error names them."""


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    help: str
    kind: Kind
    choices: Mapping[str, str]
    """Each value with its label, if the column is a choice, a place or a flag."""
    names_a_player: bool
    usual: str
    """The number that a blank cell stands for, unless that is nought or nothing."""

    def is_headed(self, heading: str) -> bool:
        """Return whether `heading` is this column's label or name, whatever its case and punctuation."""
        return words_of(heading) in (words_of(self.label), words_of(self.name))

    def read(self, cell: str) -> object:
        """Return a cell that is not blank as its row's model takes it. Raises `BadInput` if it is no valid choice."""
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise BadInput(f"“{self.label}” shows the spreadsheet error {cell}.")
        if self.kind is Kind.FLAG:
            if name_key(cell) not in (*_YES, *_NO):
                raise BadInput(f"“{self.label}” must be yes or no, not “{cell[:60]}”.")
            return name_key(cell) in _YES
        if self.kind is Kind.NUMBER:
            return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
        if self.kind is Kind.DATE:
            return cell.removesuffix(" 00:00:00")
        return self._chosen(cell) if self.kind in (Kind.CHOICE, Kind.PLACE) else cell

    def choice(self, cell: str) -> str | None:
        """Return the one of the `choices` that a cell stands for, by its value or its label."""
        if cell in self.choices:
            return cell
        values = {label: value for value, label in self.choices.items()}
        return values[label] if (label := find_name(cell, values)) else find_name(cell, self.choices)

    def _chosen(self, cell: str) -> str:
        if value := self.choice(cell):
            return value
        labels = self.choices.values()
        if self.kind is Kind.PLACE:
            raise BadInput(f"“{cell[:60]}” is not on this map.{did_you_mean(cell[:60], labels)}")
        if len(labels) > _MOST_CHOICES_NAMED:
            raise BadInput(f"“{self.label}” cannot be “{cell[:60]}”.{did_you_mean(cell[:60], labels)}")
        raise BadInput(f"“{self.label}” must be {listed(labels, 'or')}, not “{cell[:60]}”.")


def words_of(heading: str) -> str:
    """Return a heading's words, without their case or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", name_key(heading[:200])))


class Layout(StrEnum):
    """Which rows a table has."""

    ONE_ROW = auto()
    KEYED = auto()
    """At most one for each choice in its first column, such as each place or each player."""
    FREE = auto()


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Table(Generic[R]):
    title: str
    row: type[R]
    help: str
    layout: Layout = Layout.FREE

    def columns(self, war: CampaignState) -> list[Column]:
        """Return the columns, with the choices that this campaign's players, map and lists give them."""
        return [self._column(war, name, field) for name, field in self.row.model_fields.items() if field.title]

    def is_filled(self, cells: Mapping[str, str]) -> bool:
        """Return whether a row says anything, beyond which place or player it is for."""
        key = self._key if self.layout is Layout.KEYED else None
        return any(cell.strip() for name, cell in cells.items() if name != key)

    def most_rows(self, war: CampaignState) -> int:
        """Return how many rows are read. A keyed table has room for wrong ones, so that they can be named."""
        if self.layout is Layout.KEYED:
            return len(self.columns(war)[0].choices) + MAX_ROWS
        return 1 if self.layout is Layout.ONE_ROW else MAX_ROWS

    @property
    def _key(self) -> str:
        return next(name for name, field in self.row.model_fields.items() if field.title)

    def _column(self, war: CampaignState, name: str, field: FieldInfo) -> Column:
        types, is_player = list(types_in(field.annotation)), name in self.row.fields_marked(IS_PLAYER)
        kind, choices = Kind.CHOICE, dict[str, str]()
        if is_player:
            choices = {player: player for player in war.players}
        elif name in self.row.fields_marked(IS_PLACE):
            kind, choices = Kind.PLACE, {place: place for place in war.board}
        elif options := next((each for each in field.metadata if isinstance(each, Options)), None):
            choices = dict(options.of(war))
        elif tuple in (getattr(field.annotation, "__origin__", None), *types):
            kind = Kind.TEXT
        elif enum := next((each for each in types if isinstance(each, type) and issubclass(each, StrEnum)), None):
            choices = {str(each): getattr(each, "label", sentence(each.replace("-", " "))) for each in enum}
        elif bool in types:
            kind, choices = Kind.FLAG, {"yes": "Yes", "no": "No"}
        else:
            kind = Kind.DATE if datetime.date in types else Kind.NUMBER if {int, float} & set(types) else Kind.TEXT
        usual = str(field.default or "") if kind is Kind.NUMBER and not field.is_required() else ""
        return Column(name, str(field.title), field.description or "", kind, choices, is_player, usual)
