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


def test_an_aerial_bombardment_waits_for_reserves_scatters_and_wounds():
    panel = BombardmentResolver(rules="ladder")
    tap(panel, "Add units")
    fill(panel, "Or list them", "6x Infantry, 6 wounds, 4+")
    tap(panel, "Put them on the table", "Communications Tower", "Switch to real dice", "7", "›")
    assert "88.9% of the time" in text(panel)
    tap(panel, "1", "3", "9")
    assert 'It scatters 9"' in text(panel)
    tap(panel, "Roll", nth=-1)
    # A seventh tap finds no seventh model.
    tap(panel, *["+"] * 7, "Odds")
    assert "Attacker can expect to lose 2.5 wounds" in text(panel)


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
