"""Serving the dashboard with Voila. Each open page has a kernel, which runs `visit.page`."""

import os
import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from warassist.campaign.shelf import Shelf
from warassist.server.settings import Settings


def serve(file: Path | None, *, port: int | None, open_browser: bool) -> None:
    """Runs until interrupted."""
    # Imported here because every kernel loads this package, and Voila is slow to import.
    from warassist.server.app import run

    with TemporaryDirectory(prefix="warassist-") as scratch:
        shelf = Shelf(file.absolute().parent if file else Path.cwd(), Path(scratch, "bookmark"))
        shelf.bookmark.write_text(file.name if file else "", encoding="utf-8")
        settings = Settings(shelf=shelf, gm_key=secrets.token_urlsafe(24))
        os.environ.update(settings.as_environment())
        run(settings, port=port, open_browser=open_browser)
