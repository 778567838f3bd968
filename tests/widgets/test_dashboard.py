import random

import ipywidgets
from ipywidgets.widgets.widget import _instances

from tests.campaigns import a_campaign, at_battle, awaited, in_round_one, log_of, vp
from tests.widgets.screen import fill, labels, shown, tap, text
from warassist.simulation.bots import take_a_step
from warassist.widgets.dashboard.laptop import Dashboard
from warassist.widgets.session import SeatSession


def a_page(campaign, seat="gm"):
    return Dashboard(SeatSession(campaign, seat))


def test_legal_hexes_are_lit_and_two_taps_make_the_move():
    campaign = in_round_one(a_campaign())
    page = a_page(campaign)
    assert page.board.map.lit == {hex for hex in campaign.board if campaign.board.distance("D12", hex) == 2}
    page.board.tap("D10")
    assert "VP: Red 7 → 8" in text(page.board)
    assert vp(campaign)["Red"] == 7
    page.board.tap("D10")
    assert vp(campaign)["Red"] == 8
    assert "expansion move 2 of 2" in text(page)


def test_the_tapped_hex_keeps_its_ring_through_another_players_step():
    campaign = in_round_one(a_campaign())
    page = Dashboard(session := SeatSession(campaign, "Blue"))
    page.board.tap("P9")
    campaign.do("Red", "expand D10")
    session.catch_up()
    ring = [[x, -y] for x, y in campaign.board["P9"].outline]
    assert any(str([ring]) in str(getattr(layer, "data", "")) for layer in page.board.map.layers)
    assert "P9" in text(page.board)


def test_tapping_an_unlit_hex_says_why_not_and_the_gm_can_override():
    campaign = in_round_one(a_campaign())
    page = a_page(campaign)
    page.board.tap("P9")
    assert "P9 does not touch any hex of Red's" in text(page.board)
    fill(page, "To override", "Agreed")
    tap(page, "Override")
    assert vp(campaign)["Red"] == 8


def test_a_move_with_a_warning_needs_the_button():
    campaign = in_round_one(a_campaign())
    page = a_page(campaign)
    tap(page, "Pass")
    page.board.tap("I14")
    page.board.tap("I14")
    assert "if it falls, Blue is out" in text(page.board)
    assert not campaign.view().briefings
    tap(page, "Raid")
    assert "Battle for I14 (HQ)" in text(page)


def test_two_facilities_are_swapped_by_tapping_them():
    campaign = a_campaign()
    campaign.do("gm", "pick-order", dice=[6, 1])
    campaign.do("Red", "hq D12")
    page = a_page(campaign)
    page.board.tap("D11")
    page.board.tap("D13")
    tap(page, "Swap")
    assert campaign.state.describe("D11") == "D11 (Barracks)"


def test_the_result_form_previews_its_consequences_and_starts_from_the_tally():
    campaign = at_battle(a_campaign(), "J14")
    campaign.do("Red", "name hero Champion")
    campaign.do("Red", {"do": "tally", "hex": "J14", "name": "Champion", "rounds": ["kill", "kill"]})
    page = a_page(campaign)
    tap(page, "Briefing", "Record the result")
    assert labels(page).count("Record the result") == 1
    tap(page, "Red", "Survived", "R3", "Kill", nth=-1)
    assert "Champion gains 17 XP" in text(page)
    assert "Blue loses Lords of War" in text(page)
    assert vp(campaign)["Blue"] == 7
    tap(page, "Record the result", nth=1)
    assert (vp(campaign)["Blue"], campaign.state.players["Red"].characters[0].xp) == (6, 17)


def test_a_half_filled_form_survives_somebody_elses_step():
    campaign = at_battle(a_campaign())
    session = SeatSession(campaign, "gm")
    page = Dashboard(session)
    tap(page, "Record the result", "Blue")
    campaign.do("Red", "declare I13 Goffs")
    session.catch_up()
    assert "Red seals a declaration" in text(page)
    assert "Red loses to Blue" in text(page)


def test_a_held_result_still_previews_its_consequences():
    campaign = at_battle(a_campaign(battles="batched"), "J14")
    page = a_page(campaign)
    tap(page, "J14: Red v Blue", "Record the result", "Red")
    assert "As things stand, it will mean: Red takes J14. Blue loses Lords of War" in text(page)
    tap(page, "Record the result", nth=1)
    assert not any("Lords of War" in line for line in log_of(campaign))


def test_an_answer_that_comes_too_late_is_told_what_changed():
    campaign = in_round_one(a_campaign())
    page = a_page(campaign)
    campaign.do("Red", "expand D10")
    tap(page, "Pass")
    assert "moved on since that was asked. Just before: Red expands into D10." in text(page)
    assert awaited(campaign)[0].text == "expansion move 2 of 2"


def test_undo_asks_first_and_warns_of_a_reveal():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "declare I13 Goffs")
    campaign.do("Blue", "declare I13 Ulthwe")
    page = a_page(campaign)
    tap(page, "Undo")
    assert "cannot be unseen" in text(page)
    tap(page, "Undo it")
    assert not campaign.state.battles[0].revealed


