"""A story and a camera's photo go from a phone to another open page, in Chromium."""

import random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.pages import go, press
from tests.campaigns import a_campaign, at_battle


def test_a_story_outlasts_a_reload_and_is_posted_with_a_12_megapixel_photo(serve, visit, tmp_path):
    at_battle(a_campaign()).journal.save_as(file := tmp_path / "war.warassist")
    Image.frombytes("L", (4032, 3024), random.Random(0).randbytes(4032 * 3024)).save(photo := tmp_path / "IMG.jpg")
    assert photo.stat().st_size > 6_000_000
    server = serve("serve", "war.warassist", "--share", "--address", "127.0.0.1")
    phone, laptop = visit(server.link("Red", file), phone=True), visit(server.gm)
    go(laptop, "Stories").get_by_role("button", name="I13: Red v Blue").click()

    press(go(phone, "Battle"), "Stories and photos")
    phone.get_by_label("Your story").press_sequentially("At dawn")
    phone.reload()
    press(go(phone, "Battle"), "Stories and photos")
    expect(phone.get_by_label("Your story")).to_have_value("At dawn")
    with phone.expect_file_chooser() as chooser:
        phone.locator(".wa-some-photos").click()
    chooser.value.set_files(photo)
    expect(phone.locator(".wa-chosen-photos img")).to_be_visible()
    press(phone, "Post")

    expect(laptop.locator(".wa-story")).to_contain_text("At dawn")
    expect(laptop.locator(".wa-story img")).to_be_visible()
    expect(phone.get_by_label("Your story")).to_have_value("")
    phone.wait_for_function("!JSON.stringify(localStorage).includes('At dawn')")
