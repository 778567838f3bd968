"""A campaign is moved in from paper by dragging over its map, in Chromium."""

from playwright.sync_api import expect

from tests.browser.pages import answered, map_is_fitted, map_position, place_centre, press
from warassist.campaign import OpenCampaign
from warassist.store import Journal


def drag(page, rules, *places):
    first, *rest = (place_centre(page, place, rules) for place in places)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def test_owners_are_painted_by_dragging_and_outlast_a_reload(serve, visit, tmp_path):
    page = visit(serve("serve").gm)
    press(page, "Start Ladder")
    press(page, "Already under way")
    map_is_fitted(page)
    answered(page)
    before = map_position(page)
    drag(page, "ladder", "B2", "B5")
    press(page.locator(".wa-brushes"), "Blue")
    answered(page)
    drag(page, "ladder", "C2", "C4")
    expect(page.locator(".wa-painter")).to_contain_text("Owner: Blue, at C2, C3, C4.")
    assert map_position(page) == before
    page.get_by_label("Opened on").fill("2027-07-01")
    page.get_by_label("Date now").press_sequentially("3 August 2027")
    expect(page.locator(".wa-check")).to_contain_text("Play will resume at 3 August 2027.")

    page.reload()
    expect(page.get_by_label("Date now")).to_have_value("3 August 2027")
    press(page, "Create the campaign")
    expect(page.locator(".wa-nav")).to_be_visible()
    war = OpenCampaign(Journal.open(next(tmp_path.glob("*.warassist")))).state
    assert (war.holdings("Red"), war.holdings("Blue")) == (["B2", "B3", "B4", "B5"], ["C2", "C3", "C4"])
