"""One whole turn of the Advanced campaign on a shared laptop, in Chromium."""

import re

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, map_is_fitted, press, tap
from tests.campaigns import an_advanced_campaign, deployed


def hand_over(page, player):
    map_is_fitted(page)
    press(page, f"Hand over to {player}")
    expect(page.locator(".wa-cover")).to_contain_text(f"Pass the screen to {player[0]}{player}")
    expect(page.locator(".wa-map")).to_have_count(0)
    press(page, f"I am {player}")
    map_is_fitted(page)


def test_a_turn_with_a_spy_a_battle_and_a_purchase(serve, visit, tmp_path):
    deployed(an_advanced_campaign()).journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "recruits.csv").write_text("Unit;Models;Cost each\nPikeman;5;12\n")
    page = visit(serve("serve", "war.warassist").gm)
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    dock, log = page.locator(".wa-dock"), page.locator(".wa-log")

    hand_over(page, "Red")
    press(page, "Spy")
    expect(dock.get_by_role("button", name="Spy")).to_have_count(2)
    tap(page, "Dry Reach", "advanced")
    dock.locator(".wa-primary").click()
    expect(log).to_contain_text("Spy will spy on Dry Reach")
    tap(page, "Dry Reach", "advanced")
    dock.locator(".wa-primary").click()
    expect(log).to_contain_text(re.compile(r"Report of turn 1:.*5 × Halberdier.*1 × Margrave"))

    hand_over(page, "Blue")
    page.set_viewport_size({"width": 1300, "height": 820})
    map_is_fitted(page)
    expect(log).to_contain_text("Red spies on Dry Reach.")
    expect(log).not_to_contain_text("Report of turn 1")
    awaits(page, "Margrave is pinned")
    press(page, "No attack")
    expect(page.locator(".wa-briefing")).to_be_attached()
    press(page, "Hide my secrets")

    expect(page.get_by_role("button", name="Hand over…")).to_be_visible()
    press(page, "Record the result")
    page.get_by_label("Red's VP").fill("1")
    page.get_by_label("Blue's VP").fill("4")
    press(page, "Losses", nth=1)
    page.get_by_label("Models").select_option(label="5")
    page.get_by_label("By, for XP").select_option(label="Halberdier")
    expect(page.locator(".wa-side")).to_contain_text("Blue's Halberdier gains 55 XP.")
    press(page, "Record the result", nth=1)

    for player in "Red", "Blue":
        hand_over(page, player)
        awaits(page, "non-combat moves")
        press(page, "Done")
    hand_over(page, "Red")
    press(page, "Buy units")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Or upload a file").click()
    chooser.value.set_files(tmp_path / "recruits.csv")
    awaits(page, "Red pays for 5 × Pikeman (60), and has 40 left.")
    press(page, "Buy units", nth=1)
    awaits(page, "You have 40 points.")
    press(page, "Done")
    hand_over(page, "Blue")
    press(page, "Done")
    awaits(page, "roll for the order of turn 2")
    assert errors == []

    with warassist.load(tmp_path / "war.warassist") as campaign:
        assert campaign.standings().select("player", "gp").rows() == [("Blue", 2), ("Red", 0)]
