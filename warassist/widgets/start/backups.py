"""Adding a downloaded campaign to the folder, and mending a damaged one from its backups."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from warassist.campaign.files import recovery
from warassist.campaign.files.folder import CampaignFolder
from warassist.render.pages import draw
from warassist.store.paths import SUFFIX
from warassist.widgets.parts.basics import Column, Notice, Row, button, note
from warassist.widgets.parts.uploads import upload_button


class BringBack(Column):
    """For the start page: a downloaded campaign becomes a new file, and a damaged one gets its last good backup."""

    def __init__(self, campaign_folder: CampaignFolder, open_campaign: Callable[[str], object]) -> None:
        self._campaign_folder, self._open_campaign, self._notice = campaign_folder, open_campaign, Notice()
        mend = [button(name.removesuffix(SUFFIX), partial(self._mend, name)) for name in campaign_folder.names()]
        about = "Check a campaign, and if it is damaged, go back to its last good backup."
        super().__init__(
            *([note(about), Row(*mend)] if mend else []),
            Row(upload_button("wa-a-backup", self._add), note("A downloaded campaign is added beside the others.")),
            self._notice,
        )

    def _add(self, content: bytes, name: str) -> None:
        with self._notice.catching():
            path = self._campaign_folder.unused_path(Path(name).stem)
            recovery.restore_upload(path, name, content)
            self._open_campaign(path.name)

    def _mend(self, name: str) -> None:
        with self._notice.catching():
            finding = recovery.verify(self._campaign_folder.folder / name)
            if not finding.problems:
                self._notice.show(draw("common.note", f"{name} is sound."))
            elif not finding.last_good_backup:
                self._notice.show(draw("common.refusal", f"{finding.problems[0]} It has no good backup here."))
            else:
                recovery.restore(self._campaign_folder.folder / name, finding.last_good_backup.path)
                self._open_campaign(name)
