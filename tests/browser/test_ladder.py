"""One whole turn of a Ladder campaign in Chromium, with its taps counted."""

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, button, in_taps, in_view, map_is_fitted, press, tap, taps_so_far
from tests.rules.ladder.builders import LADDER
from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.mapmaking.edits import with_owners


def club_night():
    """It is 1 August, and Green holds the token. Blue lost F4 to Red in July."""
    board = sample_map("ladder")
    owners = {hex: 1 if hex[0] < "F" else 2 if hex[0] == "F" else 3 for hex in board}
    players = [{"name": name, "seed": seed} for seed, name in enumerate(["Red", "Blue", "Green"], start=1)]
    campaign = OpenCampaign(create_journal(LADDER, players, title="Club", board=with_owners(board, owners), seed=1))
    for step in "open 2027-07-01", "challenge F4", "result F4 attacker 2027-07-20", "pass", "date 2027-08-01":
        campaign.do("gm", step)
    campaign.do("gm", "real-dice Red")
    return campaign


def test_a_challenge_takes_two_taps_and_its_result_three(serve, visit, tmp_path):
    club_night().journal.save_as(tmp_path / "club.warassist")
    page = visit(serve("serve", "club.warassist").gm)
    dock, pane = page.locator(".wa-dock"), page.locator(".wa-right")
    map_is_fitted(page)

    with in_taps(page, 2):
        tap(page, "F4", "ladder")
        expect(dock).to_contain_text("20 July: Red took it from Blue.")
        expect(dock).to_contain_text("Green challenges Red for F4.")
        dock.locator(".wa-primary").click()
        awaits(page, "join the battle for F4 with 600 points of Troops?")

    with in_taps(page, 1):
        press(page, "Join")
        expect(page.locator(".wa-left")).to_contain_text("F4: Green v Red v Blue")

    press(page, "Defend F4")
    press(page, "Static")
    press(page, "Constructed defences")
    expect(pane).to_contain_text("Then the dice decide")
    press(page, "Defend F4", nth=1)
    press(page, "3")
    press(page, "Hand over to Red")
    press(page, "I am Red")
    press(page, "Write the note")
    page.get_by_label("Unit 1").fill("Snipers")
    expect(pane).to_contain_text("Snipers at marker 1")
    press(page, "Write the note", nth=1)
    expect(pane).to_contain_text("Your note")
    press(page, "Hide my secrets")
    expect(page.get_by_role("button", name="Hand over…")).to_be_visible()
    expect(pane).to_contain_text("The battle for F4, Crossways: 1250 points")
    expect(page.locator("body")).not_to_contain_text("Snipers")

    with in_taps(page, 3):
        press(page, "Record the result")
        press(page, "Blue won")
        expect(pane).to_contain_text("Blue regains F4 from Red.")
        in_view(button(page, "Record the result").nth(1))
        press(page, "Record the result", nth=1)
    awaits(page, "Red: declare an attack")
    press(page, "Whole log")
    expect(page.locator(".wa-latest")).to_contain_text("Red's sealed note said: Snipers at marker 1.")

    with warassist.load(tmp_path / "club.warassist") as campaign:
        assert campaign.battles().select("place", "size", "result").rows() == [
            ("F4", 1000, "attacker"),
            ("F4", 1250, "third"),
        ]


def test_a_challenge_takes_three_taps_from_opening_the_link(serve, visit, tmp_path):
    club_night().journal.save_as(tmp_path / "club.warassist")
    phone = visit(serve("serve", "club.warassist").link("Green", tmp_path / "club.warassist"), phone=True)

    for part in phone.locator(".wa-standing"), button(phone, "Challenge"):
        in_view(part)
    press(phone, "Challenge")
    tap(phone, "F4", "ladder")
    expect(phone.locator(".wa-dock")).to_contain_text("Green challenges Red for F4.")
    in_view(button(phone, "Challenge"))
    press(phone, "Challenge")
    expect(phone.locator(".wa-now-screen")).to_contain_text("Play the battle for F4")
    assert taps_so_far(phone) == 3
