"""The four panels with no campaign."""

import pytest

from tests.widgets.screen import fill, labels, tap, text, type_dice
from warassist import BadInput
from warassist.widgets import BombardmentResolver, InitiativeRoller, ReinforcementPanel, XPTracker


def test_a_winner_goes_before_a_loser_seven_times_in_nine():
    panel = InitiativeRoller()
    fill(panel, "Players", "Orks, Eldar")
    tap(panel, "Won")
    tap(panel, "Lost", nth=1)
    assert "Orks +1 won last round 77.8% 7/9 Eldar −1 lost last round 22.2% 2/9" in text(panel)


def test_real_initiative_dice_are_asked_for_until_the_tie_is_broken():
    panel = InitiativeRoller(rules="endurance")
    tap(panel, "Real dice", "Roll", "4", "4")
    assert "1D6 for Imperium's roll-off" in text(panel)
    tap(panel, "2", "5")
    assert "Chaos goes first 1 Chaos 4; roll-off 5 2 Imperium 4; roll-off 2" in text(panel)


def test_tool_dice_give_an_order_in_one_tap():
    panel = InitiativeRoller(rules="advanced")
    tap(panel, "Roll")
    assert "goes first 1 " in text(panel)


@pytest.mark.parametrize(("names", "cause"), [("A", "from 2 to 30"), ("A, a", "different"), ("A, B, C", "two sides")])
def test_names_that_will_not_do_are_explained(names, cause):
    panel = InitiativeRoller(rules="endurance")
    fill(panel, "The two sides", names)
    assert cause in text(panel)
    assert "Roll" not in labels(panel)


def test_a_panel_is_offered_only_for_rule_sets_that_have_it():
    with pytest.raises(BadInput, match="culdor and ladder"):
        BombardmentResolver(rules="endurance")


def a_strike(name, targets):
    panel = BombardmentResolver(rules="culdor")
    tap(panel, name)
    fill(panel, "Targets", targets)
    return panel


def test_the_odds_follow_what_is_typed_and_ticked():
    panel = a_strike("Naval", "10")
    tap(panel, "3+")
    assert "5.83 average wounds (35/6)" in text(panel)
    fill(panel, "Targets", "13")
    tap(panel, "13")
    assert "7 average wounds 0 to 72" in text(panel)


def test_artillery_hits_the_unit_aimed_at_and_splashes_those_ticked():
    panel = a_strike("Artillery", "10x Infantry\nTank\nWalker\nCaptain, character\nFar away")
    for unit in range(3):
        tap(panel, 'Within 6"', nth=unit)
    assert "5.5 average wounds (11/2)" in text(panel)


def test_the_tower_bonus_goes_once_on_the_unit_aimed_at():
    panel = a_strike("Orbital", "4")
    tap(panel, "Two or more, +3")
    assert "7 average wounds" in text(panel)
    tap(panel, "Unit 3")
    assert (text(panel).count("plus 3"), "Unit 3 on a 4+, D3, plus 3" in text(panel)) == (1, True)
    fill(panel, "For this many", "lots")
    assert "not a dice expression" in text(panel)


def test_real_dice_go_in_a_handful_at_a_time_and_add_up_over_the_turns():
    panel = a_strike("Devastating", "Tank, 4 wounds\nWalker\nBikes")
    tap(panel, "Real dice", "Roll turn 1")
    type_dice(panel, "4 1 6")
    type_dice(panel, "31")
    assert "Wounds 4 4" in text(panel)
    assert "1 of 4 wounds · on a 4+, D3 · 50% to be destroyed" in text(panel)
    tap(panel, "Roll turn 2")
    type_dice(panel, "5,2,2")
    tap(panel, "2", nth=-1)
    assert "Wounds 2 6" in text(panel)
    assert "Tank Destroyed" in text(panel)
    tap(panel, "Roll turn 3")
    assert "2D6 for Devastating" in text(panel)


