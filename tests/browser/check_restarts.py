"""Five open pages come back from each of twenty restarts. It takes minutes, so plain `pytest` does not collect it.

Five pages and their kernels starting at once keep two cores busy. Run it beside other work for a harder test.
"""

import os

import psutil
from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, link_for, press
from tests.campaigns import a_campaign, in_round_one

RESTARTS = int(os.environ.get("RESTARTS", 20))
PATIENCE_MS = 300_000


def kill(server):
    """As a flat battery would, with no goodbye to the pages."""
    kernels = psutil.Process(server.process.pid).children()
    server.process.kill()
    server.process.communicate()
    for kernel in kernels:
        if kernel.is_running():
            kernel.kill()


def test_five_pages_come_back_by_themselves_from_twenty_restarts(serve, visit, tmp_path):
    expect.set_options(timeout=PATIENCE_MS)
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist")

    def open_page(url, phone=False):
        return visit(url, phone=phone, watch=lambda page: page.set_default_timeout(PATIENCE_MS))

    gm = open_page(server.gm)
    red, blue = (open_page(link_for(gm, seat), phone=True) for seat in ("Red", "Blue"))
    pages = [gm, red, blue, open_page(server.public), open_page(f"{server.public}#display")]
    loads, errors = [], []
    for page in pages:
        awaits(page, "expansion move 1")
        page.on("load", loads.append)
        page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)

    for restart in range(1, RESTARTS + 1):
        for page in pages:
            page.evaluate("document.body.id = 'stale'")
        kill(server) if restart % 2 else server.stop()
        server = serve("serve", "war.warassist", port=server.port)
        for page in pages:
            expect(page.locator("body:not(#stale) .wa-prompts")).to_contain_text("expansion move 1")
            expect(page.locator("#notice, #lost, #warning")).to_have_count(0)
        press(red, "Pass")
        for page in pages:
            awaits(page, "raid any hex")
        with warassist.load(tmp_path / "war.warassist") as campaign:
            campaign.undo()
        for page in pages:
            awaits(page, "expansion move 1")
        # A page that stuck would come back all the same, after its deadline for drawing, so look for the cause too.
        assert not [error for error in errors if "model not found" in error]
        print(f"Restart {restart}: {len(loads)} loads so far, load average {psutil.getloadavg()[0]:.1f}", flush=True)
