"""Whole journeys in Chromium, against the real server."""

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, map_is_fitted, open_each_tab, press, tap


def too_small(page):
    """For a thumb."""
    targets = page.locator(".wa :is(button:not(.wa-anchor), a, summary, input, select, textarea)").filter(visible=True)
    return targets.evaluate_all(
        "all => all.filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44).map(each => each.outerHTML)"
    )


def roll_for_each(page, purpose, faces):
    for player, face in faces.items():
        expect(page.locator(".wa-waiting").first).to_contain_text(f"1D6 for {player}'s {purpose}")
        press(page, str(face))


def test_a_gm_creates_a_campaign_plays_a_round_and_finds_it_there_after_a_restart(serve, visit, tmp_path):
    server = serve("serve")
    page = visit(server.gm)
    press(page, "Start Culdor")
    press(page, "Armies")
    for left in (3, 2):
        press(page, "Remove", nth=left)
        expect(page.get_by_label("Faction")).to_have_count(left)
    page.get_by_label("Faction").first.fill("Chaos")
    press(page, "Create the campaign")
    map_is_fitted(page)
    for button in ("GM", "Red: tool dice", "Blue: tool dice", "Turn", "Roll for order"):
        press(page, button)
    roll_for_each(page, "pick order", {"Red": 6, "Blue": 1})
    for player, hq in {"Red": "D12", "Blue": "I14"}.items():
        awaits(page, f"{player}: pick a hex for the HQ")
        tap(page, hq)
        press(page, "Found the HQ")
        press(page, "Keep this ring")

    press(page, "Roll initiative")
    roll_for_each(page, "initiative", {"Red": 5, "Blue": 2})
    awaits(page, "Red: expansion move 1 of 2")
    tap(page, "P9")
    expect(page.locator(".wa-dock")).to_contain_text("P9 does not touch any hex of Red's")
    tap(page, "F12")
    expect(page.locator(".wa-dock")).to_contain_text("Then the dice decide")
    tap(page, "F12")
    awaits(page, "1D6 for the Base Expansion at F12")
    press(page, "2")
    awaits(page, "Red: expansion move 2 of 2")
    press(page, "Pass")
    awaits(page, "Red: raid any hex")
    tap(page, "J14")
    press(page, "Raid")

    briefing = page.locator(".wa-briefing")
    expect(briefing).to_contain_text("Battle for J14 (Armory)")
    expect(briefing).to_contain_text("Airstrip at F12 is 4 hexes away; range is 3.")
    press(page, "Record the result")
    press(page, "Red")
    expect(page.locator(".wa-side")).to_contain_text("Blue loses Lords of War")
    press(page, "Record the result", nth=1)
    for prompt in ("Blue: expansion move 1 of 2", "Blue: raid any hex"):
        awaits(page, prompt)
        press(page, "Pass")
    press(page, "End the round")
    awaits(page, "roll initiative for round 2")

    server.stop()
    expect(page.locator("#lost")).to_be_visible()
    (file,) = tmp_path.glob("*.warassist")
    with warassist.load(file) as campaign:
        assert campaign.standings().select("player", "vp").rows() == [("Red", 7 + 3 + 1), ("Blue", 6)]
    serve("serve", port=server.port)
    expect(page.locator("#lost")).to_have_count(0)
    awaits(page, "Red: +1 won at J14")
    expect(page.locator(".wa-recap")).to_contain_text("Red beats Blue at J14 (Armory).")


def test_the_demo_fits_a_phone_and_the_public_page_follows_the_gm(serve, visit):
    server = serve("demo")
    public, phone = visit(server.public), visit(server.gm, phone=True)
    map_is_fitted(phone)
    awaits(public, "expansion move 1")
    expect(public.get_by_role("button", name="Pass")).to_have_count(0)
    press(phone, "Pass")
    awaits(public, "raid any hex")

    tabs = {"Armies": "Codices", "Initiative": "Goes first", "Bombardment": "Targets"}
    for tab, words in tabs.items():
        press(phone, tab)
        expect(phone.locator(".wa-side")).to_contain_text(words)
    phone.get_by_label("Targets").first.fill("4")
    expect(phone.locator(".wa-side")).to_contain_text("7average wounds")
    press(phone, "Roll")
    expect(public.locator(".wa-log")).to_contain_text("Naval Bombardment")
    press(phone, "Share")
    expect(phone.locator(".wa-share")).to_contain_text("Phones cannot reach this computer yet")
    for tab in open_each_tab(phone):
        assert (tab, phone.evaluate("document.documentElement.scrollWidth"), too_small(phone)) == (tab, 390, [])
