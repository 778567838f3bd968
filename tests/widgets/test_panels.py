"""The four panels on a campaign."""

import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one, log_of, with_bases
from tests.widgets.screen import fill, labels, tap, text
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
    campaign = Campaign(at_battle(a_campaign(), "J13").journal)
    assert strikes_on(BombardmentResolver(campaign, seat="Red")) == {"Naval", "Artillery"}
    assert "Roll" not in labels(BombardmentResolver(campaign, seat="Red"))
    assert "Roll" in labels(BombardmentResolver(campaign, seat="Blue"))


def test_a_strike_is_journalled_and_is_once_per_battle():
    campaign = at_battle(a_campaign())
    panel = BombardmentResolver(Campaign(campaign.journal), seat="Red")
    tap(panel, "Add units", nth=1)
    tap(panel, "2", "Switch to real dice", "Naval", "2", "4", "5", "Done")
    assert any(line.startswith("Blue's unit 2 takes 5 wounds") for line in log_of(campaign, "Blue"))
    assert {"Naval ✓", "Naval", "Roll"} & set(labels(panel)) == {"Naval ✓"}


def test_every_panel_has_the_same_battle_round():
    campaign = at_battle(a_campaign(), "I14")
    campaign.do("Red", "name hero Seer")
    tap(InitiativeRoller(Campaign(campaign.journal), seat="Blue"), "›", "›", "Red's turn")
    for panel in (BombardmentResolver, ReinforcementPanel, XPTracker):
        assert "Battle round 3" in text(panel(Campaign(campaign.journal), seat="Red"))
    assert campaign.state.tables["I14"].turn == "Red"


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
    assert "Sustained" in text(BombardmentResolver(campaign, seat="Blue"))
    assert "Record it" not in labels(panel)
    tap(panel, "Fields a Lord of War", "Record it")
    assert "Record it" not in labels(panel)
    assert "Sustained" not in text(BombardmentResolver(campaign, seat="Blue"))


def test_kills_are_saved_as_they_are_tapped_and_choices_can_be_made():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "name commander Warlord")
    panel = XPTracker(Campaign(campaign.journal))
    tap(panel, "Kill", "›", "Assist")
    assert "and 4 so far today" in text(XPTracker(Campaign(campaign.journal)))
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


def test_culdors_panels_use_the_clubs_numbers():
    campaign = in_round_one(a_campaign(level_xp="10,25,45,75"))
    campaign.do("Red", "name hero Scout")
    assert "0 of 10 XP for level 2" in text(XPTracker(Campaign(campaign.journal)))
