import os
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.demos import Demo
from tests.browser.pages import COUNT_TAPS
from tests.server.running import start

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))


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

        def visit(url, *, phone=False, watch=lambda page: None, **options):
            """`watch` is given the page before it loads."""
            context = contexts.enter_context(browser.new_context(**(PHONE if phone else LAPTOP), **options))
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(COUNT_TAPS)
            context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", refuse)
            page = context.new_page()
            page.on("pageerror", problems.append)
            watch(page)
            page.goto(url)
            return page

        yield visit
    assert problems == []


@pytest.fixture
def serve(tmp_path):
    servers = []

    def serve(*words, port=0):
        servers.append(start(tmp_path, *words, port=port))
        return servers[-1]

    yield serve
    for server in servers:
        if server.process.poll() is None:
            server.stop()


@pytest.fixture(scope="module")
def demo(request, tmp_path_factory):
    """The demo that a test names by indirect parametrisation. A module's tests share each demo's server."""
    demo = Demo(tmp_path_factory.mktemp(request.param), request.param)
    yield demo
    demo.server.stop()
