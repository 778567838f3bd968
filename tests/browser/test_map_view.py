"""The map on a phone: its framing, its buttons, its detail, and taps while its box changes."""

import pytest
from playwright.sync_api import expect

from tests.campaigns import a_campaign, in_round_one
from tests.server.running import start
from warassist.board import sample_map
from warassist.render.land_picture import frame

BOARD = sample_map("culdor")
(LEFT, TOP), (RIGHT, _) = frame(BOARD)
HEX_WIDTH = 3**0.5


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("framed")
    in_round_one(a_campaign()).journal.save_as(folder / "war.warassist")
    server = start(folder, "serve", "war.warassist")
    yield server
    server.stop()


def open_map(page):
    page.get_by_role("button", name="Map", exact=True).tap()
    expect(page.get_by_role("group", name=f"Map of {BOARD.name}")).to_be_visible()
    expect(page.get_by_role("button", name="Whole map")).to_be_visible()
    return page


def land(page):
    expect(page.locator(".leaflet-container[aria-busy=false]")).to_be_visible()
    return page.locator(".leaflet-land-pane img").bounding_box()


def scale(page):
    return land(page)["width"] / (RIGHT - LEFT)


def on_screen(page, hex):
    box, (x, y) = land(page), BOARD[hex].centre
    return box["x"] + (x - LEFT) * scale(page), box["y"] + (y - TOP) * scale(page)


def in_view(page, hex):
    (x, y), box = on_screen(page, hex), page.locator(".wa-map").bounding_box()
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def shrink_map(page, height):
    page.evaluate("(height) => { document.querySelector('.wa-map-box').style.flex = `0 0 ${height}px`; }", height)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def test_the_legal_moves_are_framed_and_the_whole_map_is_one_tap_away_and_one_back(server, visit):
    page = open_map(visit(server.gm, phone=True))
    framed = land(page)
    assert scale(page) * HEX_WIDTH >= 44
    assert all(in_view(page, hex) for hex in BOARD if BOARD.distance("D12", hex) == 2)
    for name in "Zoom in", "Zoom out", "Whole map":
        box = page.get_by_role("button", name=name).bounding_box()
        assert min(box["width"], box["height"]) >= 44

    page.get_by_role("button", name="Whole map").tap()
    expect(page.get_by_role("button", name="Zoom back")).to_be_visible()
    assert land(page)["width"] == pytest.approx(390, abs=2)
    page.get_by_role("button", name="Zoom back").tap()
    assert land(page) == pytest.approx(framed, abs=2)

    page.touchscreen.tap(*on_screen(page, "D14"))
    expect(page.locator(".wa-place")).to_contain_text("D14")
    shrink_map(page, 150)
    assert in_view(page, "D14")
    assert land(page)["width"] == pytest.approx(framed["width"], abs=1)


def test_a_second_quick_tap_hits_the_same_hex_although_the_sheet_has_grown_over_it(server, visit):
    """The page's clock is held, so that the taps are quick however busy this computer is."""
    page = open_map(visit(server.gm, phone=True))
    spot = on_screen(page, "D14")
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    page.touchscreen.tap(*spot)
    expect(page.locator(".wa-place")).to_contain_text("D14")
    shrink_map(page, 100)
    page.touchscreen.tap(*spot)
    expect(page.locator(".wa-dock")).to_contain_text("expansion move 2")
