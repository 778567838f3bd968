"""Using a page in Chromium."""

import re

from playwright.sync_api import expect

from warassist.board import sample_map
from warassist.render.land_picture import frame


def press(page, name, nth=0):
    page.get_by_role("button", name=name, exact=True).filter(visible=True).nth(nth).click()


def tap(page, place, rules="culdor"):
    """Click the place where the land is drawn, as a person would."""
    board = sample_map(rules)
    (left, top), (right, bottom) = frame(board)
    x, y = board[place].centre
    page.locator(".wa-map").scroll_into_view_if_needed()
    land = page.locator(".leaflet-land-pane img").bounding_box()
    page.mouse.click(
        land["x"] + land["width"] * (x - left) / (right - left), land["y"] + land["height"] * (y - top) / (bottom - top)
    )
    expect(page.locator(".wa-place")).to_contain_text(re.compile(rf"^{place}\b"))


def map_is_fitted(page):
    page.wait_for_function("""() => {
        const land = document.querySelector(".leaflet-land-pane img"), map = document.querySelector(".wa-map");
        if (!land || map.querySelector(".leaflet-zoom-anim, .leaflet-pan-anim")) return false;
        const [a, b] = [land, map].map((each) => each.getBoundingClientRect());
        return Math.abs(Math.max(a.width / b.width, a.height / b.height) - 1) < 0.03;
    }""")


def link_for(gm, seat):
    """From the GM's Share panel."""
    if not gm.locator(".wa-share").count():
        press(gm, "Share")
    gm.locator(".wa-share").get_by_role("button", name=seat, exact=True).click()
    expect(gm.locator(".wa-invitation h2")).to_contain_text(seat)
    return gm.get_by_label("Link", exact=True).input_value()


def open_each_tab(page):
    tabs = page.locator(".wa-side > .wa-tabs button")
    for number in range(tabs.count()):
        tabs.nth(number).click()
        expect(page.locator(".wa-side > .wa-tab > *").nth(number)).to_be_visible()
        yield tabs.nth(number).inner_text().strip()


def map_position(page):
    """Of the land within the map's box: left, top and width."""
    return page.evaluate("""() => {
        const [land, map] = [".leaflet-land-pane img", ".wa-map"].map((each) => document.querySelector(each));
        const [a, b] = [land, map].map((each) => each.getBoundingClientRect());
        return [a.left - b.left, a.top - b.top, a.width].map(Math.round);
    }""")


def awaits(page, words):
    expect(page.locator(".wa-prompts")).to_contain_text(words)
