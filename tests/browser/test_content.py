"""A GM brings their own missions by spreadsheet, and carries them into the next campaign."""

from playwright.sync_api import expect

from tests.browser.pages import go, press
from tests.campaigns import a_campaign, at_battle
from warassist.campaign.carry_over import CarryOver


def test_a_list_is_downloaded_changed_uploaded_and_carried_over(serve, visit, tmp_path):
    at_battle(a_campaign()).journal.save_as(tmp_path / "spring.warassist")
    page = visit(serve("serve", "spring.warassist").gm)
    press(go(page, "Manage", "Lists"), "Missions")
    expect(page.get_by_text("Hold the centre")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download CSV")
    ours = tmp_path / "ours.csv"
    ours.write_bytes(download.value.path().read_bytes() + b"Ambush,At dawn.\r\n")
    with page.expect_file_chooser() as chooser:
        page.locator(".widget-upload").filter(visible=True).click()
    chooser.value.set_files(ours)
    expect(page.get_by_text("ours.csv has 5 rows, 1 new or changed.")).to_be_visible()
    press(page, "Replace the list")
    press(go(page, "Play"), "Size and mission")
    page.get_by_label("From the list").select_option(label="Ambush")
    expect(page.get_by_text("Terms at I13: 2000 points, Ambush.").first).to_be_visible()
    for button in "Start page", "Start Culdor", "Follow on from an earlier campaign", "Test":
        press(page, button)
    expect(page.get_by_text("the players, house rules and missions")).to_be_visible()
    press(page, "Create the campaign")
    expect(page.locator(".wa-prompts")).to_contain_text("order of HQ picks")
    assert CarryOver.read(tmp_path / "our-culdor-campaign.warassist").lists["missions"][-1]["name"] == "Ambush"
