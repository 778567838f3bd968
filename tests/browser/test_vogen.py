"""Vogen in Chromium: a whole turn on the laptop of a GM who plays, and a pin from a phone."""

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, button, in_view, map_is_fitted, press, tap, taps_so_far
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
    pane = page.locator(".wa-right")

    map_is_fitted(page)
    press(page, "Hand over to Red")
    press(page, "I am Red")
    map_is_fitted(page)
    tap(page, PALACE, "vogen")
    expect(page.locator(".wa-dock")).to_contain_text("an assault on Blue (3 dots)")
    press(page, "Seal the pin")
    expect(pane).to_contain_text("For turn 1, Red pins Palace of Peace.")
    press(page, "Hide my secrets")

    expect(pane).to_contain_text("Awaited: Blue, Green")
    expect(page.locator(".wa-app")).not_to_contain_text("Red pins")
    in_view(button(page, "Type in orders"))
    press(page, "Type in orders")
    pane.get_by_label("Gold").select_option(label=f"{HQ}: 8 VP, a garrison game (3 dots)")
    pane.get_by_label("Blue").select_option(label="Angel Square: 3 VP, a free claim")
    pane.get_by_label("Green").select_option(label="Pass")
    expect(pane).to_contain_text("what was ordered by Gold, Blue and Green")
    press(page, "Type in orders", nth=1)
    press(page, "Reveal the pins")
    expect(pane).to_contain_text("Blue takes Angel Square")
    press(page, "Roll the missions")
    press(page, "Green plays the Imperials")
    awaits(page, f"Waiting for the result of {PALACE}")

    def record(battle, result, preview):
        press(page.locator(".wa-left"), battle)
        expect(pane.locator(".wa-battle-title").filter(visible=True)).to_contain_text(battle.partition(":")[0])
        press(page, "Record the result")
        press(page, result)
        expect(pane).to_contain_text(preview)
        confirm = button(pane.locator(".wa-confirm"), "Record the result")
        in_view(confirm)
        in_view(page.locator(".wa-map"))
        confirm.click()

    record(f"{PALACE}: Red v Blue", "A draw", "Red and Blue draw at Palace of Peace")
    awaits(page, "1D3")
    press(page, "1")
    expect(pane).to_contain_text("Nearest, as things stand: 1 of")
    record(f"{HQ}: Gold v Imperial garrison", "Gold won", f"takes {HQ}")
    awaits(page, "choose 1 pin to lose")
    tap(page, "Palace Grounds East", "vogen")
    press(page, "Give it up")
    expect(pane).to_contain_text("Hammer is 32 VP short of 60.")

    with warassist.load(tmp_path / "war.warassist") as campaign:
        assert dict(campaign.standings().select("player", "vp").rows()) == {
            "Red": 17,
            "Gold": 11,
            "Blue": 6,
            "Green": 3,
        }


def test_a_pin_takes_three_taps_from_opening_the_link(serve, visit, tmp_path):
    table = Table()
    table.give("Gibbet Hill", "Gold")
    table.do("gm", "deal")
    table.campaign.journal.save_as(tmp_path / "war.warassist")
    phone = visit(serve("serve", "war.warassist").link("Gold", tmp_path / "war.warassist"), phone=True)

    expect(phone.locator(".wa-standing")).to_have_text("1st · 3 VP")
    for part in phone.locator(".wa-standing"), button(phone, "Seal the pin"):
        in_view(part)
    press(phone, "Seal the pin")
    tap(phone, HQ, "vogen")
    expect(phone.locator(".wa-dock")).to_contain_text("a garrison game (3 dots)")
    in_view(button(phone, "Seal the pin"))
    press(phone, "Seal the pin")
    expect(phone.locator(".wa-status")).to_contain_text("1 of 4 orders in")
    assert taps_so_far(phone) == 3
