"""What a spreadsheet's columns can be called."""

import re
from enum import Enum

_COST = r"(?:points?|pts?|costs?|price|points? (?:cost|value))"
_EACH = r"(?:each|ea|(?:per )?model|per)"


class Column(Enum):
    """A column of a list. Each value matches its headings, in lower case and without punctuation."""

    NAME = r"(?:unit|squad|target)s?(?: ?name)?|name|datasheet|entry"
    MODEL = r"model(?: ?(?:name|type))?"
    COUNT = (
        r"(?:(?:no|number|num|#) (?:of )?)?models|(?:model ?)?count|qty|quantity|(?:unit |squad )?size|number|amount"
    )
    EACH = rf"{_COST} ?{_EACH}|each(?: {_COST})?|ppm|(?:per )?model {_COST}|per model"
    TOTAL = rf"(?:line |unit |sub ?)?total(?: ?{_COST})?|{_COST} total|sum"
    POINTS = r"(?:unit )?(?:points?|pts?)(?: (?:cost|value))?"
    COST = r"(?:unit )?(?:costs?|price)(?: (?:points|pts))?"
    TOUGHNESS = r"t|toughness"
    WOUNDS = rf"(?:w|wounds?)(?: {_EACH})?"
    WOUNDS_IN_ALL = r"total wounds?(?: left)?|wounds? left"
    SAVE = r"sv|(?:armou?r )?save|armou?r"
    INVULNERABLE = r"inv(?:uln?|ulnerable)?(?: save)?"
    ROLE = r"(?:unit |battlefield )?(?:type|role)|category|slot|kind"
    WARGEAR = r"war ?gear|gear|equipment|weapons?|upgrades?|options|loadout"
    CHARACTER = r"char(?:acter)?"
    VEHICLE = r"vehicle"
    UNUSED = r"m|move(?:ment)?|ws|bs|s|strength|i|initiative|a|attacks|ld|leadership|oc"
    """The rest of a profile, which no campaign rule needs."""


_COSTS = {Column.EACH, Column.TOTAL, Column.POINTS, Column.COST}
_TARGETS_ONLY = {Column.WOUNDS_IN_ALL, Column.INVULNERABLE}


def read_header(cells: list[str]) -> list[Column | None] | None:
    """Return each cell's column if this is a header row, which names the unit and its cost or size."""
    columns = [None if column in _TARGETS_ONLY else column for column in map(column_named, cells)]
    if Column.NAME not in columns:
        columns = [Column.NAME if column is Column.MODEL else column for column in columns]
    if Column.NAME not in columns or not {*_COSTS, Column.COUNT} & set(columns):
        return None
    return [
        column if column in (Column.WARGEAR, Column.UNUSED) or columns.index(column) == place else None
        for place, column in enumerate(columns)
    ]


def column_named(heading: str) -> Column | None:
    words = " ".join(re.findall(r"[\w#]+", heading[:100].lower().replace("_", " ")))
    return next((column for column in Column if re.fullmatch(column.value, words)), None) if words else None
