"""Campaigns on the sample map, as bots leave them at the start of a turn."""

import random
from functools import cache

from hypothesis import strategies as st

from tests.rules.vogen.builders import Table
from warassist.simulation.bots import take_a_step

SIX = "Red", "Gold", "Pink", "Blue", "Green", "Teal"
_CAMPAIGNS = [
    (0, 1, {}),
    (1, 5, {}),
    (2, 7, {"perks": "shared", "railhead": "from-anywhere", "target": 200}),
    (3, 11, {"target": 200}),
]


@cache
def _played(index):
    seed, turn, house_rules = _CAMPAIGNS[index]
    table, rng = Table(players=SIX, seed=seed, **house_rules), random.Random(seed)
    while table.war.turn < turn or not table.prompt("gm", "typed-orders"):
        take_a_step(table.campaign, rng)
    return table.campaign


def twin(index):
    """A copy whose dice are the same as every other copy's."""
    table = Table.__new__(Table)
    table.campaign = type(_played(index))(_played(index).journal.scratch("twins"))
    return table


campaigns = st.integers(0, len(_CAMPAIGNS) - 1)
rngs = st.integers(0, 10_000).map(random.Random)


def some_orders(table, players, rng):
    """A legal place for each, or None to pass. They crowd onto a few places, so that pins meet."""
    orders = {}
    for player in players:
        taken = {orders.get(mate) for mate in table.war.allies(player)}
        free = sorted(table.lit(player) - taken, key=lambda place: (-(table.war.board[place].value or 0), place))
        orders[player] = rng.choice([None, *free[:3], *free[:3]])
    return orders


def give(table, player, place):
    table.do(player, {"do": "pin", "place": place} if place else "pass")
