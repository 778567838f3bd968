"""A page comes back by itself, and says what it lost. check_restarts.py is the long version."""

from contextlib import closing

import psutil
from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, press
from tests.browser.wires import Wifi
from tests.campaigns import a_campaign, in_round_one


def test_a_tap_that_the_server_took_but_never_saved_is_reported_and_one_that_counted_is_not(serve, visit, tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist")
    gm = visit(server.gm)
    awaits(gm, "expansion move 1")
    kernels = psutil.Process(server.process.pid).children()
    for kernel in kernels:
        kernel.suspend()
    press(gm, "Pass")
    for kernel in kernels:
        kernel.kill()
    expect(gm.locator("#warning")).to_contain_text("Your last tap was lost")
    awaits(gm, "expansion move 1")
    press(gm, "OK")

    press(gm, "Pass")
    awaits(gm, "raid any hex")
    # The kernel looks for others' steps only between messages, so once it shows this one it has answered the tap.
    with warassist.load(tmp_path / "war.warassist") as campaign:
        campaign.undo()
    awaits(gm, "expansion move 1")
    server.stop()
    with gm.expect_event("load"):
        serve("serve", "war.warassist", port=server.port)
    awaits(gm, "expansion move 1")
    expect(gm.locator("#warning")).to_have_count(0)


def test_a_page_whose_scripts_were_cut_off_loads_again(serve, visit, tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist")
    with closing(Wifi(server.port)) as wifi:
        page = visit(
            f"http://127.0.0.1:{wifi.port}/",
            watch=lambda page: page.route("**/voila.js", lambda route: route.abort(), times=1),
        )
        wifi.drop()
        expect(page.locator("#lost")).to_be_visible()
        wifi.restore()
        awaits(page, "expansion move 1")