def test_the_wrong_number_of_faces_is_explained_and_can_be_typed_again():
    panel = a_strike("Airstrip", "3")
    tap(panel, "Real dice", "Roll")
    type_dice(panel, "1 1")
    assert "needs 3 faces, not 2" in text(panel)
    type_dice(panel, "1 1 1")
    assert "Wounds 0 0" in text(panel)


def test_the_nuke_counts_down_and_then_blasts_by_band():
    panel = a_strike("Nuke", "Knight, 12 wounds\nGrots")
    assert "by turn 3, 44.4% (4/9); by turn 4, 72.2% (13/18)" in text(panel)
    tap(panel, "Real dice", "Turn 2: roll for a 6+", "5")
    assert "Detonate" not in labels(panel)
    tap(panel, "Turn 3: roll for a 5+", "4", "Detonate", 'Within 12"')
    assert "4D6 · 76.1% to be destroyed" in text(panel)
    tap(panel, "Roll the blast")
    type_dice(panel, "1111 6")
    assert "Wounds 10 10" in text(panel)
    tap(panel, "Roll turn 5's fallout")
    type_dice(panel, "2 1")
    assert "Wounds 3 13" in text(panel)


def test_an_aerial_bombardment_waits_for_reserves_scatters_and_wounds():
    panel = BombardmentResolver(rules="ladder")
    tap(panel, "The defender", "Communications Tower", "Real dice", "Call it in", "1", "3")
    assert "(8/9)" in text(panel)
    type_dice(panel, "2 5")
    type_dice(panel, "10")
    assert "7\" towards 10 o'clock" in text(panel)
    fill(panel, "Targets", "6x Infantry, 4+")
    assert "2.5 average wounds" in text(panel)


def test_a_defenders_extra_points():
    panel = ReinforcementPanel()
    assert "The defender fields 2600" in text(panel)
    tap(panel, "0")
    assert "The defender fields 1900" in text(panel)
    fill(panel, "Battle size", 1255)
    tap(panel, "Barracks")
    assert "The defender fields 1380" in text(panel)


def test_the_ledger_carries_its_closing_balance_forward():
    panel = ReinforcementPanel(rules="advanced")
    fill(panel, "Opening", 40)
    fill(panel, "Spies", 1)
    fill(panel, "Cost of each", 45)
    tap(panel, "Teleporting models", "Paid repair, 20", "Add a promotion", "Character")
    assert f"Closing balance {40 + 100 - 15 - 45 - 23 - 20 - 10}" in text(panel)
    tap(panel, "Carry to the next turn", "Only the capital")
    assert "Closing balance 47" in text(panel)


def test_overspending_cannot_be_carried_forward():
    panel = ReinforcementPanel(rules="advanced")
    fill(panel, "Cost of each", 130)
    assert "30 more than the army has" in text(panel)
    assert "Carry to the next turn" not in labels(panel)


def test_all_healing_and_repair_is_one_handful():
    panel = ReinforcementPanel(rules="advanced")
    tap(panel, "Healing and repair", "In the capital", "Add a model or vehicle")
    fill(panel, "Damage taken", 3)
    tap(panel, "Vehicle", "Moved", nth=1)
    assert "1 wound 50%, 2 wounds 16.7%" in text(panel)
    tap(panel, "Real dice", "Roll them all")
    type_dice(panel, "1 3")
    assert "Model 1 heals 2 wounds" in text(panel)
    assert "Model 2 repairs nothing" in text(panel)


def test_a_hero_earns_seventeen_and_is_told_of_the_next_level():
    panel = XPTracker()
    tap(panel, "R1", "R2", "R3")
    tap(panel, "Kill", nth=2)
    tap(panel, "Survived", "Won")
    assert "17 of 20 XP for level 2" in text(panel)
    tap(panel, "Carry to the next battle", "R1")
    assert "Level 2 brings an ability" in text(panel)


def test_a_veteran_earns_twenty_for_a_thirty_point_model():
    panel = XPTracker(rules="advanced")
    for label, value in {"Its total cost": 20, "Models": 5, "Cost of each": 30, "Finished off": 1}.items():
        fill(panel, label, value)
    assert "Can be promoted 20 of 20 XP Promotion costs 25 points" in text(panel)