def test_a_gm_tool_takes_its_hex_from_the_map_and_then_hands_the_map_back():
    campaign = in_round_one(a_campaign())
    page = a_page(campaign)
    tap(page, "Manage", "Set an owner")
    page.board.tap("P9")
    tap(page.board, "Blue")
    fill(page, "Reason", "Misclick last week")
    tap(page.board, "Set an owner")
    assert campaign.state.owners["P9"] == "Blue"
    assert "D10" in page.board.map.lit


def test_an_army_left_blank_at_set_up_can_be_filled_in_for_the_briefing():
    page = a_page(at_battle(a_campaign()))
    tap(page, "Manage", "Edit the army")
    fill(page, "Codices", "Orks, Grots")
    tap(page, "Allied Limited")
    tap(page, "Edit the army", nth=1)
    tap(page, "Play")
    assert "At least one detachment from Orks or Grots" in text(page)
    assert "One approved allied force" in text(page)


def test_the_public_page_has_no_way_to_act():
    page = a_page(at_battle(a_campaign()), "public")
    destinations = ["Play", "Forces", "Tools", "Rules", "Stories", "Publish", "History"]
    selectors = ["1 R Red 7", "1 B Blue 7", "I13: Red v Blue", "Back to the turn"]
    assert labels(page) == [*destinations, *selectors, "Full page, to read or print", "Stories and photos", "Whole log"]


def test_names_stay_text_on_every_destination():
    name = "<img src=x>"
    campaign = at_battle(a_campaign([name, "Blue"]))
    campaign.do(name, {"do": "name", "rank": "commander", "name": name})
    page = a_page(campaign)
    for tab in labels(page.navigation.bar):
        tap(page, tab)
        assert not [each for each in shown(page) if isinstance(each, ipywidgets.HTML) and "<img" in each.value]
    assert f"{name} names {name} as a Commander." in log_of(campaign)
    assert name in text(page)


def test_a_page_follows_a_whole_stage_without_leaking_widgets():
    campaign, rng = a_campaign(["Red", "Blue", "Green"], stages=1, battles="batched"), random.Random(3)
    session = SeatSession(campaign, "gm")
    page = Dashboard(session)
    for tab in labels(page.navigation.bar):
        tap(page, tab)
    while awaited(campaign):
        take_a_step(campaign, rng)
        session.catch_up()
    assert "wins the campaign" in text(page)

    def held(widget):
        return 1 + sum(map(held, getattr(widget, "children", ())))

    # Each widget has a layout and perhaps a style, and the map has its layers and controls.
    assert len(_instances) <= 3 * held(page) + 20


def test_a_reported_result_is_the_opponents_move_until_it_is_disputed():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 attacker")
    assert "Your move" not in text(a_page(campaign, "Red"))
    assert "Your move" in text(a_page(campaign, "Blue"))
    campaign.do("Blue", {"do": "dispute", "report": "the battle at I13"})
    shown = text(a_page(campaign, "Blue"))
    assert "Your move" not in shown
    assert "Waiting for the GM: settle the battle at I13" in shown


def test_a_result_is_entered_beside_the_map_and_the_turn_then_comes_back():
    campaign = at_battle(a_campaign())
    page = a_page(campaign)
    tap(page, "Record the result", "Red")
    assert page.board.map in shown(page)
    tap(page, "Record the result", nth=-1)
    assert "Back to the turn" not in labels(page)
    assert "D10" not in page.board.map.lit
    assert "Red beats Blue" in text(page.controls)


def test_several_tapped_hexes_change_hands_in_one_step_with_one_reason():
    campaign = in_round_one(a_campaign())
    page, steps = a_page(campaign), campaign.view().step
    page.board.tap("P9")
    tap(page, "Correct this hex…", "Set an owner")
    for place in "P10", "Q9", "Q10", "Q9":
        page.board.tap(place)
    tap(page.board, "Blue")
    fill(page, "Reason", "Last week's paper map")
    tap(page.board, "Set an owner")
    assert [campaign.state.owners.get(place) for place in ("P9", "P10", "Q9", "Q10")] == ["Blue", "Blue", None, "Blue"]
    assert campaign.view().step == steps + 1
    assert "D10" in page.board.map.lit


def test_a_tapped_player_has_their_score_and_only_the_gm_can_correct_it():
    campaign = in_round_one(a_campaign())
    red = a_page(campaign, "Red")
    tap(red, "1 B Blue 7")
    assert "Base hexes 7 × 1 7 VP" in text(red)
    assert "Award VP" not in labels(red)
    page = a_page(campaign)
    tap(page, "1 B Blue 7", "Award VP")
    fill(page, "VP", 3)
    fill(page, "Reason", "Best painted")
    tap(page, "Award VP", nth=-1)
    assert vp(campaign) == {"Blue": 10, "Red": 7}


def test_a_player_is_offered_no_corrections_on_the_map():
    page = a_page(in_round_one(a_campaign()), "Red")
    page.board.tap("P9")
    assert "Correct this hex…" not in labels(page)
