"""The journal: one SQLite file per campaign, to which rows are only ever added."""

from warassist.store.file import damaged, too_new
from warassist.store.journal import Journal
from warassist.store.rows import Entry, Head, Header, Row, SavedStep, Snapshot, Table, Waiting

__all__ = [
    "Entry",
    "Head",
    "Header",
    "Journal",
    "Row",
    "SavedStep",
    "Snapshot",
    "Table",
    "Waiting",
    "damaged",
    "too_new",
]
