"""The Advanced campaign's forms and panels."""

import re

import ipywidgets
import pytest

from tests.campaigns import RED_LIST, an_advanced_campaign, deployed, log_of
from tests.marks import clause
from tests.widgets.screen import fill, labels, tap, text, upload
from warassist import BadInput, Campaign
from warassist.campaign.files.folder import CampaignFolder
from warassist.widgets import BombardmentResolver, ReinforcementPanel, XPTracker
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession
from warassist.widgets.site import Site


def a_page(campaign, seat):
    return Dashboard(SeatSession(campaign, seat))


def red(campaign):
    return campaign.state.players["Red"]


def open_unit(page, label):
    """Tap a unit's row in the army form."""
    tap(page, next(each for each in labels(page) if re.match(rf"{label} (\d+ pts|Left out)", each)))


def at_battle():
    campaign = deployed(an_advanced_campaign())
    campaign.do("Red", {"do": "attack", "target": "dry reach", "units": ["Reeve", "Pikeman", "Peat Wagon"]})
    campaign.do("Blue", "hold")
    return campaign


def shopping():
    """Red's Reeve lost a wound, but killed four of the five Halberdiers."""
    campaign = at_battle()
    harms = [
        {"player": "Red", "unit": "Reeve", "fate": "wounded"},
        {"player": "Blue", "unit": "Halberdier", "count": 4, "by": "Reeve"},
    ]
    campaign.do("gm", {"do": "result", "place": "Dry Reach", "attacker_vp": 1, "defender_vp": 3, "harms": harms})
    for player in campaign.players:
        campaign.do(player, "done")
    return campaign


def next_turn(campaign):
    for player in campaign.players:
        campaign.do(player, "done")
    campaign.do("gm", "order", dice=[6, 1])


def test_what_was_read_is_shown_for_correction_before_anything_is_saved():
    campaign = an_advanced_campaign()
    page = a_page(campaign, "Red")
    tap(page, "Enter the army")
    fill(page, "Army list", RED_LIST + "and some dogs\nTotal: 450")
    for words in ("and some dogs", "add up to 400 points, but the list says 450", "Pikeman 120 pts Squad of 5 to 10"):
        assert words in text(page)
    open_unit(page, "Pikeman")
    tap(page, "Infiltrator")
    fill(page, "Smallest squad", 3)
    fill(page, "Wounds", 2)
    assert not red(campaign).units
    tap(page, "Enter the army", nth=-1)
    squad = red(campaign).units["Pikeman"]
    assert (squad.smallest, squad.traits, squad.groups[0].wounds, red(campaign).cost) == (3, ("infiltrator",), 2, 400)


def test_a_spreadsheet_can_be_uploaded_and_a_bad_file_is_explained():
    page = a_page(an_advanced_campaign(), "Red")
    tap(page, "Enter the army")
    upload(page, "army.rosz", b"PK\x03\x04 broken")
    assert "army.rosz" in text(page)
    upload(page, "army.csv", "Unit;Models;Cost each\r\nGarde d'été;5;12\r\n".encode("cp1252"))
    assert "5 × Garde d'été at 12" in text(page)


def test_an_uploaded_list_can_have_its_costs_kinds_and_units_corrected():
    campaign = an_advanced_campaign()
    page = a_page(campaign, "Red")
    tap(page, "Enter the army")
    upload(page, "army.csv", b"Unit,Models,Cost each\nPikeman,5,12\nPikeman,5,12\nCart,2,40\nDog,1,5\n")
    open_unit(page, "Pikeman 2")
    fill(page, "Cost of each", 14)
    open_unit(page, "Cart")
    tap(page, "Vehicle")
    open_unit(page, "Dog")
    tap(page, "Leave this unit out")
    tap(page, "Enter the army", nth=-1)
    costs = {label: unit.cost for label, unit in red(campaign).units.items()}
    assert costs == {"Pikeman": 60, "Pikeman 2": 70, "Cart": 40, "Cart 2": 40}


def test_a_whole_stack_moves_with_no_tick_and_the_next_move_starts_afresh():
    campaign = an_advanced_campaign()
    page = a_page(campaign, "Red")
    tap(page, "Enter the army")
    fill(page, "Army list", RED_LIST)
    tap(page, "Enter the army", nth=-1)
    page.board.tap("Sunscar")
    tap(page.board, "Deploy")
    assert {unit.place for unit in red(campaign).units.values()} == {"Sunscar"}
    assert "Reeve" not in labels(page.board)
    assert "not lit" not in text(page.board)


def test_an_attack_offers_the_units_that_can_reach_and_checks_the_escort():
    page = a_page(deployed(an_advanced_campaign()), "Red")
    assert page.board.map.lit == {"Amber Sea", "Dry Reach"}
    page.board.tap("Dry Reach")
    assert "Spy" not in labels(page.board)
    tap(page.board, "Reeve")
    assert "at least one character" in text(page.board)
    page.board.tap("Varrow")
    assert "not next to Varrow" in text(page.board)


