"""A server's settings and its pages, with no server."""

import html
import re

import ipywidgets

from tests.widgets.screen import shown
from warassist.campaign.files.folder import CampaignFolder
from warassist.server.endpoint import Endpoint
from warassist.server.in_kernel import site_for
from warassist.server.keys import Holder, Keyring
from warassist.server.settings import Handshake, Settings
from warassist.widgets.dashboard.share import SharePanel


def a_server(tmp_path, **settings):
    (folder := tmp_path / "campaigns").mkdir()
    (tmp_path / "bookmark").touch()
    campaign_folder, keyring = CampaignFolder(folder, tmp_path / "bookmark"), Keyring(tmp_path / "keys", folder)
    return Settings(
        campaign_folder=campaign_folder, keyring=keyring, endpoint=Endpoint(port=8866, share=True), **settings
    )


def save(settings, campaign, name="war.warassist"):
    campaign.journal.save_as(settings.campaign_folder.folder / name)
    settings.campaign_folder.make_current(name)


class Page:
    def __init__(self, settings, key=None, **handshake):
        self.news = {}
        self.site = site_for(settings, Handshake(key=key, **handshake), self.news.update)
        self.site.go_live()

    @classmethod
    def for_gm(cls, settings, **handshake):
        return cls(settings, settings.keyring.key(Holder()), **handshake)

    @property
    def share(self):
        return next(each for each in shown(self.site) if isinstance(each, SharePanel))


def link_shown(site):
    pages = " ".join(each.value for each in shown(site) if isinstance(each, ipywidgets.HTML))
    found = re.search(r'aria-label="Link" value="(.*?)"', pages)
    return found and html.unescape(found[1])
