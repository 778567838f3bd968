"""Whole journeys in Chromium, against the real server."""

from playwright.sync_api import expect

import warassist
from tests.browser.pages import answered, awaits, button, go, map_is_fitted, press, tap


def roll_for_each(page, purpose, faces):
    """Enter each player's die with a double tap, which must not answer for the next player too."""
    for player, face in faces.items():
        expect(page.locator(".wa-waiting").first).to_contain_text(f"1D6 for {player}'s {purpose}")
        button(page, str(face)).first.dblclick(delay=60)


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
    go(page, "Tools", "Real dice")
    for label in "Red: tool dice", "Blue: tool dice":
        press(page, label)
    go(page, "Play")
    press(page, "Roll for order")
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
    expect(page.locator(".wa-right")).to_contain_text("Blue loses Lords of War")
    press(page.locator(".wa-confirm"), "Record the result")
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
    press(page, "Whole log")
    expect(page.locator(".wa-log")).to_contain_text("Red beats Blue at J14 (Armory).")


def test_a_gm_plays_from_a_phone_and_the_public_page_follows(serve, visit):
    server = serve("demo")
    public, phone = visit(server.public), visit(server.gm, phone=True)
    awaits(public, "expansion move 1")
    expect(button(public, "Pass")).to_have_count(0)
    press(phone, "Pass")
    awaits(public, "raid any hex")

    expect(go(phone, "More", "Armies")).to_contain_text("Codices")
    expect(go(phone, "Tools", "Initiative")).to_contain_text("Goes first")
    panel = go(phone, "Tools", "Bombardment and nuke")
    for label in "Add units", "4", "Add units", "4", "Naval", "Odds":
        press(panel, label)
        answered(phone)
    # Half of the four are hit, for 3.5 wounds each.
    expect(panel).to_contain_text("can expect to lose 7 wounds")
    press(panel, "Roll")
    expect(public.locator(".wa-latest")).to_contain_text("Naval Bombardment")
    press(panel, "Done")
    press(go(phone, "More"), "Share")
    expect(phone.locator(".wa-share")).to_contain_text("Phones cannot reach this computer yet")