def test_the_result_form_matches_the_force_sheets_and_works_out_the_xp():
    campaign = at_battle()
    page = a_page(campaign, "gm")
    tap(page, "Record the result")
    fill(page, "Red's VP", 2)
    fill(page, "Blue's VP", 2)
    tap(page, "All dead", nth=-1)
    tap(page, "Pikeman (10 models)")
    assert "Red's Pikeman gains 100 XP" in text(page)
    tap(page, "Record the result", nth=-1)
    assert list(campaign.state.players["Blue"].units) == ["Margrave"]


def test_the_result_form_says_which_card_fell_and_which_was_used():
    campaign = shopping()
    for card in ("Charm 5 card", "Flask 9 one-use"):
        campaign.do("Red", f"equip Pikeman/0 {card}")
    next_turn(campaign)
    campaign.do("Red", {"do": "attack", "target": "Dry Reach", "units": ["Reeve", "Pikeman"]})
    campaign.do("Blue", "hold")
    page = a_page(campaign, "gm")
    tap(page, "Record the result")
    fill(page, "Red's VP", 1)
    fill(page, "Blue's VP", 2)
    tap(page, "Losses", nth=1)
    tap(page, "1", "Dead", "Nobody", "Charm", "Red used a one-use card")
    tap(page, "Flask", nth=-1)
    tap(page, "Record the result", nth=-1)
    assert (red(campaign).units["Pikeman"].size, red(campaign).units["Pikeman"].gear) == (9, [])


def test_nobody_else_learns_that_a_player_is_rolling_to_heal():
    campaign = shopping()
    next_turn(campaign)
    for command in ("hold", "hold", "done", "done", "real-dice Red"):
        campaign.do("gm", command)

    def seen_by_others():
        return [
            (campaign.view(seat).prompts, campaign.view(seat).step, log_of(campaign, seat))
            for seat in ("public", "gm", "Blue")
        ]

    before = seen_by_others()
    campaign.do("Red", "recover")
    assert "1D6 for healing and repair" in text(a_page(campaign, "Red"))
    assert seen_by_others() == before
    campaign.do("Red", "roll 1")
    assert not red(campaign).units["Reeve"].is_hurt
    assert seen_by_others() == before


def test_the_reinforcement_panel_spends_from_the_live_ledger():
    campaign = shopping()
    panel = ReinforcementPanel(Campaign(campaign.journal), seat="Red")
    assert "Reeve, fought, so no roll" in text(panel)
    tap(panel, "Paid repair, 20")
    tap(panel, "Paid repair, 20", nth=-1)
    tap(panel, "Buy units")
    fill(panel, "Army list", "2 x Pikeman, 12 each, T3")
    tap(panel, "Buy units", nth=-1)
    assert "Balance 56" in text(panel)
    assert red(campaign).units["Pikeman 2"].is_fragment


def a_purchase(typed):
    campaign = shopping()
    page = a_page(campaign, "Red")
    tap(page, "Buy units")
    fill(page, "Army list", typed)
    return campaign, page


@clause("advanced/limitations", "advanced/special-characters", "advanced/fast-movers")
def test_what_only_the_books_can_tell_is_printed_wherever_units_are_bought():
    muster = a_page(an_advanced_campaign(), "Red")
    tap(muster, "Enter the army")
    for page in muster, a_purchase("")[1]:
        for advice in "whole living army", "their own wargear", "not jump packs", "can teleport":
            assert advice in text(page)


@pytest.mark.parametrize(("typed", "toughness"), [("2 x Pikeman, 12 each", 3), ("2 x Pikeman, 12 each, T5", 5)])
def test_more_of_a_unit_have_its_toughness_unless_the_list_says_otherwise(typed, toughness):
    campaign, page = a_purchase(typed)
    assert "are assumed" not in text(page)
    tap(page, "Buy units", nth=-1)
    assert red(campaign).units["Pikeman 2"].groups[0].toughness == toughness


def test_a_purchase_asks_about_teleporting_only_for_teleporters():
    _, page = a_purchase("2 x Pikeman, 12 each")
    assert not {"The capital", "To join a veteran squad"} & set(labels(page))
    open_unit(page, "Pikeman 2")
    tap(page, "Teleports")
    assert "The capital" in labels(page)


def test_the_xp_panel_promotes_on_the_live_army_and_shows_the_gm_nothing():
    campaign = shopping()
    assert "Reeve" not in text(XPTracker(Campaign(campaign.journal)))
    panel = XPTracker(Campaign(campaign.journal), seat="Red")
    tap(panel, "Promote Reeve")
    tap(panel, "Tough", "Promote Reeve", nth=-1)
    assert "Reeve 80 of 180 XP" in text(panel)
    assert red(campaign).units["Reeve"].groups[0].toughness == 5


