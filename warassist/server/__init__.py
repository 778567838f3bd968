"""Serving the dashboard with Voila. Each open page has a kernel, which runs `in_kernel.show`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from warassist.campaign.files.folder import CampaignFolder
from warassist.errors import BadInput
from warassist.server.endpoint import Endpoint
from warassist.server.keys import Keyring
from warassist.server.patches.imports import UNUSED_BY_SERVER, block_imports
from warassist.server.settings import MOST_VIEWERS, Settings


def serve(
    file: Path | None,
    *,
    port: int | None,
    open_browser: bool,
    share: bool = False,
    address: str | None = None,
    url: str | None = None,
    viewers: int | None = None,
) -> None:
    """Serve the dashboard until interrupted. The arguments are the flags of `warassist serve`."""
    if viewers is not None and viewers < 1:
        raise BadInput(f"--viewers takes a number from 1 up. Without it, {MOST_VIEWERS} are let in.")
    endpoint = Endpoint.from_flags(share=share, address=address, url=url, port=port)
    folder = file.absolute().parent if file else Path.cwd()
    with TemporaryDirectory(prefix="warassist-", ignore_cleanup_errors=True) as scratch:
        campaign_folder = CampaignFolder(folder, Path(scratch, "bookmark"))
        campaign_folder.bookmark.write_text(file.name if file else "", encoding="utf-8")
        sockets, endpoint = endpoint.bind()
        settings = Settings(
            campaign_folder=campaign_folder,
            keyring=Keyring.for_folder(folder),
            endpoint=endpoint,
            viewers=viewers or MOST_VIEWERS,
        )
        os.environ.update(settings.as_environment())
        block_imports(UNUSED_BY_SERVER)
        # Imported here because every kernel loads this package, and Voila is slow to import.
        from warassist.server.app import run

        run(settings, sockets, open_browser=open_browser)
