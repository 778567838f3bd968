import random
from dataclasses import replace

import pytest

from tests.campaigns import a_campaign, awaited, in_round_one, log_of
from warassist import BadInput
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.seats import GM
from warassist.rules import NAMES, rule_set
from warassist.rules.culdor.bots import faults
from warassist.rules.culdor.calculators.levels import Rank
from warassist.simulation import bots, seated_bots
from warassist.simulation.odd_names import odd_entrants, odd_map
from warassist.simulation.seated_bots import SeatedBots

CULDOR = rule_set("culdor")


def test_the_first_three_runs_try_every_choice_of_every_house_rule():
    tried = {pair for run in range(3) for pair in bots.house_rules_of_run(CULDOR, run).items()}
    assert tried == {
        (field.name, choice.value) for field in CULDOR.house_rules.form_fields() for choice in field.choices or ()
    }


@pytest.mark.parametrize(("run", "players"), [(0, 4), (1, 2), (2, 12)])
def test_bots_play_to_a_victory_rule(run, players):
    result = bots.play("culdor", first_seed=100, players=players, save=None, number=run)
    assert result.finished, result.ending


def test_a_campaign_that_hits_the_cap_is_not_finished(monkeypatch):
    monkeypatch.setattr(bots, "STEP_CAP", 20)
    assert not bots.play("culdor", 0, 4, None, 0).finished


def test_a_broken_invariant_stalls_the_bots(monkeypatch):
    monkeypatch.setattr(faults, "hex_vp", lambda war, hex: 2)
    with pytest.raises(bots.Stall, match="VP"):
        bots.take_a_checked_step(in_round_one(a_campaign()), random.Random(0))


def test_an_undo_that_lost_its_way_would_stall_the_bots(monkeypatch):
    campaign = in_round_one(a_campaign())
    monkeypatch.setattr(campaign.journal, "parent", lambda play: play - 2)
    with pytest.raises(bots.Stall, match="undo"):
        bots.take_a_checked_step(campaign, random.Random(0))


def test_the_demo_is_in_mid_play():
    campaign = OpenCampaign(bots.demo_journal(CULDOR))
    characters = [character for player in campaign.state.players.values() for character in player.characters]
    rules = campaign.state.house_rules
    assert len(campaign.players) == 4
    assert len(campaign.journal.records("battle")) > 3
    assert any(character.rank is Rank.HERO and character.levelled(rules).level > 1 for character in characters)
    assert campaign.view().briefings
    assert awaited(campaign)[0].text.startswith("expansion move 1")


def test_bots_report_dispute_and_roll_real_dice_from_their_own_seats(monkeypatch):
    for chance, value in {"_TAKE_UP_REAL_DICE": 1, "_DISPUTE": 0.5, "_CANCEL": 0.3}.items():
        monkeypatch.setattr(seated_bots, chance, value)
    campaign = OpenCampaign(create_journal(CULDOR, ["Red", "Blue", "Green", "Gold"], title="Test", seed=0))
    table, unseen = (
        SeatedBots(campaign, random.Random(0)),
        {"reports", "accepts", "disputed", "corrects 1D6", "cancels"},
    )
    while unseen and not campaign.state.verdict:
        table.take_a_step()
        latest = str(campaign.log(GM, 8))
        unseen = {words for words in unseen if words not in latest}
    assert not unseen
    assert {play.seat for play in campaign.steps(GM)} == {GM, *campaign.players}
    assert any(line.endswith("(real dice)") for line in log_of(campaign))


def test_a_move_that_the_players_own_view_does_not_offer_stalls_the_bots(monkeypatch):
    campaign = in_round_one(a_campaign())
    monkeypatch.setattr(seated_bots, "_WHOLE_VIEW", 1)
    monkeypatch.setattr(campaign, "view", lambda seat, view=campaign.view: replace(view(seat), prompts=()))
    with pytest.raises(bots.Stall, match="their view does not offer it"):
        SeatedBots(campaign, random.Random(0)).take_a_step()


def test_a_move_chosen_by_looking_at_another_seats_view_stalls_the_bots(monkeypatch):
    campaign = in_round_one(a_campaign())
    monkeypatch.setitem(
        vars(campaign.rules), "bot", lambda prompts, scene, rng: scene("Blue") and {"do": "pass", "player": "Red"}
    )
    with pytest.raises(bots.Stall, match="another seat's view"):
        SeatedBots(campaign, random.Random(0)).take_a_step()


@pytest.mark.parametrize("name", NAMES)
def test_odd_names_are_as_long_as_a_name_can_be_and_bots_can_play_under_them(name):
    rules = rule_set(name)
    entrants = odd_entrants(rules, 4, seed=0)
    campaign = OpenCampaign(create_journal(rules, entrants, title="Test", board=odd_map(name), seed=0))
    sides = [row.side for row in campaign.view().standings if row.side]
    places = [campaign.board[place].name or place for place in campaign.board]
    assert {len(each) for each in (*campaign.players, *sides, *places)} == {60}
    with pytest.raises(BadInput, match="at most 60"):
        create_journal(rules, [{**each, "name": each["name"] + "x"} for each in entrants], title="Test")
    table = SeatedBots(campaign, random.Random(0))
    while not campaign.journal.records("battle"):
        bots.check_step(campaign, table.take_a_step)
