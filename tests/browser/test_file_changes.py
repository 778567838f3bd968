"""A sync tool replaces, and then renames, the file of a campaign that is being served."""

from playwright.sync_api import expect

from tests.browser.pages import press
from tests.campaigns import a_campaign, in_round_one
from tests.store.test_replacing import award, copy_of, rename_over
from warassist.campaign import OpenCampaign
from warassist.store import Journal


def test_the_gm_is_told_that_the_file_was_replaced_and_follows_it_to_a_new_name(serve, visit, tmp_path):
    in_round_one(a_campaign()).journal.save_as(path := tmp_path / "war.warassist")
    copy = copy_of(path, "painting")
    award(OpenCampaign(Journal.open(path)), "scenery")
    page = visit(serve("serve", path.name).gm)
    expect(page.locator(".wa-latest")).to_contain_text("scenery")
    rename_over(copy, path)
    expect(page.get_by_text("Another program has replaced war.warassist")).to_be_visible()
    expect(page.locator(".wa-latest")).to_contain_text("painting")
    path.rename(tmp_path / "spring.warassist")
    expect(page.get_by_text("has been renamed to spring.warassist")).to_be_visible()
    press(page, "Open spring")
    expect(page.locator(".wa-latest")).to_contain_text("painting")
