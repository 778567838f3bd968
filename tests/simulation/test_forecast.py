import random
from collections import Counter
from functools import partial

import pytest

from tests.campaigns import a_campaign, in_round_one
from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.rules import NAMES, rule_set
from warassist.simulation import bots, forecast
from warassist.simulation.forecast import Plan, play_forecast_run

SHORT = {"culdor": {"stages": 1}, "advanced": {"turns": 4}}


def a_plan(rules, **house_rules):
    return Plan(rules, sample_map(rules), rule_set(rules).demo.entrants, house_rules)


@pytest.mark.parametrize("rules", NAMES)
def test_a_forecast_run_is_the_campaign_that_an_open_campaign_would_have_saved(rules):
    plan, rng = a_plan(rules, **SHORT.get(rules, {})), random.Random(3)
    campaign = OpenCampaign(
        create_journal(rule_set(rules), plan.players, title="Test", house_rules=plan.house_rules, seed=3)
    )
    while not campaign.state.verdict:
        bots.take_a_step(campaign, rng, keen=True)
    played = [battle for battle in campaign.journal.records("battle") if battle["played"]]
    fought = Counter(battle.get(side) for battle in played for side in ("attacker", "defender", "third"))

    run = play_forecast_run(plan, 3)

    assert (run.rounds, run.ending) == (campaign.state.round, campaign.state.verdict.text)
    assert run.scores == {row.player: row.total for row in campaign.view().standings}
    assert run.games == len(played) * campaign.rules.games_per_battle > 0
    assert run.games_of == {player: fought[player] for player in campaign.players}
    assert max(run.games_of.values()) <= run.evenings <= run.games


def test_battles_fought_one_at_a_time_take_an_evening_each():
    strict, batched = (play_forecast_run(a_plan("culdor", stages=1, battles=way), 0) for way in ("strict", "batched"))
    assert strict.evenings == strict.games
    assert batched.evenings < batched.games


def test_a_campaign_that_will_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(forecast, "ROUND_CAP", 2)
    run = play_forecast_run(a_plan("culdor"), 0)
    assert (run.finished, run.ending) == (False, "Nobody had won by round 2.")


def keen_choice(campaign, seed=0):
    return campaign.rules.keen_bot(campaign.prompts(), lambda seat: campaign.view(seat).scene, random.Random(seed))


@pytest.mark.parametrize(("story_vp", "prizes"), [("held-and-banked", "stories"), ("three-held", "sites")])
def test_the_keen_culdor_bot_raids_whatever_promises_most(story_vp, prizes):
    # 8 VP at a 45% chance beat a free BX's 3, and 3 VP at that chance do not.
    campaign = in_round_one(a_campaign(story_vp=story_vp))
    campaign.do("Red", "pass")
    assert {keen_choice(campaign, seed)["hex"] for seed in range(10)} <= set(getattr(campaign.state, prizes))


def test_the_keen_culdor_bot_counters_for_a_prize_only_once_its_own_raid_is_over():
    campaign = in_round_one(a_campaign())
    first, second, *_ = campaign.state.sites
    campaign.do("Red", f"raid {first}")
    assert keen_choice(campaign)["do"] == "decline"
    campaign.do("Blue", "decline")
    campaign.do("Blue", f"raid {second}")
    assert keen_choice(campaign) == {"do": "counter", "player": "Red"}


def test_the_keen_culdor_bot_goes_for_an_hq_once_the_land_has_run_out():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "pass")
    war = campaign.state.draft()
    war.owners = dict.fromkeys(war.board, "Blue") | war.owners
    assert (
        campaign.rules.keen_bot(
            list(campaign.rules.prompts(war)), partial(campaign.rules.scene, war), random.Random(0)
        )["hex"]
        == "I14"
    )


def test_the_keen_advanced_bot_guards_its_capital_and_attacks():
    campaign, rng = (
        OpenCampaign(create_journal(rule_set("advanced"), ["Red", "Blue"], title="Test", seed=1)),
        random.Random(0),
    )
    while campaign.state.round < 1:
        bots.take_a_checked_step(campaign, rng, keen=True)
    for army in campaign.state.players.values():
        assert any(unit.can_fight for unit in army.at(army.capital))
    assert keen_choice(campaign)["do"] == "attack"


def test_where_hqs_cannot_be_raided_the_keen_culdor_bot_storms_one_once_the_land_has_run_out():
    campaign = in_round_one(a_campaign(hq_raids="banned"))
    war = campaign.state.draft()
    war.owners = dict.fromkeys(war.board, "Red") | war.owners | {"I13": "Red"}
    choice = campaign.rules.keen_bot(
        list(campaign.rules.prompts(war)), partial(campaign.rules.scene, war), random.Random(0)
    )
    assert (choice["do"], choice["hex"]) == ("expand", "I14")
