"""The process that keeps published pages current. It is apart from the server, so that it never slows a step."""

import logging
import os
import signal
import sys
import time
from contextlib import suppress
from dataclasses import replace

import psutil

from warassist import clock
from warassist.errors import CampaignFileError, WarassistError
from warassist.reports.publishing.folder import in_words
from warassist.reports.publishing.publisher import POLL_SECONDS, Follower
from warassist.server.publishing.switches import Job, Progress, Switches
from warassist.server.settings import Settings
from warassist.store.identity import identity_in

_UNEXPECTED = "Something went wrong inside warassist. Saved steps are safe."

_log = logging.getLogger(__name__)


class Worker:
    """Follows every campaign whose switch is on, whichever the GM has open, since players' links reach them all."""

    def __init__(self, switches: Switches) -> None:
        self._switches = switches
        self._followers: dict[Job, Follower] = {}

    def catch_up(self) -> None:
        jobs = self._switches.jobs()
        # A job with no progress has just been switched on, or off and on again.
        for job in [job for job in self._followers if jobs.get(job, Progress()) == Progress()]:
            self._followers.pop(job).close()
        for job, before in jobs.items():
            if (progress := self._advance(job, before)) != before:
                self._switches.report(job, progress)

    def _advance(self, job: Job, before: Progress) -> Progress:
        try:
            changes = self._follower(job).catch_up()
        except WarassistError as error:
            return replace(before, problem=str(error))
        except Exception:
            if before.problem != _UNEXPECTED:
                _log.exception("Could not publish %s", job.campaign)
            return replace(before, problem=_UNEXPECTED)
        return before if changes is None else Progress(in_words(clock.now().astimezone()))

    def _follower(self, job: Job) -> Follower:
        if job not in self._followers:
            file = self._switches.keyring.folder / job.campaign
            if identity_in(file) != job.identity:
                raise CampaignFileError(f"{job.campaign} has gone, or now holds a different campaign.")
            self._followers[job] = Follower(file, file.parent / job.target)
        return self._followers[job]


def main(server: int) -> None:
    """Publish until terminated, or until the process `server` has gone."""
    # As an exception, it lets a page that is half drafted be cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(19)
    worker = Worker(Switches(Settings.from_environment().keyring))
    with suppress(KeyboardInterrupt, psutil.NoSuchProcess):
        parent = psutil.Process(server)
        while parent.is_running():
            # If the switches cannot be read, neither can the keys, and every page says so.
            with suppress(WarassistError):
                worker.catch_up()
            time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    main(int(sys.argv[1]))
