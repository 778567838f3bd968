"""The Advanced campaign in Chromium: a whole turn on a shared laptop, and a player's part of one on a phone."""

import re

from playwright.sync_api import expect

import warassist
from tests.browser.pages import answered, awaits, button, in_taps, in_view, map_is_fitted, press, tap
from tests.campaigns import RED_LIST, an_advanced_campaign, deployed


def hand_over(page, player):
    map_is_fitted(page)
    press(page, f"Hand over to {player}")
    expect(page.locator(".wa-cover")).to_contain_text(f"Pass the screen to {player[0]}{player}")
    expect(page.locator(".wa-map")).to_have_count(0)
    press(page, f"I am {player}")
    map_is_fitted(page)


def confirm(page, name):
    """Press the main button of the form that is open."""
    answered(page)
    press(page.locator(".wa-confirm"), name)


def test_a_turn_with_a_spy_a_battle_and_a_purchase(serve, visit, tmp_path):
    deployed(an_advanced_campaign()).journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "recruits.csv").write_text("Unit;Models;Cost each\nPikemen;5;12\n")
    page = visit(serve("serve", "war.warassist").gm)
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    app = page.locator(".wa-app")

    hand_over(page, "Red")
    press(page, "Spy")
    expect(button(page.locator(".wa-confirm"), "Spy")).to_be_visible()
    tap(page, "Dry Reach", "advanced")
    confirm(page, "Spy")
    expect(button(page.locator(".wa-confirm"), "Attack")).to_be_visible()
    tap(page, "Dry Reach", "advanced")
    confirm(page, "Attack")
    expect(app).to_contain_text(re.compile(r"Report of turn 1:.*5 × Halberdier.*1 × Margrave"))

    hand_over(page, "Blue")
    expect(app).to_contain_text("Margrave is pinned")
    expect(app).not_to_contain_text("Report of turn 1")
    press(page, "No attack")
    expect(page.locator(".wa-briefing")).to_be_attached()
    press(page, "Hide my secrets")

    expect(page.get_by_role("button", name="Hand over…")).to_be_visible()
    press(page, "Record the result")
    page.get_by_label("Red's VP").fill("1")
    page.get_by_label("Blue's VP").fill("4")
    press(page, "Losses", nth=1)
    page.get_by_label("Models").select_option(label="5")
    page.get_by_label("Fate").select_option(label="Dead")
    page.get_by_label("By, for XP").select_option(label="Halberdier (5 models)")
    expect(app).to_contain_text("Blue's Halberdier gains 55 XP.")
    in_view(page.locator(".wa-map"))
    confirm(page, "Record the result")

    for player in "Red", "Blue":
        hand_over(page, player)
        expect(app).to_contain_text(re.compile("non-combat moves\\.", re.IGNORECASE))
        press(page, "Done")
    expect(app).to_contain_text("You have 100 points.")
    press(page, "Done")
    confirm(page, "Done")
    expect(app).to_contain_text("Blue has finished their reinforcements.")
    hand_over(page, "Red")
    press(page, "Buy units")
    with page.expect_file_chooser() as chooser:
        page.locator(".widget-upload").click()
    chooser.value.set_files(tmp_path / "recruits.csv")
    press(page, "More for Pikeman")
    expect(app).to_contain_text("Red pays for 5 × Pikeman (60), and has 40 left.")
    confirm(page, "Buy units")
    expect(app).to_contain_text("You have 40 points.")
    press(page, "Done")
    confirm(page, "Done")
    awaits(page, re.compile("roll for the order of turn 2", re.IGNORECASE))
    assert errors == []

    with warassist.load(tmp_path / "war.warassist") as campaign:
        assert campaign.standings().select("player", "gp").rows() == [("Blue", 2), ("Red", 0)]


def test_a_phone_corrects_a_unit_in_view_and_moves_a_stack_in_three_taps(serve, visit, tmp_path):
    an_advanced_campaign().journal.save_as(tmp_path / "war.warassist")
    phone = visit(serve("serve", "war.warassist").link("Red", tmp_path / "war.warassist"), phone=True)
    press(phone, "Enter the army")
    phone.get_by_label("Army list").fill(RED_LIST + "4 x Captain, 40 each, character")
    phone.locator(".wa-unit").last.click()
    in_view(phone.get_by_label("Toughness"))
    phone.get_by_label("Toughness").fill("5")
    expect(phone.locator(".wa-unit").last).to_contain_text("T5")
    confirm(phone, "Enter the army")
    expect(button(phone, "Deploy")).to_be_visible()

    phone.reload()
    with in_taps(phone, 3):
        press(phone, "Deploy")
        tap(phone, "Sunscar", "advanced")
        in_view(button(phone.locator(".wa-confirm"), "Deploy"))
        confirm(phone, "Deploy")
    expect(phone.locator(".wa-place")).to_contain_text("Yours: Reeve")
