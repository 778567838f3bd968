"""Contract tests for server/patches/bundles.py, and for the MathJax that does nothing."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.campaigns import a_campaign, in_round_one


def test_a_page_with_a_map_fetches_no_chunk_by_itself_and_sets_no_name_as_mathematics(serve, visit, tmp_path):
    in_round_one(a_campaign(["Red", "$x$"])).journal.save_as(tmp_path / "war.warassist")
    asked = []
    page = visit(serve("serve", "war.warassist").public, watch=lambda page: page.on("request", asked.append))
    expect(page.locator(".leaflet-land-pane img").first).to_be_visible()
    expect(page.locator(".wa-ranks")).to_contain_text("$x$")
    scripts = [urlsplit(each.url).path.rpartition("/")[2] for each in asked if each.url.startswith("http")]
    names = sorted(name.partition(".")[0] for name in scripts if name.endswith(".js"))
    assert names == ["map", "remoteEntry", "remoteEntry", "remoteEntry", "voila", "voila", "widgets"]
