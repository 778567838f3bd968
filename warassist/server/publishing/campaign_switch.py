"""One campaign's switch, as the GM's page works it."""

from pathlib import Path

from warassist.campaign import OpenCampaign
from warassist.errors import BadInput
from warassist.reports.publishing.folder import prepare
from warassist.server.keys import Keyring
from warassist.server.publishing.switches import Job, Switches
from warassist.store.identity import identity_of
from warassist.widgets.dashboard.pages_switch import Publishing

_LONGEST_PATH = 1_000


class CampaignSwitch:
    """The server's side of a `PagesSwitch`, for the campaign that is open from the file `name`."""

    def __init__(self, keyring: Keyring, name: str, campaign: OpenCampaign) -> None:
        self._switches, self._file = Switches(keyring), keyring.folder / name
        with campaign.journal.connection() as connection:
            self._identity = identity_of(connection)
        self.usual_folder = str(self._file.with_name(f"{self._file.stem}-pages"))

    def state(self) -> Publishing | None:
        for job, progress in self._switches.jobs().items():
            if (job.campaign, job.identity) == (self._file.name, self._identity):
                problem = f"The published pages are out of date. {progress.problem} warassist keeps trying."
                return Publishing(job.target, progress.written, progress.problem and problem)
        return None

    def turn_on(self, typed: str) -> None:
        """Start publishing to a folder, which is made if need be. A relative path starts from the campaign's folder."""
        # Windows puts quotes round a path that is copied.
        if not (typed := typed.strip().strip('"')) or not typed.isprintable() or len(typed) > _LONGEST_PATH:
            raise BadInput(f"Type the folder for the pages, such as {self.usual_folder}.")
        try:
            target = self._file.parent / Path(typed).expanduser()
        except RuntimeError as error:
            raise BadInput(f"There is no home folder {Path(typed).parts[0]}.") from error
        prepare(target, self._file)
        self._switches.turn_on(Job(self._file.name, self._identity, str(target.resolve())))

    def turn_off(self) -> None:
        self._switches.turn_off(self._file.name)
