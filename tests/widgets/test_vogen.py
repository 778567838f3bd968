"""Vogen in the dashboard, through its traits."""

from tests.rules.vogen.builders import HQ, Table, a_war
from tests.widgets.screen import labels, shown, tap, text
from warassist.campaign.files.folder import CampaignFolder
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.parts.cards import PromptCard
from warassist.widgets.session import SeatSession
from warassist.widgets.site import Site
from warassist.widgets.vogen.pins import pins_overview


def overview(table, seat):
    return pins_overview(SeatSession(table.campaign, seat))


def test_the_overview_says_who_is_in_and_only_a_teammate_what():
    table = a_war(gm_plays="Blue")
    table.do("Red", "pin Mint")
    assert "Red Sealed: Mint" in text(overview(table, "Gold"))
    for seat in "gm", "Blue", "public":
        said = text(overview(table, seat))
        assert "Hammer: 1 of 2 in Sealed: Red Awaited: Gold" in said
        assert "Awaited: Blue (the GM), Green" in said
        assert "Hammer is 59 VP short of 60." in said


def test_the_overview_sorts_the_reveal():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint", Blue=HQ)
    said = text(overview(table, "gm"))
    parts = "Blue has 2 games", "Assaults", "Garrison games", "Free claims", "takes Mint", "No pin Green"
    assert sorted(parts, key=said.index) == list(parts)
    table.result("Bastion", "Red")
    assert "Red attacks Blue at Bastion Red won" in text(overview(table, "public"))


def test_a_result_has_one_form_which_opens_with_no_winner():
    table = a_war(Blue="Bastion").turn(Red="Bastion")
    page = Dashboard(SeatSession(table.campaign, "gm"))
    tap(page, "Record the result")
    assert "Still to fill in: Result." in text(page)
    tap(page, "Red won")
    assert ("Red beats Blue, and takes Bastion." in text(page), table.owner("Bastion")) == (True, "Blue")
    tap(page, "Record the result", nth=-1)
    assert table.owner("Bastion") == "Red"


def test_the_gm_has_one_form_for_emailed_orders():
    assert labels(Dashboard(SeatSession(a_war().campaign, "gm"))).count("Type in orders") == 1


def test_a_battle_is_opened_for_the_gm_unless_many_begin_at_once():
    table = a_war(Blue=["Bastion", "Lane 2", "Lane 3"], Red="Lane 4").turn(Red="Bastion", Gold="Lane 2", Blue="Lane 4")
    assert "Record the result" not in labels(Dashboard(SeatSession(table.campaign, "gm")))
    table.result("Bastion", "Red")
    assert "Record the result" in labels(Dashboard(SeatSession(table.campaign, "gm")))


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
    table.do("Red", "result Bastion Red")
    panel = overview(table, "Red")
    assert "Red attacks Blue at Bastion Reported by Red, for Blue to accept" in text(panel)


def test_what_a_turn_came_to_stays_in_the_overview_until_the_next_reveal():
    table = a_war(Blue="Bastion").turn(Red="Bastion", Gold="Mint")
    table.result("Bastion", "draw")
    assert "Since the reveal of turn 1 Go Gold Took Mint B Blue Lost Bastion Hammer" in text(overview(table, "public"))
    table.turn(Red="Lane 1")
    assert "Since the reveal of turn 2 R Red Took Lane 1 Hammer" in text(overview(table, "public"))
    table.turn(Green="Mint")
    assert "Since the reveal" not in text(overview(table, "public"))


def test_a_screen_left_with_an_enemy_is_covered_when_the_next_turn_begins(tmp_path):
    table = a_war(gm_plays="Red").seal()
    table.campaign.journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "bookmark").write_text("war.warassist")
    site = Site(CampaignFolder(tmp_path, tmp_path / "bookmark"), "gm")
    tap(site, "Hand over…", "Blue", "I am Blue", "Reveal the pins")
    assert "Pass the screen to" in text(site)
    tap(site, "I am Blue")
    assert "must seal that order first" in text(site)


def test_twenty_awaited_players_are_a_short_line_and_a_button_each(tmp_path):
    table = Table(players=[f"Army {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"])
    table.do("gm", "deal")
    table.campaign.journal.save_as(tmp_path / "war.warassist")
    (tmp_path / "bookmark").write_text("war.warassist")
    site = Site(CampaignFolder(tmp_path, tmp_path / "bookmark"), "gm")
    assert "Army D and 16 others." in text(site)
    assert sum(label.startswith("Hand over to") for label in labels(site)) == 20
    assert sum(isinstance(each, PromptCard) and "seal a pin" in text(each) for each in shown(site)) == 1
    tap(site, "Hand over to Army T")
    assert "I am Army T" in labels(site)
