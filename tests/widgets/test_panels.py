"""The four panels on a campaign."""

import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one, log_of, with_bases
from tests.widgets.screen import fill, labels, shown, tap, text, type_dice
from warassist import Campaign
from warassist.rules.culdor.calculators.strikes import Strike
from warassist.widgets import BombardmentResolver, InitiativeRoller, ReinforcementPanel, XPTracker

STRIKES = {strike.title() for strike in Strike} | {"Nuke"}


def strikes_on(panel):
    return STRIKES & set(labels(panel))


def test_initiative_is_filled_in_from_last_round_and_goes_into_the_journal():
    campaign = at_battle(a_campaign())
    for command in ("result I13 attacker", "pass", "pass", "end-round"):
        campaign.do("gm", command)
    panel = InitiativeRoller(Campaign(campaign.journal))
    assert "Red +1 won at I13 77.8%" in text(panel)
    tap(panel, "Red: tool dice", "Blue: tool dice", "Roll", "1", "6")
    assert "Round 2 begins. The order is Blue and Red." in log_of(campaign)
    assert "Roll" not in labels(panel)


def test_a_player_cannot_roll_initiative_for_the_table():
    assert "Roll" not in labels(InitiativeRoller(Campaign(with_bases(a_campaign()).journal), seat="Red"))


def test_each_side_is_offered_the_strikes_in_its_briefing():
    panel = BombardmentResolver(Campaign(at_battle(a_campaign(), "J13").journal))
    assert strikes_on(panel) == {"Naval", "Artillery"}
    tap(panel, "Blue at J13")
    assert strikes_on(panel) == {"Naval", "Artillery", "Devastating"}


def test_a_strike_is_journalled_and_is_once_per_battle():
    campaign = at_battle(a_campaign())
    panel = BombardmentResolver(Campaign(campaign.journal), seat="Red")
    fill(panel, "Targets", "Tank\nWalker")
    assert "3.5 wounds on average" in text(panel)  # Two units, each taking a D6 on a 4+.
    tap(panel, "Red: tool dice", "Roll")
    type_dice(panel, "2 4")
    tap(panel, "5", nth=-1)
    assert "Wounds 5 5" in text(panel)
    assert any(line.startswith("Walker takes 5 wounds") for line in log_of(campaign))
    assert "has been used in this battle" in text(panel)
    assert {"Naval ✓", "Roll"} & set(labels(panel)) == {"Naval ✓"}


def test_a_strike_that_repeats_offers_only_the_turns_that_are_left():
    panel = BombardmentResolver(Campaign(at_battle(a_campaign(), "J13").journal), seat="Blue")
    tap(panel, "Devastating")
    fill(panel, "Targets", "Tank")
    tap(panel, "Roll turn 1")
    turn = next(each for each in shown(panel) if getattr(each, "description", "") == "Battle turn")
    assert [value for _, value in turn.options] == [2, 3, 4, 5, 6, 7]
    assert "Roll turn 2" in labels(panel)


def test_the_nuke_is_placed_counted_down_and_spent():
    campaign = with_bases(a_campaign())
    for hex in ("D10", "D14"):
        campaign.do("gm", f"mark-hex {hex} arsenal reason=test")
        campaign.do("gm", f"set-owner {hex} Red reason=test")
    campaign.do("gm", "initiative", dice=[6, 1])
    campaign.do("Red", "raid I13")
    panel = BombardmentResolver(Campaign(campaign.journal))
    tap(panel, "Nuke", "Red: tool dice", "Place the marker")
    assert campaign.state.players["Red"].nuke == "ready"
    tap(panel, "Spend the nuke", "Turn 2: roll for a 6+", "6")
    fill(panel, "Targets", "2")
    tap(panel, 'To 24"', "Roll the blast")
    type_dice(panel, "6 6 1")
    assert "Wounds 13 13" in text(panel)
    assert campaign.state.players["Red"].nuke == "spent"


def test_calling_the_nuke_off_asks_once():
    panel = BombardmentResolver(rules="culdor")
    tap(panel, "Nuke", "Real dice", "Turn 2: roll for a 6+", "1", "Turn 3: roll for a 5+", "1", "Call it off")
    assert "Detonate" not in labels(panel)
    tap(panel, "Cancel", "Call it off", "Give up the nuke")
    assert "the nuke is called off" in text(panel)
    assert not {"Detonate", "Give up the nuke"} & set(labels(panel))


def test_an_hq_defender_sets_the_size_and_the_briefing_follows():
    campaign = at_battle(a_campaign(), "I14")
    panel = ReinforcementPanel(Campaign(campaign.journal))
    fill(panel, "Battle size", 1500)
    assert "Blue fields 2100" in text(panel)
    tap(panel, "Record it")
    assert campaign.view().briefings[0].defender.points == 2100


def test_an_armorys_defender_takes_the_points_or_the_bombardment():
    campaign = Campaign(at_battle(a_campaign(), "J14").journal)
    panel = ReinforcementPanel(campaign)
    assert "Blue fields 2200" in text(panel)
    assert "Sustained" in strikes_on(BombardmentResolver(campaign, seat="Blue"))
    assert "Record it" not in labels(panel)
    tap(panel, "Fields a Lord of War", "Record it")
    assert "Record it" not in labels(panel)
    assert "Sustained" not in strikes_on(BombardmentResolver(campaign, seat="Blue"))


def test_kills_are_saved_as_they_are_tapped_and_choices_can_be_made():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "name commander Warlord")
    panel = XPTracker(Campaign(campaign.journal))
    tap(panel, "R1", "R2", "Kill")
    assert "Warlord 4 XP so far" in text(XPTracker(Campaign(campaign.journal)))
    tap(panel, "Choose an ability for Warlord")
    fill(panel, "Ability", "Swift")
    tap(panel, "Confirm")
    assert campaign.state.players["Red"].characters[0].abilities == ["Swift"]


@pytest.mark.parametrize(
    ("panel", "idle"),
    [(BombardmentResolver, "No battle"), (ReinforcementPanel, "No base"), (XPTracker, "No character")],
)
def test_a_panel_with_nothing_to_do_says_so(panel, idle):
    assert text(panel(Campaign(in_round_one(a_campaign()).journal))).startswith(idle)
