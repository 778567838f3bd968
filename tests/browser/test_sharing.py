"""Players on their own phones, in Chromium."""

from contextlib import closing

import psutil
from playwright.sync_api import expect

import warassist
from tests.browser.pages import (
    answered,
    awaits,
    button,
    go,
    link_for,
    map_is_fitted,
    map_is_still,
    map_position,
    open_each_destination,
    press,
    tap,
)
from tests.browser.wires import Recording, Wifi
from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, deployed
from warassist.server.pool import SPARES

SHARED = "--share", "--address", "127.0.0.1"


def key_in(link):
    return link.partition("#key=")[2]


def test_no_secret_and_no_key_reaches_another_seat_and_a_revoked_page_is_cut_off(serve, visit, tmp_path):
    campaign = deployed(an_advanced_campaign())
    campaign.journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist", *SHARED)
    gm = visit(server.gm)
    links = {"Red": link_for(gm, "Red"), "Blue": link_for(gm, "Blue"), "public": server.public}
    heard = {seat: Recording() for seat in links}
    red, blue, public = (visit(link, phone=seat == "Red", watch=heard[seat]) for seat, link in links.items())

    awaits(red, "Your move")
    expect(blue.locator(".wa-todo")).to_contain_text("Nothing is waiting for you")
    press(red, "Spy")
    expect(button(red.locator(".wa-dock .wa-confirm"), "Spy")).to_be_visible()
    tap(red, "Dry Reach", "advanced")
    red.locator(".wa-dock .wa-confirm .wa-primary").click()
    expect(red.locator(".wa-reports")).to_contain_text("Spy will spy on Dry Reach")
    expect(go(red, "More", "Armies")).to_contain_text("Reeve")
    for page in blue, public:
        assert {"Forces", "Rules", "Publish", "History"} <= set(open_each_destination(page))
    press(go(red, "Now"), "No attack")
    awaits(blue, "Your move")
    awaits(public, "Waiting for BBlue")

    received = {seat: recording.text() for seat, recording in heard.items()}
    secrets = {"Red": ["Sunscar. 1 × Reeve", "Spy will spy on Dry Reach"], "Blue": ["Dry Reach. 1 × Margrave"]}
    keys = [key_in(link) for link in (server.gm, links["Red"], links["Blue"])]
    for seat, text in received.items():
        for owner, words in secrets.items():
            assert [each in text for each in words] == [seat == owner] * len(words), (seat, owner)
        assert not [key for key in keys if key in text or key in " ".join(heard[seat].addresses)]
    assert not [key for key in keys if key.encode() in (tmp_path / "war.warassist").read_bytes()]

    link_for(gm, "Red")
    press(gm, "Revoke…")
    press(gm, "Revoke the link")
    expect(red.locator("#notice")).to_contain_text("This link is not valid")
    assert "Reeve" not in red.content()
    red.reload()
    expect(red.locator("#notice")).to_contain_text("This link is not valid")
    go(blue, "Play")
    press(blue, "No attack")
    awaits(public, "non-combat moves")


def test_a_half_filled_report_outlasts_other_steps_and_a_break_in_the_wifi(serve, visit, tmp_path):
    at_battle(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist", *SHARED)
    red_link, blue_link = (server.link(seat, tmp_path / "war.warassist") for seat in ("Red", "Blue"))
    blue = visit(blue_link)
    with closing(Wifi(server.port)) as wifi, warassist.load(tmp_path / "war.warassist") as campaign:
        red = visit(red_link.replace(str(server.port), str(wifi.port), 1), phone=True)
        go(red, "More", "Log")
        position = pinch_and_drag(red)
        battle, log = go(red, "Battle"), red.locator(".wa-log")
        press(battle, "Record the result")
        press(battle, "Red")
        expect(battle).to_contain_text("Red beats Blue")
        answered(red)

        wifi.drop()
        campaign.do("Blue", "declare I13 Goffs")
        press(red, "Blue")
        expect(red.locator("#lost")).to_be_visible()
        wifi.restore()
        expect(log).to_contain_text("Blue seals a declaration")
        expect(battle).to_contain_text("Red loses to Blue")
        expect(red.locator("#lost")).to_have_count(0)
        go(red, "Map")
        map_is_still(red)
        assert map_position(red) == position

        press(go(red, "Battle").locator(".wa-confirm"), "Record the result")
        awaits(blue, "accept or dispute Red's report")
        press(blue, "Dispute")
        expect(blue.get_by_label("What is wrong with it?")).to_be_visible()
        press(blue, "Dispute", nth=1)
        expect(log).to_contain_text("is disputed")

        press(red, "Record the result")
        expect(red.get_by_role("button", name="Record the result")).to_have_count(2)
        campaign.do("gm", "result I13 attacker")
        expect(red.locator(".wa-toast")).to_contain_text("The campaign has moved on since that was asked.")


def pinch_and_drag(page):
    """Returns where that leaves the map."""
    go(page, "Map")
    answered(page)
    map_is_still(page)
    box, fingers = page.locator(".wa-map").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def gesture(*moments):
        for number, offsets in enumerate([*moments, *moments[-1:] * 4, []]):
            kind = "touchEnd" if not offsets else "touchMove" if number else "touchStart"
            points = [{"x": x + offset, "y": y, "id": finger} for finger, offset in enumerate(offsets)]
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            page.evaluate("new Promise(requestAnimationFrame)")
        expect(page.locator(".leaflet-zoom-anim, .leaflet-pan-anim")).to_have_count(0)
        return map_position(page)

    press(page, "Whole map")
    map_is_fitted(page)
    fitted = map_position(page)
    pinched = gesture(*([-spread, spread] for spread in range(30, 91, 15)))
    assert pinched[2] > 2 * fitted[2]
    dragged = gesture(*([offset] for offset in range(0, 61, 15)))
    assert (dragged[0] > pinched[0] + 30, dragged[2]) == (True, pinched[2])
    # The kernel takes messages in order, so by the time that it has answered this it would have answered a tap.
    go(page, "Now")
    expect(page.locator(".wa-place")).to_have_count(0)
    go(page, "Map")
    page.locator(".wa-map").tap()
    expect(page.locator(".wa-place")).to_be_visible()
    map_is_still(page)
    return map_position(page)


def test_a_newcomer_waits_for_a_place_and_a_closed_tab_frees_its_kernel(serve, visit, tmp_path):
    at_battle(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist", "--viewers", "1")
    tv = visit(f"{server.public}#display", color_scheme="dark")
    map_is_fitted(tv)
    awaits(tv, "I13: Red v Blue")
    newcomer = visit(server.public, color_scheme="light")
    expect(newcomer.locator("#notice")).to_contain_text("Sorry, the table is full")
    gm = visit(server.gm)
    awaits(gm, "I13: Red v Blue")

    tv.close()
    awaits(newcomer, "I13: Red v Blue")
    expect(newcomer.locator(".wa-page")).to_have_css("color-scheme", "light")
    press(newcomer, "Light or dark")
    expect(newcomer.locator(".wa-page")).to_have_css("color-scheme", "dark")

    process = psutil.Process(server.process.pid)
    open_pages = sorted(process.children(), key=lambda kernel: kernel.create_time())[:2]
    for page in newcomer, gm:
        page.context.close()
    assert psutil.wait_procs(open_pages, timeout=60)[1] == []
    assert len(process.children()) <= SPARES
