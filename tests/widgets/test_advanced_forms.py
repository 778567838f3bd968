"""The Advanced campaign's army and result forms keep what is typed, and tell units of one name apart."""

import ipywidgets as w

from tests.campaigns import RED_LIST, an_advanced_campaign, deployed
from tests.widgets.screen import fill, labels, shown, tap, text, upload
from tests.widgets.test_advanced import a_page, at_battle, open_unit, red, shopping
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession


def control(page, label, nth=0):
    return [each for each in shown(page) if getattr(each, "description", "").startswith(label)][nth]


def entering(typed):
    campaign = an_advanced_campaign()
    page = a_page(campaign, "Red")
    tap(page, "Enter the army")
    fill(page, "Army list", typed)
    return campaign, page


def reloaded(campaign, page, seat):
    """A new page that has been sent the drafts of `page`, as the browser does after a reload."""
    session = SeatSession(campaign, seat)
    fresh = Dashboard(session)
    session.drafts.load(page.controls._session.drafts.all())
    return fresh


def test_one_of_four_namesakes_is_the_commander_and_each_has_its_own_settings():
    campaign, page = entering("4 x Captain, 30 each, character\n5 x Pikeman, 12 each\n5 x Pikeman, 12 each")
    open_unit(page, "Captain")
    fill(page, "Speed", 9)
    open_unit(page, "Captain 2")
    tap(page, "Psyker", "Captain 3")
    open_unit(page, "Pikeman 2")
    tap(page, "Infiltrator")
    tap(page, "Enter the army", nth=-1)
    units = red(campaign).units
    traits = {label: unit.traits for label, unit in units.items() if unit.traits}
    assert traits == {"Captain 2": ("psyker",), "Captain 3": ("commander",), "Pikeman 2": ("infiltrator",)}
    assert [label for label, unit in units.items() if unit.speed == 9] == ["Captain"]


def test_corrections_outlast_an_edit_a_failed_upload_and_a_reload():
    campaign, page = entering(RED_LIST)
    open_unit(page, "Peat Wagon")
    tap(page, "Leave this unit out")
    open_unit(page, "Pikeman")
    fill(page, "Toughness", 5)
    fill(page, "Wounds", 2)
    fill(page, "Army list", typed := RED_LIST.replace("10 x", "9 x") + "Hound, 5")
    upload(page, "army.rosz", b"PK\x03\x04 broken")
    page = reloaded(campaign, page, "Red")
    assert control(page, "Army list").value == typed
    tap(page, "Enter the army", nth=-1)
    (pikemen,) = red(campaign).units["Pikeman"].groups
    assert (pikemen.count, pikemen.toughness, pikemen.wounds) == (9, 5, 2)
    assert list(red(campaign).units) == ["Reeve", "Pikeman", "Hound"]


def test_an_uploaded_list_outlasts_a_reload():
    campaign, page = entering("Hound, 5")
    upload(page, "army.csv", b"Unit,Models,Cost each\nPikeman,5,12\n")
    tap(reloaded(campaign, page, "Red"), "Enter the army", nth=-1)
    assert list(red(campaign).units) == ["Pikeman"]


def test_a_bad_number_is_explained_in_the_words_of_the_form():
    _, page = entering(RED_LIST)
    open_unit(page, "Pikeman")
    fill(page, "Cost of each", "lots")
    assert "“Cost of each” must be a whole number" in text(page)


def test_entering_the_army_again_starts_from_it_and_keeps_wargear_deployment_and_spies():
    campaign, page = entering(RED_LIST)
    open_unit(page, "Pikeman")
    tap(page, "Infiltrator")
    fill(page, "Spies", 1)
    tap(page, "Enter the army", nth=-1)
    campaign.do("Red", "equip Pikeman Charm 10")
    campaign.do("Red", {"do": "deploy", "to": "Sunscar", "units": ["Pikeman", "Spy"]})
    page = a_page(campaign, "Red")
    tap(page, "Enter the army again")
    fill(page, "Army list", "Hound, 5\n" + control(page, "Army list").value.replace("10 x Pikeman", "8 x Pikeman"))
    tap(page, "Enter the army again", nth=-1)
    units = red(campaign).units
    assert [label for label, unit in units.items() if unit.place == "Sunscar"] == ["Pikeman", "Spy"]
    assert (units["Pikeman"].cost, units["Pikeman"].traits, len(units)) == (8 * 12 + 10, ("infiltrator",), 5)


def test_ready_says_what_it_locks_and_asks_once():
    campaign, page = entering(RED_LIST)
    tap(page, "Enter the army", nth=-1)
    tap(page, "Ready")
    assert "This locks your army" in text(page)
    assert "1080 points not spent will be lost" in text(page)
    assert not red(campaign).ready
    tap(page, "Ready", nth=-1)
    assert red(campaign).ready


