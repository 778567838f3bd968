"""Keeping a folder of pages as current as a campaign's file."""

import hashlib
import time
from pathlib import Path

from warassist.campaign import OpenCampaign
from warassist.campaign.stories import Battle, Stories
from warassist.engine.seats import PUBLIC
from warassist.render.citing import citing
from warassist.reports.exports.replay import Replay
from warassist.reports.exports.season_record import SeasonRecord
from warassist.reports.publishing.battles import Accounts
from warassist.reports.publishing.folder import INDEX, Changes, PagesFolder
from warassist.reports.publishing.pages import CampaignPages
from warassist.store import Journal
from warassist.store.file import Stamp

POLL_SECONDS = 0.5
RETRY_SECONDS = 10


class Publisher:
    """Publishes one campaign to one folder, as often as it is asked to. Each time, it builds on the last."""

    def __init__(self, campaign: OpenCampaign, folder: Path) -> None:
        self._campaign, self._folder = campaign, PagesFolder(folder)
        self._stories, self._accounts, self._replay = Stories(campaign), Accounts(), Replay()

    def publish(self) -> Changes:
        """Bring the pages up to date. Raises `CannotPublish` if the folder cannot take them."""
        record, battles = self._read()
        with citing(lambda: record.rulebook):
            accounts = self._accounts.of(record, battles, self._stories.by_battle())
            pages = CampaignPages(record, accounts, self._replay)
            return self._folder.update(pages.all(), _owner(record))

    def _read(self) -> tuple[SeasonRecord, list[Battle]]:
        """Return the campaign as of one moment, with its battles. A transaction this long would hold up a step."""
        while True:
            revision, record = self._campaign.revision(), SeasonRecord(self._campaign, PUBLIC)
            battles, _ = self._stories.battles(), (record.view, record.steps)
            if self._campaign.revision() == revision:
                return record, battles


class Follower:
    """Publishes a campaign's file whenever it has changed, and tries again every so often after a failure."""

    def __init__(self, file: Path, folder: Path) -> None:
        self._file, self._folder = file, folder
        self._open: tuple[OpenCampaign, Publisher] | None = None
        self._published: object = None
        self._retry_at = 0.0

    def catch_up(self) -> Changes | None:
        """Publish if that is due, and return what changed. Return None if there was nothing to do yet."""
        if time.monotonic() < self._retry_at:
            return None
        try:
            return self._publish_if_changed()
        except Exception:
            self._published, self._retry_at = None, time.monotonic() + RETRY_SECONDS
            raise

    def close(self) -> None:
        if self._open:
            self._open[0].close()

    def _publish_if_changed(self) -> Changes | None:
        if not self._open:
            campaign = OpenCampaign(Journal.open(self._file))
            self._open = campaign, Publisher(campaign, self._folder)
        campaign, publisher = self._open
        source = campaign.revision(), Stamp.of(self._file)
        # The index is watched too, so that a folder which has gone is noticed between steps.
        if self._published == (source, Stamp.of(self._folder / INDEX)):
            return None
        changes = publisher.publish()
        self._published = source, Stamp.of(self._folder / INDEX)
        return changes


def _owner(record: SeasonRecord) -> str:
    """Return a hash that tells this campaign's pages from another's. It is made only of what is public."""
    began = record.view.title, record.view.rules, record.steps[0].at.isoformat()
    return hashlib.sha256(repr(began).encode()).hexdigest()[:16]
