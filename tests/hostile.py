"""Campaigns whose names look like formulas, markup and mentions."""

import random
from functools import cache

from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.stories import Stories
from warassist.rules import rule_set
from warassist.simulation import bots

NAMES = "=1+1", "<b>x</b>", "@everyone", "Khârn"
TITLE = "</title><b>x</b> & @everyone"
STORY = '<b>x</b> </p><img src=x onerror="alert(1)"> & @everyone {{ 7 * 7 }}'
SIDES = "<b>x</b> side", "=2+2"


@cache
def hostile_campaign(rules):
    """In mid-play: a battle is settled and another is on the table, each with a story. Tests only read it."""
    book = rule_set(rules)
    players = [{"name": name} for name in NAMES]
    if any(field.name == "side" and not field.choices for field in book.entrant_fields):
        players = [{**player, "side": SIDES[number // 2]} for number, player in enumerate(players)]
    campaign, rng = OpenCampaign(create_journal(book, players, title=TITLE, seed=20_261_225)), random.Random(1)
    while not (campaign.state.round > 1 and campaign.journal.records("battle") and book.briefings(campaign.state)):
        bots.take_a_step(campaign, rng)
    stories = Stories(campaign)
    for battle in stories.battles():
        stories.add("gm", battle.id, STORY)
    return campaign