def test_a_squads_promotion_says_its_price_and_asks_once():
    campaign = deployed(an_advanced_campaign())
    campaign.do("gm", "correct-unit Pikeman Set-up. xp=120 player=Red")
    for command in "hold", "hold", "done", "done":
        campaign.do("gm", command)
    page = a_page(campaign, "Red")
    tap(page, "Promote Pikeman")
    assert ("This costs 50 points (10 × 5) out of your 100" in text(page), red(campaign).savings) == (True, 100)
    tap(page, "Promote Pikeman", nth=-1)
    assert red(campaign).savings == 50


def test_a_purchase_that_looks_like_more_for_a_squad_waits_for_an_answer():
    campaign = shopping()
    page = a_page(campaign, "Red")
    tap(page, "Buy units")
    fill(page, "Army list", "1 x Pikemen, 12 each")
    assert labels(page).count("Buy units") == 1
    tap(page, "More for Pikeman")
    tap(page, "Buy units", nth=-1)
    more = red(campaign).units["Pikeman 2"]
    assert (more.name, more.is_fragment, more.groups[0].toughness) == ("Pikeman", True, 3)


def test_a_namesake_of_the_commander_can_be_bought():
    campaign = shopping()
    page = a_page(campaign, "Red")
    tap(page, "Buy units")
    fill(page, "Army list", "Reeve, 80")
    tap(page, "Buy units", nth=-1)
    assert (red(campaign).units["Reeve 2"].traits, red(campaign).commander.label) == ((), "Reeve")


def test_one_shoppers_steps_leave_anothers_form_alone():
    campaign = shopping()
    session = SeatSession(campaign, "Blue")
    page = Dashboard(session)
    tap(page, "More for a squad", "Halberdier (1 of 10, in Dry Reach): Halberdier, 30 each")
    fill(page, "How many", 3)
    for command in "buy-spies", "done":
        campaign.do("Red", command)
        session.catch_up()
    tap(page, "Buy them")
    assert campaign.state.players["Blue"].savings == 10


def test_nothing_is_chosen_for_a_loss_and_the_result_waits_until_it_is():
    page = a_page(at_battle(), "gm")
    tap(page, "Record the result")
    fill(page, "Red's VP", 1)
    fill(page, "Blue's VP", 2)
    tap(page, "Losses", nth=1)
    assert [each.value for each in shown(page) if isinstance(each, w.Dropdown)] == [None] * 3
    assert "Still to fill in: “Models” for Red's Pikeman" in text(page)


def test_a_half_filled_result_outlasts_a_players_step_and_a_reload():
    campaign = at_battle()
    session = SeatSession(campaign, "gm")
    page = Dashboard(session)
    tap(page, "Record the result")
    fill(page, "Red's VP", 1)
    tap(page, "Losses", nth=1)
    tap(page, "3", "Dead")
    campaign.do("Blue", 'mission "Dry Reach" Ambush')
    campaign.do("Red", {"do": "result", "place": "Dry Reach", "attacker_vp": 9, "defender_vp": 0})
    session.catch_up()
    assert control(page, "Models").value == 3
    page = reloaded(campaign, page, "gm")
    page.controls._session.page.open_battle.emit("Dry Reach")
    fill(page, "Blue's VP", 2)
    tap(page, "Halberdier (5 models)")
    tap(page, "Record the result", nth=-1)
    assert (red(campaign).units["Pikeman"].size, campaign.state.players["Blue"].wins) == (7, 1)


def test_a_half_filled_result_outlasts_support_and_the_real_dice_of_another_battle():
    campaign = deployed(an_advanced_campaign('"Amber Sea" Blue', "Westmead Red"))
    campaign.do("gm", 'correct-unit Margrave Set-up. to="Amber Sea" player=Blue')
    campaign.do("gm", 'correct-unit "Peat Wagon" Set-up. to=Westmead player=Red')
    campaign.do("Red", {"do": "attack", "target": "Dry Reach", "units": ["Reeve"]})
    campaign.do("Blue", {"do": "attack", "target": "Sunscar", "units": ["Margrave"]})
    campaign.do("gm", "real-dice Red")
    session = SeatSession(campaign, "gm")
    page = Dashboard(session)
    session.page.open_battle.emit("Sunscar")
    tap(page, "Record the result")
    fill(page, "Red's VP", 4)
    fill(page, "Blue's VP", 1)
    tap(page, "Losses", "Dead")
    harms = [{"player": "Red", "unit": "Reeve", "fate": "incapacitated"}]
    for seat, command in (
        ("Red", 'support Sunscar "Peat Wagon"'),
        ("gm", {"do": "result", "place": "Dry Reach", "attacker_vp": 0, "defender_vp": 1, "harms": harms}),
        ("Red", "roll 1"),
    ):
        campaign.do(seat, command)
        session.catch_up()
    tap(page, "Peat Wagon")
    tap(page, "Record the result", nth=-1)
    assert red(campaign).units["Peat Wagon"].xp == 45 + 2 * 5


def test_a_non_combat_move_starts_with_every_unit_that_can_reach_ticked():
    campaign = deployed(an_advanced_campaign())
    for player in campaign.players:
        campaign.do(player, "hold")
    page = a_page(campaign, "Red")
    page.board.tap("Saltgate")
    tap(page.board, "Move")
    assert {unit.place for unit in red(campaign).units.values()} == {"Saltgate"}
