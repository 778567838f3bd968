"""From a club's own picture to its first turn, in Chromium."""

from playwright.sync_api import expect

from tests.board.builders import a_picture
from tests.browser.pages import map_is_fitted, press
from warassist.campaign import OpenCampaign
from warassist.store import Journal

TOWNS = {"Harrow": (0.2, 0.25), "Kessin": (0.7, 0.2), "Varrow": (0.25, 0.75), "Saltgate": (0.8, 0.7)}


def tap_picture(page, across, down):
    box = page.locator(".wa-editor .leaflet-land-pane img").bounding_box()
    page.mouse.click(box["x"] + across * box["width"], box["y"] + down * box["height"])


def picture_is_fitted(page):
    page.wait_for_function("""() => {
        const picture = document.querySelector(".leaflet-land-pane img"), map = document.querySelector(".wa-map");
        if (!picture || map.querySelector(".leaflet-zoom-anim, .leaflet-pan-anim")) return false;
        return picture.getBoundingClientRect().width > 0.9 * map.getBoundingClientRect().width;
    }""")


def test_a_gm_uploads_a_picture_builds_a_map_on_it_and_starts_a_campaign(serve, visit, tmp_path):
    page = visit(serve("serve").gm)
    press(page, "Start Advanced")
    press(page, "Map")
    press(page, "Upload")
    with page.expect_file_chooser() as chooser:
        page.locator(".wa-any-map").click()
    chooser.value.set_files({"name": "ours.png", "mimeType": "image/png", "buffer": a_picture((900, 500))})
    picture_is_fitted(page)
    for number, (name, point) in enumerate(TOWNS.items(), start=1):
        tap_picture(page, *point)
        expect(page.get_by_label(f"Name of Territory {number}")).to_be_focused()
        page.keyboard.type(name)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name of Saltgate")).to_be_visible()

    page.reload()
    expect(page.locator(".wa-status")).to_contain_text("4 territories, 5 borders")
    expect(page.locator(".wa-findings")).to_contain_text("Nothing is wrong")
    press(page, "Use this map")
    expect(page.locator(".wa-map-choice").filter(visible=True)).to_contain_text("4 territories, 5 borders")
    press(page, "Create the campaign")
    map_is_fitted(page)

    board = OpenCampaign(Journal.open(next(tmp_path.glob("*.warassist")))).board
    assert list(board) == list(TOWNS)
    assert board.neighbours("Harrow") == ("Kessin", "Varrow")
    land = page.locator(".leaflet-land-pane img").get_attribute("src")
    assert board.underlay.url in land
