"""The lists that a GM can edit: story cards, event decks, missions, abilities."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from warassist.engine.fields import Model, Name, Prose
from warassist.engine.log import Step
from warassist.engine.prompts import Choice, FormField, Kind
from warassist.engine.reading import validated
from warassist.engine.state import State
from warassist.engine.words import counted
from warassist.errors import BadInput
from warassist.uploads.names import name_key, same_name

MAX_ROWS = 200

Rows = Sequence[Mapping[str, Any]]


def labelled(text: str, sample: bool) -> str:
    return f"{text} (invented sample)" if sample else text


class Row(Model):
    """One row of a list. Keep it flat: each field is a column of the spreadsheet."""

    sample: bool = False
    """It is still one of our invented samples. The list works this out, whatever it is told."""

    def marked(self, text: str) -> str:
        """Return `text`, labelled as an invented sample if this row is one. Use it wherever the row shows."""
        return labelled(text, self.sample)


class Named(Row):
    """A mission, an ability, or anything else that is just a name and what it means."""

    name: Name
    text: Prose = ""

    def __str__(self) -> str:
        return self.marked(self.name) + (f": {self.text.rstrip('.')}" if self.text else "")


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class ContentList(Generic[R]):
    """A list that the GM can edit, which starts as its `samples`. Subclass it to add `fault` or `keep`."""

    name: str
    title: str
    row: type[R]
    fields: Sequence[FormField]
    """One for each field of the row. The first says what the row is called."""
    samples: Rows
    clause: str
    note: str = ""
    """A sentence or two for the GM who is editing it."""
    sizes: range = range(1, MAX_ROWS + 1)
    invented: bool = True
    """False if the samples come from the source."""
    unique: bool = True
    """No two rows may be called the same."""

    def of(self, state: State) -> Sequence[R]:
        kept = state.content.get(self.name)
        return self.sample_rows if kept is None else [self.row.model_validate(row) for row in kept]

    def keep(self, state: Any, rows: Sequence[R], step: Step) -> None:
        """Put new rows in the state. Extend it where something must follow, such as a deck being shuffled."""
        state.content[self.name] = [row.model_dump(mode="json", exclude_defaults=True) for row in rows]

    def fault(self, rows: Sequence[R]) -> str | None:
        """Return what is wrong with the rows as a whole, such as bands that overlap, if anything is."""
        return None

    def is_sample(self, row: R) -> bool:
        return self.invented and row.model_copy(update={"sample": True}) in self.sample_rows

    @cached_property
    def sample_rows(self) -> Sequence[R]:
        return tuple(self.row.model_validate({**row, "sample": self.invented}) for row in self.samples)

    def read(self, rows: Rows, numbers: Iterable[int] | None = None) -> list[R]:
        """Return the checked rows, or raise `BadInput` naming a row by `numbers`. An empty field takes its default."""
        if len(rows) not in self.sizes:
            fewest, most = self.sizes[0], self.sizes[-1]
            size = f"exactly {counted(most, 'row')}" if fewest == most else f"{fewest} to {most} rows"
            raise BadInput(f"{self.title} must have {size}, not {len(rows)}.")
        result: list[R] = []
        seen: dict[str, int] = {}
        for number, values in zip(numbers or range(1, len(rows) + 1), rows, strict=True):
            filled = {field: value for field, value in values.items() if value not in (None, "") and field != "sample"}
            row = validated(self.row, filled, f"{self.title}, row {number}: ")
            if self.unique and (first := seen.setdefault(name_key(self.called(row)), number)) != number:
                raise BadInput(f"{self.title}: rows {first} and {number} are both {self.called(row)}.")
            result.append(row.model_copy(update={"sample": self.is_sample(row)}))
        if fault := self.fault(result):
            raise BadInput(f"{self.title}: {fault}")
        return result

    def values(self, rows: Iterable[R]) -> list[dict[str, Any]]:
        """Return the rows as plain values, in the form that `read` takes."""
        return [row.model_dump(mode="json", exclude={"sample"}) for row in rows]

    def called(self, row: R) -> str:
        return str(getattr(row, self.fields[0].name))

    def heading(self, row: R) -> str:
        """Return the title under which the editor lists a row."""
        return self.called(row)

    def find(self, state: State, name: str) -> R | None:
        return next((row for row in self.of(state) if same_name(self.called(row), name)), None)

    def label(self, state: State, name: str) -> str:
        """Return a row's name, labelled as an invented sample if it is one."""
        return row.marked(name) if (row := self.find(state, name)) else name

    def explained(self, state: State, name: str) -> str:
        """Return a row's name with its description, or just `name` if the list has no such row."""
        return str(self.find(state, name) or name)

    def suggested(self, state: State, field: FormField) -> FormField:
        """Return a text field that suggests this list's rows, and still accepts anything else."""
        return replace(field, choices=self.choices(state) or None)

    def choices(self, state: State) -> tuple[Choice, ...]:
        return tuple(Choice(self.called(row), row.marked(self.called(row))) for row in self.of(state))


def named_list(
    name: str, noun: str, samples: Mapping[str, str], clause: str, note: str = "", fewest: int = 1
) -> ContentList[Named]:
    """Return a list of names with descriptions, such as missions. `samples` maps each name to its description."""
    fields = FormField("name", noun, Kind.TEXT), FormField("text", "Description", Kind.PROSE, required=False)
    rows = [{"name": called, "text": text} for called, text in samples.items()]
    title = name.replace("-", " ").capitalize()
    return ContentList(name, title, Named, fields, rows, clause, note, range(fewest, MAX_ROWS + 1))
