"""States that bots reach on the sample map, for the properties to start from."""

import random
from contextlib import closing
from functools import cache

from hypothesis import strategies as st

from tests.rules.advanced.builders import RULES
from warassist.campaign.bots import house_rules_of_run, take_a_step
from warassist.campaign.door import Door
from warassist.campaign.founding import found
from warassist.rules.advanced.war import Phase, War

PHASES = [phase for phase in Phase if phase is not Phase.ALLOTMENT]


@cache
def states() -> list[War]:
    """Every step of two short campaigns, which between them play each house rule both ways. Never change one."""
    reached = []
    for seed in range(2):
        house_rules = {**house_rules_of_run(RULES, seed), "ending": "turn-limit", "turns": 6}
        journal = found(RULES, ["Red", "Blue", "Green", "Gold"], title="Bots", house_rules=house_rules, seed=seed)
        with closing(Door(journal)) as door:
            whim = random.Random(seed)
            while not door.state.verdict:
                reached.append(door.state)
                take_a_step(door, whim)
    return [war for war in reached if any(army.units for army in war.players.values())]


def state_in(phase: Phase, whim: random.Random) -> War:
    return whim.choice([war for war in states() if war.phase is phase])


whims = st.integers(0, 2**32).map(random.Random)
