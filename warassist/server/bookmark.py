"""Where a server notes which campaign is open: beside the keys, out of reach of a temp-folder cleaner."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from warassist.campaign.files.folder import CampaignFolder
from warassist.errors import WarassistError
from warassist.server.endpoint import Endpoint
from warassist.server.keys import Keyring


@contextmanager
def bookmarked(
    folder: Path, keyring: Keyring, endpoint: Endpoint, name: str, *, resume: bool
) -> Iterator[CampaignFolder]:
    """Yield `folder` with the campaign `name` open, or none if that is empty.

    With `resume`, the bookmark outlasts the server, and the campaign that it names is opened in place of `name`.
    Otherwise it is this server's alone, so that two can serve different campaigns from one folder.
    """
    which = hashlib.sha256(os.fsencode(keyring.folder)).hexdigest()[:16]
    bookmark = keyring.file.with_name(f".warassist-open-{which}-{'resume' if resume else endpoint.port}")
    campaign_folder = CampaignFolder(folder, bookmark)
    try:
        bookmark.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (resume and (folder / campaign_folder.current()).is_file()):
            campaign_folder.remove_bookmark()
            campaign_folder.make_current(name)
    except OSError as error:
        advice = "Set WARASSIST_KEYS to a file in another folder."
        raise WarassistError(f"Cannot write in {bookmark.parent}: {error.strerror}. {advice}") from error
    try:
        yield campaign_folder
    finally:
        if not resume:
            with suppress(OSError):
                campaign_folder.remove_bookmark()
