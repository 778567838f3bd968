"""Vogen in the dashboard, through its traits."""

from tests.rules.vogen.builders import HQ, a_war
from tests.widgets.screen import labels, tap, text
from warassist.campaign.files.folder import CampaignFolder
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession
from warassist.widgets.site import Site
from warassist.widgets.vogen.pins import PinsPanel


def pins_tab(table, seat):
    return PinsPanel(SeatSession(table.campaign, seat))


def test_the_pins_tab_says_who_is_in_and_only_a_teammate_what():
    table = a_war(gm_plays="Blue")
    table.do("Red", "pin Mint")
    assert "Red Sealed: Mint" in text(pins_tab(table, "Gold"))
    for seat in "gm", "Blue", "public":
        shown = text(pins_tab(table, seat))
        assert "Red Sealed Go Gold Awaited" in shown
        assert "Blue (the GM) Awaited" in shown
        assert "Hammer: 1 VP 59 short of 60" in shown


def test_the_pins_tab_sorts_the_reveal_and_takes_a_result_in_two_taps():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint", Blue=HQ)
    panel = pins_tab(table, "gm")
    shown = text(panel)
    parts = "Blue has 2 games", "Free claims", "takes Mint", "No pin", "Assaults", "Garrison games"
    assert sorted(parts, key=shown.index) == list(parts)
    tap(panel, "Red won")
    assert "Red beats Blue, and takes Bastion." in text(panel)
    assert table.owner("Bastion") == "Blue"
    tap(panel, "Record the result")
    assert table.owner("Bastion") == "Red"
    assert "Red attacks Blue at Bastion Red won" in text(panel)
    assert labels(pins_tab(table, "public")) == []


def test_the_gm_types_in_emailed_orders_on_one_form_that_an_order_from_a_phone_does_not_wipe():
    table = a_war()
    session = SeatSession(table.campaign, "gm")
    page = Dashboard(session)
    tap(page, "Type in orders", "Mint: 15 VP, a free claim")
    table.do("Green", "pin Bastion")
    session.catch_up()
    tap(page, "Pass", nth=1)
    tap(page, "Type in orders", nth=1)
    assert {name: order.place for name, order in table.war.orders.items()} == {
        "Red": "Mint",
        "Gold": None,
        "Green": "Bastion",
    }
    assert "pins Mint" not in text(page)


def test_a_player_seals_a_pin_with_two_taps_on_the_map():
    table = a_war(Blue="Bastion")
    page = Dashboard(SeatSession(table.campaign, "Red"))
    assert set(page.board.map.lit) == table.lit("Red")
    page.board.tap("Bastion")
    assert "If no other pin arrives: 3 VP, an assault on Blue (2 dots)." in text(page)
    page.board.tap("Bastion")
    assert table.war.orders["Red"].place == "Bastion"


def test_a_game_that_a_player_has_reported_says_who_must_accept():
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    panel = pins_tab(table, "Red")
    tap(panel, "Red won", "Record the result")
    assert "Red attacks Blue at Bastion Reported by Red, for Blue to accept" in text(panel)


def test_what_a_turn_came_to_stays_on_the_pins_tab_until_the_next_reveal():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint")
    table.result("Bastion", "draw")
    assert text(pins_tab(table, "public")).endswith("Since the reveal of turn 1 Go Gold Took Mint B Blue Lost Bastion")
    table.turn(Red="Lane 1")
    assert text(pins_tab(table, "public")).endswith("Since the reveal of turn 2 R Red Took Lane 1")
    table.turn(Green="Mint")
    assert "Since the reveal" not in text(pins_tab(table, "public"))


def test_a_screen_left_with_an_enemy_is_covered_when_the_next_turn_begins(tmp_path):
    table = a_war(gm_plays="Red").seal()
    table.campaign.journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "bookmark").write_text("war.warassist")
    site = Site(CampaignFolder(tmp_path, tmp_path / "bookmark"), "gm")
    tap(site, "Hand over…", "Blue", "I am Blue", "Reveal the pins")
    assert "Pass the screen to" in text(site)
    tap(site, "I am Blue")
    assert "must seal that order first" in text(site)
