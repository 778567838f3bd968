import random
import re

import pytest

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.clocks import AT_THE_DEADLINE, FRIDAY, JUST_BEFORE, SATURDAY
from tests.discord.listening import BLUE, GAMES_MASTER, RED, Listener
from tests.hostile import NAMES as HOSTILE
from tests.hostile import hostile_campaign
from warassist.campaign import OpenCampaign, create_journal
from warassist.discord.options import Topic
from warassist.discord.updates import Told
from warassist.rules import NAMES, rule_set
from warassist.simulation import bots


def test_a_player_is_pinged_once_when_their_turn_comes():
    campaign = in_round_one(a_campaign())
    channel = Listener(campaign)
    assert channel.pings() == [RED]
    campaign.do("Red", "pass")
    assert channel.posts() == []
    while campaign.prompts()[0].seats == ("Red",):
        campaign.do("Red", "pass")
    (post,) = channel.posts()
    assert post.pings == (BLUE,)
    assert f"Blue <@{BLUE}>: expansion move 1" in post.text


def test_only_the_chosen_topics_are_posted_and_an_undone_result_is_taken_back():
    campaign = at_battle(a_campaign())
    channel = Listener(campaign, topics={Topic.RESULTS})
    assert channel.posts() == []
    campaign.do("gm", "result I13 attacker")
    (post,) = channel.posts()
    assert "I13" in post.text
    assert "Waiting" not in post.text
    campaign.undo()
    campaign.do("gm", "result I13 attacker")
    assert channel.posts() == []
    campaign.undo()
    assert channel.posts()[0].text.count("Taken back: ") == post.text.count("\n- ")


@pytest.mark.parametrize("name", [*NAMES, "sealed-conquest"])
def test_the_first_battle_of_any_rule_set_is_posted(name):
    campaign = OpenCampaign(create_journal(rule_set(name), ["Red", "Blue", "Green", "Gold"], title="T", seed=3))
    rng, channel = random.Random(3), Listener(campaign, topics={Topic.RESULTS})
    while not campaign.state.open_battles:
        bots.take_a_step(campaign, rng, keen=True)
    channel.posts()
    while not (battles := campaign.journal.records("battle")):
        bots.take_a_step(campaign, rng, keen=True)
    assert battles[0]["place"] in " ".join(post.text for post in channel.posts())


def test_a_round_that_ends_gets_its_bulletin_and_map_once():
    campaign = in_round_one(a_campaign())
    channel = Listener(campaign, topics={Topic.BULLETIN})
    channel.posts()
    while campaign.state.round == 1:
        first = campaign.prompts()[0]
        campaign.do("gm", first.actions[0].filled() if first.seats == ("gm",) else "pass")
    (post,) = channel.posts()
    assert ("## Standings" in post.text, post.map) == (True, b"map 1")
    assert channel.posts() == []
    campaign.do("gm", "end-campaign")
    assert channel.posts()[0].map == b"map 2"


def test_a_deadline_is_announced_then_recalled_a_day_before_then_names_who_is_late(at):
    campaign = in_round_one(a_campaign())
    channel = Listener(campaign, topics={Topic.REMINDERS})
    campaign.do("gm", f"deadline orders {FRIDAY}")
    (post,) = channel.posts()
    assert ("Orders are due <t:1815159600:F>" in post.text, post.pings) == (True, ())
    at(JUST_BEFORE)
    assert (channel.pings(), channel.posts()) == ([RED], [])
    at(AT_THE_DEADLINE)
    assert channel.pings() == [RED, GAMES_MASTER]
    at(SATURDAY)
    assert channel.posts() == []


def test_both_players_are_reminded_of_their_game(at):
    campaign = at_battle(a_campaign())
    channel = Listener(campaign, topics={Topic.REMINDERS})
    campaign.do("Red", f"game-date I13 {FRIDAY}")
    assert "I13: Red v Blue will be played" in channel.posts()[0].text
    at(JUST_BEFORE)
    assert channel.pings() == [RED, BLUE]


@pytest.mark.parametrize("name", NAMES)
def test_no_name_is_markup_or_a_mention(name):
    campaign = hostile_campaign(name)
    channel = Listener(campaign, users={HOSTILE[0]: RED})
    channel.told = Told(steps=(1,), round=0, over=False)
    text = "\n".join(post.text for post in channel.posts()).replace(f"<@{RED}>", "")
    assert "everyone" in text
    assert not re.search(r"@everyone|(?<!\\)<", text)
