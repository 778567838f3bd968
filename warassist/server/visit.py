"""What runs in a page's kernel: the site, as the link that was opened allows."""

import gc
import hashlib
from collections.abc import Callable
from typing import NoReturn

from ipykernel.ipkernel import IPythonKernel
from IPython.display import publish_display_data
from ipywidgets import Widget

from warassist.campaign import Door
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import Refused
from warassist.server.keys import NOT_VALID, Holder
from warassist.server.links import CampaignLinks
from warassist.server.patches.comms import report_late_taps, root_widget
from warassist.server.settings import Greeting, Settings
from warassist.widgets.dashboard.site import Host, Site
from warassist.widgets.parts.basics import dispose
from warassist.widgets.parts.desk import Desk

Tell = Callable[[dict[str, str]], object]
"""Sends the page its `title`, the `campaign` to return to, its new `key`, or why it is `refused`."""


class Visitor(Host):
    def __init__(self, settings: Settings, greeting: Greeting, tell: Tell) -> None:
        self._settings, self._key, self._tell = settings, greeting.key, tell
        self._holder = Holder(PUBLIC) if self._key is None else settings.keyring.holder(self._key) or self._refuse()
        self.seat, self.campaign = self._holder.seat, self._holder.campaign
        shelf = settings.shelf
        if self.seat == GM and not shelf.current() and greeting.campaign in shelf.names():
            self.campaign = greeting.campaign
        self.share = self._share

    def check_key(self) -> None:
        if self._key is not None and self._settings.keyring.holder(self._key) != self._holder:
            self._refuse()

    def opened(self, name: str, door: Door) -> None:
        if self._holder.campaign and (self._holder.fingerprint != fingerprint(door) or self.seat not in door.players):
            door.close()
            self._refuse()
        self._links = CampaignLinks(self._settings.keyring, self._settings.reach, name, fingerprint(door), self._rekey)
        seat = {GM: " · GM", PUBLIC: ""}.get(self.seat, f" · {self.seat}")
        self._tell({"title": door.journal.charter.title + seat, **({"campaign": name} if self.seat == GM else {})})

    def seat_passed(self, seat: str) -> None:
        self._links.reissue(seat)

    def _share(self, desk: Desk) -> Widget:
        from warassist.widgets.dashboard.share import SharePanel

        return SharePanel(desk, self._links)

    def _rekey(self, key: str) -> None:
        self._key = key
        self._tell({"key": key})

    def _refuse(self) -> NoReturn:
        self._tell({"refused": NOT_VALID})
        raise Refused(NOT_VALID)


def fingerprint(door: Door) -> str:
    charter = door.journal.charter
    return hashlib.sha256(f"{charter.rules}/{charter.seed}".encode()).hexdigest()[:16]


def site_for(settings: Settings, greeting: Greeting, tell: Tell) -> Site:
    """Raises `Refused` if the key opens nothing."""
    visitor = Visitor(settings, greeting, tell)
    return Site(settings.shelf, visitor.seat, visitor, display=greeting.display and visitor.seat == PUBLIC)


def warm_up() -> None:
    """Draw the public's page and throw it away, so that all it needs is loaded before anyone waits for it."""
    dispose(Site(Settings.from_environment().shelf, PUBLIC))
    gc.collect()
    # What is loaded by now stays for good, so no later collection need stop to look through it.
    gc.freeze()


def show(greeting: str) -> None:
    def tell(news: dict[str, str]) -> None:
        publish_display_data({"application/json": news})  # type: ignore[no-untyped-call]

    try:
        site = site_for(Settings.from_environment(), Greeting.model_validate_json(greeting), tell)
    except Refused:
        return
    except Exception:
        tell({"refused": "Something went wrong inside warassist. Saved steps are safe. Reload to try again."})
        raise
    root_widget(site, on_drawn=site.go_live)
    report_late_taps(IPythonKernel.instance(), site.too_late)
