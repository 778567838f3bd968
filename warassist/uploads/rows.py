"""Delimited text as rows of cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

DELIMITERS = "\t;,|"
# Excel's note of its delimiter, and the fence that a chat message puts around a table.
_WRAPPING = re.compile(r'\A"?sep=."?$|^```(?:[a-z]*$)?|```$', re.MULTILINE)

Tidy = Callable[[str], str]


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def unwrapped(text: str) -> str:
    """Normalise line breaks, and blank out a `sep=` line or a code fence. Every line keeps its number."""
    return _WRAPPING.sub("", re.sub("\r\n?|[\u2028\u2029]", "\n", text))


def delimited(text: str, tidy: Tidy) -> Iterator[list[Row]]:
    """Yield the text's rows once for each delimiter that it could be using."""
    for delimiter in DELIMITERS:
        if delimiter in text:
            yield split(text, delimiter, tidy)


def split(text: str, delimiter: str, tidy: Tidy) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows = []
    start = 1
    try:
        for cells in reader:
            rows.append((start, cells))
            start = reader.line_num + 1
    except csv.Error:
        # A stray quote would swallow the rows after it, so each line is taken by itself.
        lines = enumerate(text.split("\n"), start=1)
        rows = [(n, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for n, line in lines]
    return [Row(number, [tidy(cell) for cell in cells]) for number, cells in rows]
