import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 60_000


@pytest.fixture(scope="module")
def browser():
    found = filter(
        None, map(shutil.which, [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"])
    )
    if not (path := next(found, None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium on PATH; install it, or set CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a page with no internet. The test fails if the page so much as asks for it, or throws."""
    problems = []

    def refuse(route):
        problems.append(route.request.url)
        route.abort()

    with ExitStack() as contexts:

        def visit(url, *, phone=False):
            context = contexts.enter_context(browser.new_context(**(PHONE if phone else DESKTOP)))
            context.set_default_timeout(PATIENCE_MS)
            context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", refuse)
            page = context.new_page()
            page.on("pageerror", problems.append)
            page.goto(url)
            return page

        yield visit
    assert problems == []


@dataclass
class Server:
    process: subprocess.Popen
    gm: str
    public: str

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


@pytest.fixture
def serve(tmp_path):
    servers = []

    def serve(*words):
        command = [sys.executable, "-m", "warassist", *words, "--port", "0", "--no-browser"]
        process = subprocess.Popen(
            command,
            cwd=tmp_path,
            env={**os.environ, "WARASSIST_KEYS": str(tmp_path / "keys")},
            stdout=subprocess.PIPE,
            text=True,
        )
        links = (line.split()[1] for line in process.stdout if line.startswith(("GM: ", "Public: ")))
        servers.append(Server(process, next(links), next(links)))
        return servers[-1]

    yield serve
    for server in servers:
        if server.process.poll() is None:
            server.stop()
