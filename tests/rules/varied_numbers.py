"""Checks that the tests of each rule set's numbers share."""

import random

from warassist.campaign import OpenCampaign, create_journal
from warassist.simulation.bots import take_a_checked_step


def declared_numbers(rules):
    return {name for name, rule in rules.house_rules.declared().items() if rule.number}


def bots_finish(rules, seed, **given):
    """Return whether four bots reach a verdict by the rules, with random numbers apart from those `given`."""
    rng = random.Random(seed)
    house_rules = rules.house_rules.at_random(rng, given)
    players = ["Red", "Blue", "Green", "Gold"]
    campaign = OpenCampaign(create_journal(rules, players, title="Test", house_rules=house_rules, seed=seed))
    while not campaign.state.verdict and campaign.revision() < 2000:
        take_a_checked_step(campaign, rng)
    return campaign.state.verdict.by_rule
