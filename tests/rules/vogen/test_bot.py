import random
from functools import partial

import pytest

from tests.rules.vogen.builders import RULES, a_war
from warassist.campaign import OpenCampaign
from warassist.simulation.bots import demo_journal, play, take_a_checked_step


def test_the_keen_bot_goes_for_the_richest_ground_that_its_teammate_has_left():
    table, rng = a_war(), random.Random(0)
    for _ in range(2):
        table.do("gm", RULES.keen_bot(table.campaign.prompts(), partial(RULES.scene, table.war), rng))
    assert {order.place for order in table.war.orders.values()} == {"Treasury", "Mint"}


def test_a_bot_seals_the_order_of_a_gm_who_plays_first():
    table, rng = a_war(gm_plays="Green"), random.Random(0)
    while table.war.round < 3:
        take_a_checked_step(table.campaign, rng)
    assert table.log().partition("what was ordered by ")[2].startswith("Green")


@pytest.mark.parametrize(("players", "house_rules"), [(2, 1), (5, 0)])
def test_bots_play_to_a_victory(players, house_rules):
    run = play("vogen", 0, players, None, house_rules)
    assert run.finished, run.ending


def test_the_demo_has_a_siege_of_the_palace_and_another_game():
    view = OpenCampaign(demo_journal(RULES)).view()
    assert len(view.briefings) >= 2
    assert "Assault at Palace of Peace" in [briefing.title for briefing in view.briefings]
    assert view.scene.headline.startswith("Turn 9")
