"""Reading a list of players that was typed or pasted all at once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from warassist.engine.prompts import FormField
from warassist.mechanics.sides import SIDE_FIELD

Entry = Mapping[str, Any]

_BULLET = re.compile(r"^(?:\d+[.)]|[-*•])\s+")
_SIDE = SIDE_FIELD.name


def pasted_entries(text: str, fields: Sequence[FormField]) -> Iterator[Entry]:
    """Yield the names, by line or by comma, after any `Side:`. A spreadsheet's further columns fill the `fields`."""
    sided, side = any(field.name == _SIDE for field in fields), ""
    for line in (_BULLET.sub("", line.strip()) for line in text.splitlines()):
        if "\t" in line:
            cells = (cell.strip() for cell in line.split("\t"))
            yield dict(zip(["name", *(field.name for field in fields)], cells, strict=False))
            continue
        if sided and ":" in line:
            side, _, line = line.partition(":")
        names = filter(None, (name.strip() for name in re.split("[,;]", line)))
        yield from ({"name": name, _SIDE: side.strip()} for name in names)
