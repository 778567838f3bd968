from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.pages import awaits, go, in_view, press
from tests.campaigns import a_campaign, at_battle
from tests.discord.stand_in import HANG, TOKEN


def test_the_gm_rules_on_a_late_battle_while_discord_hangs_and_the_posts_follow(serve, visit, tmp_path, discord):
    file = tmp_path / "war.warassist"
    at_battle(a_campaign()).journal.save_as(file)
    server = serve("serve", file.name)
    gm = visit(server.gm)
    go(gm, "Manage", "Deadlines")
    press(gm, "Set when results are due")
    gm.get_by_label("Day", exact=True).fill("2020-07-10")
    gm.get_by_label("Time zone").fill("Europe/London")
    expect(gm.get_by_text("Results are due by Fri 10 Jul 2020, 23:59 BST.")).to_be_visible()
    assert faults(gm) == []
    press(gm, "Confirm")

    red = visit(server.link("Red", file), phone=True)
    expect(red.locator(".wa-dates")).to_contain_text("Late: Red, Blue")
    go(red, "Battle")
    press(red, "Note when it is played")
    in_view(red.get_by_label("Day", exact=True))
    red.get_by_label("Day", exact=True).fill("2120-07-12")
    red.get_by_label("Time, such as 19:30").fill("7pm")
    expect(red.get_by_text("will be played on Fri 12 Jul 2120, 19:00")).to_be_visible()
    assert faults(red) == []
    press(red, "Save the date")
    expect(go(red, "Now").locator(".wa-dates")).to_contain_text("12 Jul 2120")

    discord.answers = [HANG]
    go(gm, "Manage", "Discord")
    gm.get_by_label("Webhook URL").fill(discord.url)
    press(gm, "Connect")
    assert discord.requests.acquire(timeout=60)
    expect(gm.get_by_text("0 posts sent, 1 waiting")).to_be_visible()
    expect(gm.get_by_label("Webhook URL")).to_have_value("")
    assert TOKEN not in gm.content()
    assert faults(gm) == []
    go(gm, "Play")
    press(gm.locator(".wa-late"), "Void the battle")
    awaits(gm, "Blue")
    discord.released.set()
    assert discord.requests.acquire(timeout=60)
    assert "Late: Red and Blue" in discord.texts[0]
