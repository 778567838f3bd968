"""The service file and the Caddyfile in deploy/, run on loopback."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.pages import awaits, link_for, press
from tests.browser.test_proxy import a_free_port
from tests.campaigns import a_campaign, in_round_one

DEPLOY = Path(__file__).parents[2] / "deploy"
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1_000
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Box:
    """A small Linux box in a folder. Only paths, ports and the certificate differ from the recipe's."""

    def __init__(self, root, running):
        self.root, self._running = root, running
        self.address, self._behind = f"127.0.0.1:{a_free_port()}", str(a_free_port())
        for folder in "var/lib/warassist/campaigns", "srv/warassist", "tmp":
            (root / folder).mkdir(parents=True)

    def start_caddy(self):
        subprocess.run(f"{CERTIFY} -keyout key -out cert".split(), cwd=self.root, check=True, capture_output=True)
        site = self._ours("Caddyfile").replace("admin off", "admin off\nauto_https off\nocsp_stapling off")
        site = site.replace(f"{self.address} {{", f"https://{self.address} {{\nbind 127.0.0.1\ntls cert key")
        (self.root / "Caddyfile").write_text(site)
        adapted = subprocess.run(["caddy", "adapt"], cwd=self.root, check=True, capture_output=True)
        config = json.loads(adapted.stdout)
        (server,) = config["apps"]["http"]["servers"].values()
        assert (config["admin"], server["listen"]) == ({"disabled": True}, [self.address])
        assert server["automatic_https"] == {"disable": True}
        homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.root))
        caddy = self._run(["caddy", "run"], self.root, homes)
        next(line for line in caddy.stdout if "serving initial configuration" in line)
        assert {each.laddr.ip for each in psutil.Process(caddy.pid).net_connections()} == {"127.0.0.1"}

    def start_service(self):
        """Do what systemd does with the unit, and return the process and the GM's link."""
        unit = dict(re.findall(r"^(\w+)=(.*)", self._ours("warassist.service"), re.M))
        command = [sys.executable, "-m", "warassist", *shlex.split(unit["ExecStart"])[1:]]
        variables = dict([unit["Environment"].split("=", 1)], TMPDIR=str(self.root / "tmp"))
        service = self._run(command, unit["WorkingDirectory"], variables)
        key = next(line for line in service.stdout if line.startswith("GM: ")).strip().split("#")[1]
        return service, f"https://{self.address}/#{key}"

    def _ours(self, name):
        text = (DEPLOY / name).read_text(encoding="utf-8").replace("8866", self._behind)
        return re.sub("/(var/lib|srv)/", rf"{self.root}/\1/", text.replace("war.example.org", self.address))

    def _run(self, command, folder, variables):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = self._running.enter_context(
            subprocess.Popen(command, cwd=folder, env=os.environ | variables, **output)
        )
        self._running.callback(process.terminate)
        return process


@pytest.fixture
def box(tmp_path_factory):
    if not (shutil.which("caddy") and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs Caddy and openssl.")
    with ExitStack() as running:
        yield Box(tmp_path_factory.mktemp("box"), running)


def test_links_the_open_campaign_and_publishing_outlast_a_temp_cleaner_and_a_reboot(box, visit):
    in_round_one(a_campaign()).journal.save_as(box.root / "var/lib/warassist/campaigns/war.warassist")
    box.start_caddy()
    service, gm_link = box.start_service()
    wait_until(psutil.Process(service.pid).children)
    # The worst moment for a cleaner is while a kernel is starting.
    for folder in (box.root / "tmp").iterdir():
        shutil.rmtree(folder, ignore_errors=True)
    gm = visit(gm_link, ignore_https_errors=True)
    gm.locator('.wa-tap[value="war.warassist"]').click()
    red_link = link_for(gm, "Red")
    gm.reload()
    press(gm, "Publish")
    gm.get_by_label("Folder").fill(str(pages := box.root / "srv/warassist/pages"))
    gm.get_by_role("button", name="On", exact=True).click()
    expect(gm.get_by_text("Brought up to date")).to_be_visible()

    # Once its kernels have started, the server has nothing in the temp folder for a cleaner to take.
    wait_until(lambda: not any((box.root / "tmp").iterdir()))
    gm.close()
    service.terminate()
    assert service.wait() == 0

    service, link_again = box.start_service()
    assert link_again == gm_link
    public = visit(f"https://{box.address}/", phone=True, ignore_https_errors=True)
    awaits(public, "expansion move 1")
    public.goto("about:blank")
    public.goto(red_link)
    press(public, "Pass")
    wait_until(lambda: "Raid any hex" in (pages / "index.html").read_text(encoding="utf-8"))
    public.goto(f"https://{box.address}/pages")
    public.get_by_role("link", name="Red").first.click()
    expect(public.get_by_text("Raid any hex")).to_be_visible()
