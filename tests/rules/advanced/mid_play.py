"""States that bots reach on the sample map, for the properties to start from."""

import random
from contextlib import closing
from functools import cache

from hypothesis import strategies as st

from tests.rules.advanced.builders import RULES
from warassist.campaign.create import create_journal
from warassist.campaign.open_campaign import OpenCampaign
from warassist.rules.advanced.state import Phase, War
from warassist.simulation.bots import house_rules_of_run, take_a_step

PHASES = [phase for phase in Phase if phase is not Phase.ALLOTMENT]


@cache
def states() -> list[War]:
    """Every step of two short campaigns, which between them play each house rule both ways. Never change one."""
    reached = []
    for seed in range(2):
        house_rules = {**house_rules_of_run(RULES, seed), "ending": "turn-limit", "turns": 6}
        journal = create_journal(
            RULES, ["Red", "Blue", "Green", "Gold"], title="Bots", house_rules=house_rules, seed=seed
        )
        with closing(OpenCampaign(journal)) as campaign:
            rng = random.Random(seed)
            while not campaign.state.verdict:
                reached.append(campaign.state)
                take_a_step(campaign, rng)
    return [war for war in reached if any(army.units for army in war.players.values())]


def state_in(phase: Phase, rng: random.Random) -> War:
    return rng.choice([war for war in states() if war.phase is phase])


rngs = st.integers(0, 2**32).map(random.Random)
