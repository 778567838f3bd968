"""One whole turn of a Ladder campaign in Chromium, with its taps counted."""

from contextlib import contextmanager

from playwright.sync_api import expect

import warassist
from tests.browser.pages import awaits, map_is_fitted, press, tap
from tests.rules.ladder.builders import LADDER
from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.mapmaking.edits import with_owners

COUNT_TAPS = (
    "window.taps = 0; for (const kind of ['pointerdown', 'keydown']) addEventListener(kind, () => taps++, true)"
)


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


@contextmanager
def in_taps(page, taps):
    """As the browser counts them, key presses included."""
    before = page.evaluate("taps")
    yield
    assert page.evaluate("taps") - before == taps


def test_a_challenge_takes_two_taps_and_its_result_three(serve, visit, tmp_path):
    club_night().journal.save_as(tmp_path / "club.warassist")
    page = visit(serve("serve", "club.warassist").gm)
    bar, dock, side, log = (page.locator(f".wa-{part}") for part in ("prompts", "dock", "side", "log"))
    map_is_fitted(page)
    page.evaluate(COUNT_TAPS)

    with in_taps(page, 2):
        tap(page, "F4", "ladder")
        expect(dock).to_contain_text("20 July: Red took it from Blue.")
        expect(dock).to_contain_text("Green challenges Red for F4.")
        dock.locator(".wa-primary").click()
        awaits(page, "join the battle for F4 with 600 points of Troops?")

    with in_taps(page, 1):
        press(page, "Join")
        expect(side).to_contain_text("600 pts")

    press(page, "Defend F4")
    press(page, "Static")
    press(page, "Constructed defences")
    expect(bar).to_contain_text("Then the dice decide")
    press(page, "Defend F4", nth=1)
    press(page, "3")
    press(page, "Hand over to Red")
    press(page, "I am Red")
    press(page, "Write the note")
    page.get_by_label("Unit 1").fill("Snipers")
    expect(bar).to_contain_text("Snipers at marker 1")
    press(page, "Write the note", nth=1)
    expect(side).to_contain_text("Your note")
    press(page, "Hide my secrets")
    expect(page.get_by_role("button", name="Hand over…")).to_be_visible()
    expect(side).to_contain_text("The battle for F4, Crossways: 1250 points")
    expect(page.locator("body")).not_to_contain_text("Snipers")

    with in_taps(page, 3):
        press(page, "Record the result")
        press(page, "Blue won")
        expect(side).to_contain_text("Blue regains F4 from Red.")
        press(page, "Record the result", nth=1)
        expect(log).to_contain_text("Red's sealed note said: Snipers at marker 1.")
    awaits(page, "Red: declare an attack")

    with warassist.load(tmp_path / "club.warassist") as campaign:
        assert campaign.battles().select("place", "size", "result").rows() == [
            ("F4", 1000, "attacker"),
            ("F4", 1250, "third"),
        ]
