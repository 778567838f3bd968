"""What a table's entries do to the rest of a campaign's pages, and how its sides and rules are worded."""

from datetime import UTC, datetime

import ipywidgets as w

from tests.campaigns import a_campaign, at_battle, with_bases
from tests.rules.endurance.builders import a_battle
from tests.widgets.screen import labels, shown, tap, text
from tests.widgets.test_table import at_the_table, with_armies
from warassist.campaign import OpenCampaign
from warassist.engine.log import Tone
from warassist.mechanics.targets import read_targets
from warassist.rules import rule_set
from warassist.simulation.bots import demo_journal
from warassist.widgets.dashboard.battles import Battles
from warassist.widgets.dashboard.news import LatestLines, News
from warassist.widgets.history.amending import AmendForm
from warassist.widgets.session import SeatSession


def wagon(campaign):
    return campaign.view("gm").tables["I13"].table.army("Blue")[0].id


def test_fifty_small_entries_do_not_bury_the_news():
    campaign = with_armies(at_battle(a_campaign()))
    for _ in range(50):
        campaign.do("Red", f"table-damage I13 {wagon(campaign)}")
    session = SeatSession(campaign, "Blue")
    for heading, looked in ("Latest news", None), ("Since you last looked", datetime(2000, 1, 1, tzinfo=UTC)):
        news = text(News(session, looked))
        assert (heading in news, "Red attacks Blue" in news, "Wagon" in news) == (True, True, False)
    latest = text(LatestLines(session))
    assert (latest.count("Wagon loses"), "Red attacks Blue" in latest) == (1, True)


def test_a_kill_and_taking_it_back_are_small_print_but_a_strike_is_not():
    campaign = with_bases(a_campaign())
    campaign.do("gm", "initiative", dice=[6, 1])
    for command in "name hero Seer", "raid I13":
        campaign.do("Red", command)
    battle, _ = at_the_table(with_armies(campaign), "Red")
    tap(battle, "Kill", "Kill ✓", "Naval", "Roll")
    strike, taken_back, kill = (entry.lines[0] for entry in campaign.log("public", 3))
    assert kill.text == "Red: A kill by Seer at I13, round 1."
    assert [kill.tone, taken_back.tone, strike.tone] == [Tone.DICE, Tone.DICE, Tone.PLAIN]


def test_a_refusal_that_is_pinned_over_the_table_can_be_dismissed():
    campaign = with_armies(at_battle(a_campaign()))
    battle, _ = at_the_table(campaign, "Red")
    tap(battle, "B Blue 1 unit")
    assert "Dismiss" not in labels(battle)
    campaign.do("Blue", f"table-damage I13 {wagon(campaign)}")
    tap(battle, "−1")
    assert "Blue has just entered 1 wound" in text(battle)
    tap(battle, "Dismiss")
    assert "has just entered" not in text(battle)
    assert "Dismiss" not in labels(battle)


def test_amending_an_entry_points_to_the_table_and_offers_no_move_in_its_place():
    campaign = with_armies(at_battle(a_campaign()))
    form = AmendForm(SeatSession(campaign, "gm"), campaign.steps("gm")[-1].id, lambda: None)
    assert "entered at a battle's table" in text(form)
    assert "See all that changes" not in labels(form)


def test_a_briefing_names_a_changed_rule_once():
    campaign = at_battle(a_campaign(naval_damage="2D6"))
    notes = [(each.title, each.text) for each in campaign.view("Red").briefings[0].items if "in place" in each.text]
    assert notes == [("Naval Bombardment", "Wounds: 2D6, in place of D6.")]


def test_a_long_name_is_kept_whole_or_shown_to_be_cut():
    whole = "Lieutenant of the Watch with a Master-crafted Halberd"
    names = [each.name for each in read_targets(f"{whole}, 5 wounds\n{whole} and Shield, 5 wounds")]
    assert names == [whole, f"{whole}…"]


def test_the_npcs_start_a_row_with_a_capital_and_own_things_with_an_apostrophe():
    campaign = OpenCampaign(demo_journal(rule_set("culdor")))
    battle, _ = at_the_table(campaign, "Gold")
    assert "The NPCs Add units" in text(battle)
    assert "The NPCs' turn" in labels(battle)
    tap(battle, "Add units", nth=1)
    tap(battle, "2", "The NPCs 2 units")
    assert "The NPCs' unit 2" in text(battle)


def test_neither_of_two_reports_is_put_forward_to_the_gm():
    campaign = a_battle().campaign

    def primary(seat):
        buttons = (each for each in shown(Battles(SeatSession(campaign, seat))) if isinstance(each, w.Button))
        return [each.description for each in buttons if "wa-primary" in each._dom_classes]

    assert (primary("gm"), primary("Red")) == ([], ["Red's report"])
