"""The templates are fit to start from, and their keys do what their sentences say."""

import random

import pytest

from tests.rules.club.builders import actions, counter, gm, lit, sizes
from tests.seasons import TEMPLATES, in_mid_play
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.fields import PALETTE
from warassist.errors import Refused
from warassist.rules import rule_set
from warassist.rules.club.bots.trial import try_out
from warassist.simulation import bots

each_template = pytest.mark.parametrize("name", TEMPLATES)


def begun(name, players=("Red", "Blue")):
    return OpenCampaign(create_journal(rule_set(name), list(players), title="Test", seed=1))


def beside(campaign, player):
    """A plain, free hex next to a player's land."""
    state = campaign.state
    return min(state.board.bordering(state.holdings(player)) - state.owners.keys() - state.kinds.keys())


@each_template
def test_the_check_has_no_warning(name):
    trial = try_out(rule_set(name), map(random.Random, range(3)))
    assert (trial.warnings, trial.finished) == ([], 3)


@each_template
def test_the_demo_opens_in_mid_play_with_a_battle_to_fight(name):
    view = OpenCampaign(bots.demo_journal(rule_set(name))).view()
    assert view.briefings
    assert view.scene.details.round > 1
    assert not view.over


@each_template
def test_the_most_players_can_begin_with_equal_land(name):
    most = rule_set(name).player_counts[-1]
    state = begun(name, list(PALETTE)[:most]).state
    assert len(state.in_play) == most
    assert len({len(state.holdings(player)) for player in state.players}) == 1


@each_template
def test_play_goes_on_after_a_leaver_and_a_newcomer_and_each_step_can_be_undone(name):
    campaign, rng = in_mid_play(name, 0, 20), random.Random(0)
    campaign.do("gm", "leave Red")
    campaign.do("gm", "join Late")
    for _ in range(12):
        bots.check_step(campaign, lambda: bots.take_a_step(campaign, rng))
    assert "Late" in campaign.state.in_play


def test_conquest_in_turns_keeps_capitals_safe_at_first_and_adds_up_an_army():
    campaign = begun("conquest-in-turns")
    me = campaign.state.to_move
    (rival,) = campaign.state.enemies(me)
    place, home = beside(campaign, me), campaign.state.homes[me]
    gm(campaign, f"set-owner {place} {rival}", f"set-kind {place} capital")
    assert "Attack" not in actions(campaign, me)
    gm(campaign, f"set-kind {place} town", f"set-structure {place} bastion", f"set-structure {home} foundry")
    campaign.do(me, f"order attack {place}")
    assert sizes(campaign) == {me: 1100, rival: 1200}


def test_play_then_claim_pays_warrants_and_makes_a_loser_s_land_easier_to_annex():
    campaign = begun("play-then-claim")
    gm(campaign, f"set-owner {(place := beside(campaign, 'Red'))} Blue").do("Red", "order play opponent=Blue")
    campaign.do("gm", 'result "Game 1" Red report.painted.Blue=true')
    assert [counter(campaign, "warrants", name) for name in campaign.players] == [1 + 3, 1 + 1 + 1]
    campaign.do("gm", "next")
    campaign.do("Red", f"order annex {place}", dice=[2])
    assert campaign.state.owners[place] == "Red"


def test_influence_scores_a_lead_of_two_once_for_the_side():
    campaign = begun("influence", ["Red", "Blue", "Green", "Gold"])
    gm(campaign, 'set-kind "Rust Row" seat', 'set-counter influence 2 Commune "Rust Row"')
    campaign.do("Red", 'order contest "Rust Row" Green')
    campaign.do("gm", 'result "Rust Row" Red Rout')
    campaign.do("Red", actions(campaign, "Red")["Purge their agents"].filled())
    assert [counter(campaign, "influence", "Rust Row", side) for side in ("Regency", "Commune")] == [3, 1]
    campaign.do("gm", "next", dice=[1])
    assert [counter(campaign, "support", side) for side in ("Regency", "Commune")] == [2, 0]


def test_stakes_gives_the_winner_both_holdings_and_the_loser_a_way_back():
    campaign = begun("stakes")
    for player, place in ("Red", "Gun Works"), ("Red", "Eel Farm"), ("Blue", "Hymn Hall"), ("Blue", "Kiln Row"):
        campaign.do(player, f'choose "{place}"')
    assert "Hymn Hall" not in lit(campaign, "Red", "Scavenge")
    for stake, size in ("Gun Works", 1100), ("Eel Farm", 1000):
        campaign.do("Red", f'order wager "Hymn Hall" origin="{stake}"')
        assert sizes(campaign)["Red"] == size
        campaign.do("gm", 'result "Hymn Hall" Blue')
    campaign.do("gm", "next")
    assert counter(campaign, "fame", "Blue") == 2 + (2 + 1 + 1 + 0)
    assert "Hymn Hall" in lit(campaign, "Red", "Scavenge")


def test_a_beaten_army_is_weaker_and_retreats():
    campaign = begun("armies-on-the-march")
    me = campaign.state.to_move
    (rival,) = campaign.state.enemies(me)
    theirs = next(number for number, token in campaign.state.tokens.items() if token.player == rival)
    gm(campaign, f"set-token {theirs} {(place := beside(campaign, me))}")
    with pytest.raises(Refused, match="March"):
        campaign.do(me, f"order march {campaign.state.homes[rival]}")
    campaign.do(me, f"order march {place}")
    assert sizes(campaign) == {me: 1000, rival: 1000}
    campaign.do("gm", f"result {place} {me}")
    assert (campaign.state.owners[place], counter(campaign, "strength", theirs)) == (me, 1)
    assert any("retreat" in prompt.text for prompt in campaign.view(rival).prompts if prompt.actions)


def test_a_town_with_no_army_is_defended_by_militia():
    campaign = begun("armies-on-the-march")
    me = campaign.state.to_move
    gm(campaign, f"set-kind {(place := beside(campaign, me))} town").do(me, f"order march {place}")
    assert (sizes(campaign), campaign.state.owners.get(place)) == ({me: 1000, "Militia": 1000}, None)
    campaign.do("gm", f"result {place} {me}")
    assert campaign.state.owners[place] == me


def test_freeform_lets_anyone_play_for_anywhere_and_leaves_the_taking_to_the_winner():
    campaign = begun("freeform")
    assert lit(campaign, "Red", "Play for a place") == set(campaign.board)
    campaign.do("Red", f"order play_for {(place := beside(campaign, 'Red'))} Blue")
    campaign.do("gm", f"result {place} Blue")
    campaign.do("Blue", actions(campaign, "Blue")["Leave it"].filled())
    assert (campaign.state.owners.get(place), campaign.view().standings[0].total) == (None, 3 + 2)
