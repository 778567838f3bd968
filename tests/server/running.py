"""The real server, in a process of its own."""

import os
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlsplit

from warassist.campaign import OpenCampaign
from warassist.server.keys import Holder, Keyring, fingerprint
from warassist.server.links import keyed
from warassist.store import Journal


@dataclass
class Server:
    process: subprocess.Popen
    gm: str
    public: str

    @property
    def port(self):
        return urlsplit(self.gm).port

    def link(self, player, file):
        """Return a player's link to a campaign's file, without the cost of a GM's page to read it from."""
        with closing(OpenCampaign(Journal.open(file))) as campaign:
            holder = Holder(player, file.name, fingerprint(campaign))
        folder = file.parent.resolve()
        return keyed(self.public, Keyring(folder / "keys", folder).key(holder))

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


def start(folder, *words, port=0):
    command = [sys.executable, "-m", "warassist", *words, "--port", str(port), "--no-browser"]
    variables = {**os.environ, "WARASSIST_KEYS": str(folder / "keys")}
    process = subprocess.Popen(command, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True)
    links = (line.split()[1] for line in process.stdout if line.startswith(("GM: ", "Public: ")))
    return Server(process, next(links), next(links))
