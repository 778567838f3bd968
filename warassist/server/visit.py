"""What one visitor sees, going by the link that they opened."""

import os
import secrets
from urllib.parse import parse_qsl

from ipywidgets import Widget

from warassist.engine.seats import GM, PUBLIC
from warassist.server.settings import Settings
from warassist.widgets.dashboard.site import Site, notice

_STALE_LINK = "This link is not valid. The GM's link changes each time that warassist starts; use the one it printed."


def page() -> Widget:
    return page_for(Settings.from_environment(), os.environ.get("QUERY_STRING", ""))


def page_for(settings: Settings, query: str) -> Widget:
    key = dict(parse_qsl(query)).get("key")
    if key is not None and not secrets.compare_digest(key.encode(), settings.gm_key.encode()):
        return notice(_STALE_LINK)
    return Site(settings.shelf, GM if key else PUBLIC)
