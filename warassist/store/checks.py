"""Reading a whole journal for damage."""

from collections.abc import Iterator

from warassist.engine.words import counted
from warassist.errors import CampaignFileError
from warassist.store import checksums, formats, stories
from warassist.store.journal import Journal


def damage_in(journal: Journal) -> Iterator[str]:
    """Yield a sentence for each kind of damage in a journal. Raises `CampaignFileError` if it cannot be read."""
    with journal.connection() as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            yield f"{journal.name} is damaged: its tables are broken."
            return
        broken = list(checksums.failed_checksums(connection)) if formats.format_of(connection) > 1 else []
        altered = set(stories.damaged(connection))
    if altered:
        yield f"{journal.name} is damaged in the text or photos of {counted(len(altered), 'story')}."
    if checksums.HEADER in broken:
        yield f"{journal.name} is damaged: its title, seed or map has been altered."
    if rows := sorted({*broken, *_unreadable(journal)} - {checksums.HEADER}):
        yield f"{journal.name} is damaged in {counted(len(rows), 'row')} of its history, from row {rows[0]}."


def _unreadable(journal: Journal) -> Iterator[int]:
    for row, kind in journal.rows("SELECT id, kind FROM steps"):
        try:
            journal.lines(row)
            journal.rolls(row)
            if kind == "play":
                journal.snapshot(row)
        except CampaignFileError:
            yield row