def test_a_rule_set_without_a_panel_says_so():
    with pytest.raises(BadInput, match="no Bombardment panel"):
        BombardmentResolver(Campaign(an_advanced_campaign().journal))


def test_a_cover_stands_between_two_players_secrets(tmp_path):
    deployed(an_advanced_campaign()).journal.save_as(tmp_path / "war")
    (tmp_path / "bookmark").write_text("war")
    site = Site(CampaignFolder(tmp_path, tmp_path / "bookmark"), "gm")

    def anything_sent(word):
        """Hidden widgets reach the browser too, so look at every one that is open."""
        return any(word in repr(widget.get_state()) for widget in ipywidgets.widgets.widget._instances.values())

    assert not anything_sent("Sunscar. 1 × Reeve")
    tap(site, "Hand over to Red")
    assert labels(site) == ["I am Red", "Back to the GM"]
    tap(site, "I am Red", "Forces")
    assert anything_sent("Sunscar. 1 × Reeve")
    assert not anything_sent("Dry Reach. 1 × Margrave")
    tap(site, "Play", "No attack", "Hand over to Blue")
    assert not anything_sent("Sunscar. 1 × Reeve")
    tap(site, "I am Blue", "Forces", "Hide my secrets")
    assert not anything_sent("Dry Reach. 1 × Margrave")
    assert "The GM's screen shows Blue's secrets." in text(site)


def test_the_gm_can_override_for_a_player_without_telling_the_others_what():
    campaign = deployed(an_advanced_campaign())
    page = Dashboard(SeatSession(campaign, "Red", with_gm=True))
    page.board.tap("Dry Reach")
    tap(page.board, "Reeve")
    fill(page, "To override", "The Reeve is ill")
    tap(page, "Override")
    assert "Red attacks Dry Reach, held by Blue." in log_of(campaign)
    assert "character" not in " ".join(log_of(campaign, "Blue"))


def test_the_gm_corrects_wounds_damage_and_a_profile_in_the_middle_of_a_battle():
    campaign = at_battle()
    page = Dashboard(SeatSession(campaign, "Red", with_gm=True))
    tap(page, "Manage", "Correct models")
    tap(page, next(label for label in labels(page) if label.startswith("Reeve: 1")))
    fill(page, "Wounds left", 1)
    fill(page, "Reason, for the log", "Hurt last week")
    tap(page, "Correct models", nth=-1)
    tap(page, "Correct damage", "Hull")
    fill(page, "Reason, for the log", "Hit last week")
    tap(page, "Correct damage", nth=-1)
    tap(page, "Correct a profile", "Psyker")
    tap(page, next(label for label in labels(page) if label.startswith("Reeve: ")))
    fill(page, "Speed", 9)
    fill(page, "Reason, for the log", "Misread")
    tap(page, "Correct a profile", nth=-1)
    reeve = red(campaign).units["Reeve"]
    assert (reeve.groups[0].left, reeve.speed, reeve.traits) == (1, 9, ("commander", "psyker"))
    assert red(campaign).units["Peat Wagon"].damage == ["Hull"]


def test_the_gm_prices_a_promotion_and_the_player_picks_it():
    campaign = deployed(an_advanced_campaign())
    campaign.do("gm", 'correct-unit "Peat Wagon" Set-up. xp=500 player=Red')
    for command in "hold", "hold", "done", "done":
        campaign.do("gm", command)
    gm, page = a_page(campaign, "gm"), a_page(campaign, "Red")
    assert "once the GM has used “Price a promotion”" in text(page)
    tap(gm, "Manage", "Price a promotion", "Vehicle")
    fill(gm, "What it gains", "Swift")
    fill(gm, "Price for each model", 30)
    tap(gm, "Price a promotion", nth=-1)
    page = a_page(campaign, "Red")
    tap(page, "Promote Peat Wagon", "Swift, 30 a model")
    tap(page, "Promote Peat Wagon", nth=-1)
    assert (red(campaign).savings, red(campaign).units["Peat Wagon"].abilities) == (70, ["Swift"])


def test_a_squad_is_split_on_the_turn_tab_and_half_of_it_attacks():
    campaign = deployed(an_advanced_campaign())
    page = a_page(campaign, "Red")
    tap(page, "Split")
    fill(page, "Models to split off", 5)
    tap(page, "Split", nth=-1)
    page = a_page(campaign, "Red")
    page.board.tap("Dry Reach")
    tap(page.board, "Pikeman 2 (5 models)", "Attack")
    assert {red(campaign).units[label].place for label in ("Pikeman", "Pikeman 2")} == {"Sunscar", "Dry Reach"}


def test_the_standings_give_a_win_in_gp():
    page = a_page(shopping(), "gm")
    tap(page, "Forces")
    assert "From wins" in text(page)
    assert "2 GP 1 × 2" in text(page)
