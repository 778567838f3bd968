"""One whole turn of Vogen on the laptop of a GM who plays, in Chromium."""

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, map_is_fitted, press, tap
from tests.rules.vogen.builders import COURTS, HQ, PALACE, Table

HOLDINGS = {
    "Red": ["Palace Grounds West", COURTS, "Imperial Senate House", "Spaceport Complex"],
    "Gold": ["Gibbet Hill"],
    "Blue": [PALACE, "Palace Grounds North", "Palace Grounds East"],
    "Green": ["Pleasure District"],
}


def test_a_turn_with_sealed_and_emailed_pins_a_garrison_and_a_drawn_palace(serve, visit, tmp_path):
    table = Table()
    for player, places in HOLDINGS.items():
        for place in places:
            table.give(place, player)
    table.do("gm", "deal Red")
    table.do("gm", "real-dice Blue")
    table.campaign.journal.save_as(tmp_path / "war.warassist")
    page = visit(serve("serve", "war.warassist").gm)
    log, side = page.locator(".wa-log"), page.locator(".wa-side")

    map_is_fitted(page)
    press(page, "Hand over to Red")
    press(page, "I am Red")
    map_is_fitted(page)
    tap(page, PALACE, "vogen")
    expect(page.locator(".wa-dock")).to_contain_text("an assault on Blue (3 dots)")
    press(page, "Seal the pin")
    expect(log).to_contain_text("For turn 1, Red pins Palace of Peace.")
    press(page, "Hide my secrets")

    expect(page.get_by_role("button", name="Hand over…")).to_be_visible()
    press(page, "Pins")
    expect(side.get_by_text("Awaited")).to_have_count(3)
    press(page, "Type in orders")
    expect(log).not_to_contain_text("Red pins")
    page.get_by_label("Gold").select_option(label=f"{HQ}: 8 VP, a garrison game (3 dots)")
    page.get_by_label("Blue").select_option(label="Angel Square: 3 VP, a free claim")
    page.get_by_label("Green").select_option(label="Pass")
    expect(side).to_contain_text("what was ordered by Gold, Blue and Green")
    press(page, "Type in orders", nth=1)
    press(page, "Reveal the pins")
    expect(log).to_contain_text("Free claim: Blue takes Angel Square")
    press(page, "Roll the missions")
    press(page, "Green plays the Imperials")
    press(page, f"{PALACE}: Red v Blue")
    expect(side).to_contain_text("3 dots, less 2 for Red's Vogen Law Courts")

    press(page, "Pins")
    press(page, "A draw")
    expect(side).to_contain_text("Red and Blue draw at Palace of Peace")
    press(page, "Record the result")
    awaits(page, "1D3")
    press(page, "1")
    expect(side).to_contain_text("Nearest, as things stand: 1 of")
    press(page, "Gold won")
    press(page, "Record the result")
    awaits(page, "choose 1 pin to lose")
    tap(page, "Palace Grounds East", "vogen")
    press(page, "Give it up")
    expect(log).to_contain_text("After turn 1, Hammer has 28 VP (Red 17, Gold 11), 32 short of 60.")

    with warassist.load(tmp_path / "war.warassist") as campaign:
        assert dict(campaign.standings().select("player", "vp").rows()) == {
            "Red": 17,
            "Gold": 11,
            "Blue": 6,
            "Green": 3,
        }
