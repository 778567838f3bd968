"""The GM's access to an open campaign's backups."""

from datetime import date
from pathlib import Path

from warassist.campaign import OpenCampaign
from warassist.campaign.files import recovery
from warassist.store.backups import Backup, Backups
from warassist.store.paths import SUFFIX
from warassist.widgets.session.history import Writing

__all__ = ["Backup", "CampaignBackups"]


class CampaignBackups:
    """Lists, checks, downloads and restores. Only the GM's own session is given one."""

    def __init__(self, campaign: OpenCampaign, backups: Backups, writing: Writing) -> None:
        self._campaign, self._backups, self._writing = campaign, backups, writing

    @property
    def folder(self) -> Path:
        return self._backups.folder

    def automatic(self) -> list[Backup]:
        """Return those that were made during play, newest first."""
        return self._backups.listed()

    def replaced(self) -> list[Backup]:
        """Return the copies that were kept before a restore or a replacement, newest first."""
        return self._backups.replaced()

    def problems(self) -> tuple[str, ...]:
        """Read the whole file, and return a sentence for each kind of damage."""
        return recovery.problems_in(self._backups.campaign)

    def download(self) -> tuple[str, bytes]:
        """Return a name for the campaign's file, and its content. The log notes it, since that holds every secret."""
        with self._writing():
            return f"{self._backups.campaign.stem}-{date.today()}{SUFFIX}", recovery.download(self._campaign)

    def restore(self, backup: Backup) -> None:
        with self._writing():
            recovery.restore(self._backups.campaign, backup.path)

    def restore_upload(self, name: str, content: bytes) -> None:
        with self._writing():
            recovery.restore_upload(self._backups.campaign, name, content)
