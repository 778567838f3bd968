"""Things to post and print, each made from one seat's view."""

from importlib import import_module
from pathlib import Path

from warassist.campaign import OpenCampaign
from warassist.engine.seats import PUBLIC
from warassist.engine.words import listed
from warassist.errors import BadInput
from warassist.render.citing import citing
from warassist.reports.exports.saving import save
from warassist.reports.exports.season_record import SeasonRecord

# The function that makes each document, by extension. An extension alone means the first document to have it.
_MAKERS = {
    "replay": {".html": "replay.page"},
    "bulletin": {".md": "bulletin.markdown", ".txt": "bulletin.text", ".html": "sheets.bulletin"},
    "map": {".svg": "pictures.svg", ".png": "pictures.png"},
    "briefings": {".html": "sheets.briefings"},
    "forces": {".html": "sheets.forces"},
    "heroes": {".html": "sheets.heroes"},
    "rules": {".html": "sheets.rules"},
    "calendar": {".ics": "calendar.ics"},
    "yearbook": {".html": "yearbook.page"},
    "standings": {".csv": "spreadsheets.standings", ".xlsx": "spreadsheets.workbook"},
    "ledger": {".csv": "spreadsheets.ledger", ".xlsx": "spreadsheets.workbook"},
}
_BY_ROUND = "bulletin", "map"


def export(
    campaign: OpenCampaign, path: Path, seat: str = PUBLIC, *, document: str | None = None, round: int | None = None
) -> str:
    """Write a document to `path`, and return which it was. An earlier export is replaced, but never a campaign."""
    document = _chosen(path.suffix.lower(), document)
    save(path, render(campaign, document, path.suffix.lower(), seat, round))
    return document


def render(
    campaign: OpenCampaign, document: str, extension: str, seat: str = PUBLIC, round: int | None = None
) -> bytes:
    if round is not None and document not in _BY_ROUND:
        raise BadInput(f"Only the {listed(_BY_ROUND, 'and the')} can be made for an earlier round.")
    # Imported only now, so that a page which posts a bulletin never loads polars or resvg.
    module, maker = _MAKERS[document][extension].split(".")
    record = SeasonRecord(campaign, seat, round)
    with citing(lambda: record.rulebook):
        content: str | bytes = getattr(import_module(f"{__name__}.{module}"), maker)(record)
    return content.encode() if isinstance(content, str) else content


def _chosen(extension: str, document: str | None) -> str:
    if document is None:
        if usual := next((name for name, makers in _MAKERS.items() if extension in makers), None):
            return usual
        known = dict.fromkeys(each for makers in _MAKERS.values() for each in makers)
        raise BadInput(f"The name of an export must end in {listed(known, 'or')}, which says what to make.")
    if (name := document.strip().lower()) not in _MAKERS:
        raise BadInput(f"There is no document called {document!r}. The documents are {listed(_MAKERS)}.")
    if extension not in _MAKERS[name]:
        raise BadInput(f"For the {name}, the file's name must end in {listed(_MAKERS[name], 'or')}.")
    return name
