"""The map on a phone: its framing, its buttons, and taps while its box changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    answered,
    awaits,
    button,
    can_be_tapped,
    go,
    map_is_fitted,
    map_is_still,
    map_position,
    place_box,
    place_centre,
    press,
    tap,
)
from tests.campaigns import a_campaign, in_round_one
from tests.server.running import start
from warassist.board import sample_map

BOARD = sample_map("culdor")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("framed")
    in_round_one(a_campaign()).journal.save_as(folder / "war.warassist")
    server = start(folder, "serve", "war.warassist")
    yield server
    server.stop()


def open_map(page):
    go(page, "Map")
    expect(page.get_by_role("group", name=f"Map of {BOARD.name}")).to_be_visible()
    expect(button(page, "Whole map")).to_be_visible()
    answered(page)
    return page


def position(page):
    map_is_still(page)
    return map_position(page)


def shrink_map(page, height):
    page.evaluate("(height) => { document.querySelector('.wa-map-box').style.flex = `0 0 ${height}px`; }", height)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def test_the_legal_moves_are_framed_and_the_whole_map_is_one_tap_away_and_one_back(server, visit):
    page = open_map(visit(server.gm, phone=True))
    framed = position(page)
    (_, top), (_, bottom) = place_box(page, "D12")
    assert bottom - top >= 44
    assert all(can_be_tapped(page, hex) for hex in BOARD if BOARD.distance("D12", hex) == 2)
    for name in "Zoom in", "Zoom out", "Whole map":
        box = button(page, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44

    press(page, "Whole map")
    map_is_fitted(page)
    press(page, "Zoom back")
    assert position(page) == pytest.approx(framed, abs=2)

    tap(page, "E14")
    shrink_map(page, 150)
    assert position(page)[2] == pytest.approx(framed[2], abs=1)
    assert can_be_tapped(page, "E14")


def test_a_second_quick_tap_hits_the_same_hex_although_the_sheet_has_grown_over_it(server, visit):
    """The page's clock is held, so that the taps are quick however busy this computer is."""
    page = open_map(visit(server.gm, phone=True))
    before, spot = position(page), place_centre(page, "E14")
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.touchscreen.tap(*spot)
    expect(page.locator(".wa-place")).to_contain_text("E14")
    shrink_map(page, 100)
    assert (map_position(page), can_be_tapped(page, "E14")) == (before, False)
    page.touchscreen.tap(*spot)
    awaits(page, "expansion move 2")


def test_the_mouse_wheel_zooms_a_laptops_map(server, visit):
    map_is_fitted(page := visit(server.gm))
    whole = position(page)
    page.mouse.move(*place_centre(page, "E14"))
    page.mouse.wheel(0, -200)
    expect(button(page, "Whole map")).to_be_visible()
    page.wait_for_function(
        "(width) => document.querySelector('.leaflet-land-pane img').getBoundingClientRect().width > 1.2 * width",
        arg=whole[2],
    )
