"""Taking a campaign away as one file, and bringing one back."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from warassist.campaign.files import recovery
from warassist.campaign.files.folder import CampaignFolder
from warassist.render.pages import draw
from warassist.store.backups import Backup, Backups
from warassist.store.paths import SUFFIX
from warassist.widgets.parts.basics import Column, Html, Notice, Row, button, heading, note
from warassist.widgets.parts.downloads import Downloads
from warassist.widgets.parts.session import SeatSession
from warassist.widgets.parts.uploads import upload_button

_REPLACED_LISTED = 4


class BackupsPanel(Column):
    def __init__(self, session: SeatSession, backups: Backups) -> None:
        self._session, self._backups = session, backups
        self._shown: object = None
        self._rows, self._asking, self._notice = Column(look="wa-snug"), Row(look="wa-inset"), Notice()
        downloads = Downloads({"Download the campaign": self._download})
        super().__init__(
            note("The one file holds the whole campaign, sealed things too, so the log notes each download."),
            downloads,
            Row(button("Check it for damage", self._check)),
            heading("Go back to a backup"),
            self._asking,
            self._notice,
            self._rows,
            Row(upload_button("wa-a-backup", self._uploaded)),
            note(f"They are made as you play, in {backups.folder}."),
        )
        session.watch(self, self._refresh)
        session.watch(self, downloads.forget)

    def _refresh(self) -> None:
        automatic, replaced = self._backups.listed(), self._backups.replaced()[:_REPLACED_LISTED]
        if (automatic, replaced) == self._shown:
            return
        self._shown = automatic, replaced
        undoing = (
            [
                note("As it was just before a restore, or before another program replaced the file:"),
                self._buttons(replaced),
            ]
            if replaced
            else []
        )
        self._rows.show(self._buttons(automatic) if automatic else note("None has been made yet."), *undoing)

    def _buttons(self, backups: Sequence[Backup]) -> Row:
        times = [(str(draw("past.when", each.at)).strip(), each.path) for each in backups]
        return Row(*(button(time, partial(self._chosen, time, path)) for time, path in times))

    def _download(self) -> tuple[str, bytes]:
        with self._session.acting():
            return f"{self._backups.campaign.stem}-{date.today()}{SUFFIX}", recovery.download(self._session.campaign)

    def _check(self) -> None:
        with self._notice.catching():
            problems = recovery.problems_in(self._backups.campaign)
            sound = draw("common.note", "Every step has been read, and none is damaged.")
            self._notice.show(draw("common.refusal", " ".join(problems)) if problems else sound)

    def _chosen(self, time: str, backup: Path) -> None:
        self._ask(f"the backup of {time}", partial(recovery.restore, self._backups.campaign, backup))

    def _uploaded(self, content: bytes, name: str) -> None:
        self._ask(name, partial(recovery.restore_upload, self._backups.campaign, name, content))

    def _ask(self, what: str, restore: Callable[[], Path | None]) -> None:
        def confirm() -> None:
            self._asking.show()
            with self._notice.catching(), self._session.acting():
                restore()
                self._notice.show(draw("common.note", "Restored. Every open page now shows it."))

        self._notice.show()
        self._asking.show(
            Html(f"Go back to {what}? The campaign as it is now will be kept among the backups.", "wa-whole"),
            button("Restore it", confirm, "wa-primary"),
            button("Cancel", self._asking.show, "wa-link"),
        )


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
