"""Finding damage in a campaign file, and putting a backup in its place."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import astuple, dataclass
from operator import ne
from pathlib import Path
from tempfile import TemporaryDirectory

from warassist.campaign.door import Door
from warassist.engine.log import Line, Tone
from warassist.engine.seats import GM
from warassist.errors import CampaignFileError
from warassist.store import Charter, Journal, Row, checks
from warassist.store.backups import Backup, Backups
from warassist.store.file import Locked, TooNew

MAX_UPLOAD_BYTES = 90_000_000


@dataclass(frozen=True)
class Finding:
    problems: tuple[str, ...]
    last_good_backup: Backup | None


def verify(path: Path) -> Finding:
    """Reads every row, and writes none. A file that is locked, or from a newer release, raises."""
    backups = Backups(path.absolute()).listed()
    return Finding(problems_in(path), next((each for each in backups if _is_sound(each.path)), None))


def problems_in(path: Path) -> tuple[str, ...]:
    try:
        # A copy, so that players are not kept waiting while it is read.
        with closing(Journal.open(path)) as journal, closing(journal.copy()) as copy:
            return tuple(checks.damage_in(copy)) or tuple(_faults(copy))
    except (TooNew, Locked):
        raise
    except CampaignFileError as error:
        return (str(error).partition(" It has been left")[0],)


def _faults(journal: Journal) -> Iterator[str]:
    if journal.charter.rules.startswith("house-"):
        return
    door = Door(journal)
    door.view(GM)
    yield from (f"The state breaks a rule: {fault}." for fault in door.rules.faults(door.state))


def _is_sound(path: Path) -> bool:
    with suppress(TooNew, Locked):
        return not problems_in(path)
    return False


def restore(path: Path, backup: Path) -> Path | None:
    """Put a sound backup in a campaign's place. Open pages follow it. Returns where the file that was there is kept."""
    with closing(_checked(backup)) as source:
        if not path.exists():
            source.save_as(path)
            return None
        is_damaged, backups = bool(problems_in(path)), Backups(path.absolute())
        if is_damaged and not _can_be_opened(path):
            kept = backups.set_aside()
            _note_the_restoring(source, after=0)
            source.save_as(path)
            return kept
        # In place, since a server would go on with a file that was moved, and Windows would not let it be moved.
        with closing(Journal.open(path)) as journal, journal.alone():
            if _is_another(source.charter, journal.charter, is_damaged=is_damaged):
                raise CampaignFileError(f"{backup.name} is another campaign, so it cannot replace {path.name}.")
            row = journal.head().row
            with journal.connection() as connection:
                kept = backups.keep_damaged(connection) if is_damaged else backups.keep_replaced(connection, row)
            # Pages notice a change by the newest row's id, so it must be one that they have not seen.
            _note_the_restoring(source, after=row)
            journal.replace_with(source)
            return kept


def _can_be_opened(path: Path) -> bool:
    try:
        with closing(Journal.open(path)) as journal:
            journal.head()
    except Locked:
        raise
    except CampaignFileError:
        return False
    return True


def _is_another(ours: Charter, theirs: Charter, *, is_damaged: bool) -> bool:
    """The damage may be to the charter itself, so one of its fields is then allowed to differ."""
    return sum(map(ne, astuple(ours), astuple(theirs))) > is_damaged


def restore_upload(path: Path, name: str, content: bytes) -> Path | None:
    if len(content) > MAX_UPLOAD_BYTES:
        raise CampaignFileError(f"{name} is too large to upload: the limit is {MAX_UPLOAD_BYTES // 1_000_000} MB.")
    with TemporaryDirectory(prefix="warassist-") as folder:
        upload = Path(folder, "The upload")
        try:
            upload.write_bytes(content)
        except OSError as error:
            raise CampaignFileError(f"Cannot take in {name}: {error.strerror}.") from error
        return restore(path, upload)


def download(door: Door) -> bytes:
    """The whole campaign. It holds every secret, so everyone is told, unless the file cannot be written to."""
    with suppress(CampaignFileError), door.journal.transaction(writing=True):
        line = Line("The GM downloads the campaign file, which holds every secret.", None, Tone.DICE)
        door.journal.add(Row(GM, door.journal.head().table, [line]))
    return door.journal.as_bytes()


def _checked(backup: Path) -> Journal:
    if problems := problems_in(backup):
        raise CampaignFileError(f"Nothing was restored. {problems[0]}")
    with closing(Journal.open(backup)) as journal:
        return journal.copy()


def _note_the_restoring(journal: Journal, after: int) -> None:
    with journal.transaction(writing=True):
        line = Line("The GM restores a backup. Any step taken since it was made must be taken again.", None, Tone.GM)
        journal.add(Row(GM, journal.head().table, [line]), after=after)
