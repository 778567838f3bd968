import re

from playwright.sync_api import expect

from tests.browser.pages import go, press
from tests.hostile import TITLE, hostile_campaign
from tests.reports.reading import made


def test_a_gm_copies_the_bulletin_and_saves_a_replay_that_needs_no_server(serve, visit, tmp_path):
    campaign = hostile_campaign("culdor")
    campaign.journal.save_as(tmp_path / "war.warassist")
    server = serve("serve", "war.warassist")
    page = visit(server.gm)
    page.context.grant_permissions(["clipboard-read"])
    go(page, "Publish")
    press(page, "Bulletin for email")
    press(page, "Copy")
    assert page.evaluate("navigator.clipboard.readText()") == made(campaign, "bulletin.txt").decode()
    expect(page.locator(".wa-heading")).to_contain_text(TITLE)
    with page.expect_download() as download:
        press(page, "Replay page")
    download.value.save_as(tmp_path / "replay.html")
    page.context.close()
    server.stop()

    page = visit("about:blank")
    page.context.unroute_all()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "replay.html").as_uri())
    expect(page.locator("#slider")).to_be_visible()
    held, at_the_end = page.locator("[data-slot^='ground/'] > *"), page.locator(".stage > svg").inner_html()
    page.locator("#slider").fill("0")
    expect(held).to_have_count(0)
    press(page, "Round »")
    expect(page.locator("[data-slot=headline]")).to_contain_text("Set-up")
    expect(page.locator("[data-slot=standings]")).to_contain_text("<b>x</b>")
    assert held.count() >= 4
    page.locator("#slider").press("End")
    assert page.locator(".stage > svg").inner_html() == at_the_end
    assert [url for url in requests if not url.startswith("blob:")] == [page.url]


def test_each_briefing_prints_on_one_page_of_a4_or_letter(visit):
    campaign, page = hostile_campaign("culdor"), visit("about:blank")
    page.set_content(made(campaign, "briefings.html", "gm").decode())
    for paper in "A4", "Letter":
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == len(campaign.view().briefings)
