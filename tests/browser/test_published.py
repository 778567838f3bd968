"""Published pages, opened from a folder on a phone."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.conftest import PHONE
from tests.campaigns import a_campaign, at_battle
from tests.reports.publishing.sites import published


def test_the_pages_link_up_from_a_disk_follow_the_theme_and_ask_for_nothing(browser, tmp_path):
    published(at_battle(a_campaign()), tmp_path)
    with browser.new_context(**PHONE, color_scheme="light", offline=True) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto((tmp_path / "index.html").as_uri())
        expect(page.locator("body")).to_have_css("color-scheme", "light")
        page.get_by_text("Zoom in").tap()
        assert page.get_by_role("img", name="The map").bounding_box()["width"] > 600
        assert faults(page) == []
        for link, heading in ("Red v B Blue", "Battle for I13"), ("Blue Defender", "Blue"), ("Rules", "Culdor rules"):
            page.get_by_role("link", name=link).tap()
            expect(page.locator("h1")).to_contain_text(heading)
            assert faults(page) == []
        page.get_by_role("link", name="Replay").tap()
        expect(page.get_by_role("slider")).to_be_visible()
    assert [url for url in asked if not (url.startswith(tmp_path.as_uri()) and url.endswith(".html"))] == []
