"""The two chains run side by side, and are entered from several phones in whatever order."""

import random
from datetime import timedelta
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.campaigns import awaited
from tests.rules.ladder.builders import LADDER, a_ladder, a_map, at_battle, briefed, holders, result, two_games
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.log import Step
from warassist.engine.referee import Referee, SeatCommand
from warassist.engine.rolls import DiceSource
from warassist.simulation import bots

REFEREE = Referee(LADDER)


def after(war, *commands):
    for command in commands:
        war = REFEREE.play(war, SeatCommand("gm", REFEREE.read(command)), Step(DiceSource("seed")))
    return war


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.integers(5, 6), st.sampled_from(["allowed", "barred"]))
def test_their_results_give_one_outcome_in_either_order_at_every_point_of_a_season(seed, players, retaliation):
    """The map is so small that players lose their last hex, remnants join, and tokens go to stand-ins."""
    rules, rng = {"retaliation": retaliation}, random.Random(seed)
    board = a_map("000", "000", "000")
    war = OpenCampaign(
        create_journal(LADDER, list("ABCDEF")[:players], title="T", board=board, house_rules=rules, seed=seed)
    ).state
    while not war.verdict:
        command = LADDER.bot(REFEREE.prompts(war), partial(LADDER.scene, war), rng)
        if command["do"] == "result" and len(war.games) == 2:
            days = [min(war.season.current + timedelta(later), war.season.last_day) for later in range(20)]
            for winners in ("attacker", "attacker"), [rng.choice(game.outcomes) for game in war.games.values()]:
                one, other = (
                    {"do": "result", "hex": hex, "winner": winner, "date": rng.choice(days)}
                    for hex, winner in zip(war.games, winners, strict=True)
                )
                # Of one player's two games on one day, only the order of entry says which came first.
                if one["date"] == other["date"] and any(war.games_of(name)[1:] for name in war.players):
                    continue
                assert after(war, one, other).saved() == after(war, other, one).saved()
        war = after(war, command)


@pytest.mark.parametrize("order", [1, -1])
def test_a_stand_in_is_whoever_played_longest_ago_whichever_result_came_first(order):
    """Blue loses their only hex, so that token needs a stand-in. Green played before Red did."""
    campaign = a_ladder("12345", "10345")
    campaign.do("Red", "challenge B1")
    campaign.do("Green", "challenge D1")
    campaign.do("gm", "challenge D2 player=Teal", override="So that everyone has played")
    result(campaign, "D2", "draw", "07-30")
    for game in [("B1", "attacker", "07-20"), ("D1", "draw", "07-10")][::order]:
        result(campaign, *game)
    assert holders(campaign) == {"Gold", "Green"}


def test_one_chains_steps_leave_the_other_chains_prompts_as_they_were():
    campaign = two_games()

    def theirs():
        return [prompt for seat in ("Green", "Gold") for prompt in campaign.view(seat).prompts if prompt.actions]

    before = theirs()
    for seat, command in [
        ("Red", "attack B1 3+ true"),
        ("Blue", "defend B1 static true"),
        ("Red", "result B1 attacker 2027-08-02"),
        ("Blue", 'accept "the battle for B1"'),
        ("Blue", "challenge A3"),
        ("gm", "date 2027-08-09"),
    ]:
        campaign.do(seat, command)
        assert theirs() == before


def test_two_holders_can_declare_from_the_same_moment():
    campaign = two_games()
    result(campaign, "B1", "draw")
    result(campaign, "D1", "draw")
    asked = {prompt.seats[0]: prompt.id for prompt in awaited(campaign)}
    campaign.do("Gold", "challenge C1", prompt=asked["Gold"])
    campaign.do("Blue", "challenge A1", prompt=asked["Blue"])
    assert set(campaign.state.games) == {"A1", "C1"}


def test_a_battles_dice_do_not_depend_on_earlier_results_or_dates():
    def rolled(seed, winner, day):
        campaign = at_battle(seed=seed)
        result(campaign, "B1", winner, day)
        campaign.do("Blue", "challenge C2 3+")
        campaign.do("Green", "defend C2 static true")
        return campaign.state.games["C2"].night_roll, list(briefed(campaign, "defender"))

    rolls = [rolled(seed, "attacker", "07-02") for seed in range(4)]
    assert rolls == [rolled(seed, "draw", "08-20") for seed in range(4)]
    assert any(each != rolls[0] for each in rolls)


@pytest.mark.parametrize(("run", "players"), [(0, 4), (1, 2), (2, 30)])
def test_bots_play_to_the_end_of_september(run, players):
    played = bots.play("ladder", first_seed=100, players=players, save=None, number=run)
    assert played.finished, played.ending


def test_the_demo_is_in_august_with_a_three_way_battle_on_the_table():
    view = OpenCampaign(bots.demo_journal(LADDER)).view()
    assert "August" in view.scene.headline
    assert any(briefing.third for briefing in view.briefings)
