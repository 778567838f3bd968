"""The journal: one SQLite file per campaign, to which rows are only ever added."""

from warassist.store.file import damaged, too_new
from warassist.store.journal import Journal
from warassist.store.rows import Charter, Entry, Head, Play, Row, Snapshot, Table, Waiting

__all__ = ["Charter", "Entry", "Head", "Journal", "Play", "Row", "Snapshot", "Table", "Waiting", "damaged", "too_new"]
