"""Small campaigns of the example rule set, which adds almost nothing to the shared mechanics."""

import json

from examples.frontier.ruleset import RULES
from warassist.board import read_map_text
from warassist.campaign import OpenCampaign, create_journal


def a_map(*rows):
    """A row of digits for each row of hexes: the number of the starting owner, or 0 for none."""
    hexes = [
        {"column": column, "row": row, **({"owner": int(owner)} if owner != "0" else {})}
        for row, owners in enumerate(rows, start=1)
        for column, owner in enumerate(owners, start=1)
    ]
    return read_map_text(json.dumps({"format": "warassist-map", "version": 2, "name": "Test", "hexes": hexes}))


def a_campaign(*rows, players=("Red", "Blue"), seed=1, **house_rules):
    board = a_map(*rows)
    journal = create_journal(RULES, players, title="Test", board=board, house_rules=house_rules, seed=seed)
    return OpenCampaign(journal, RULES)


def a_war(**holdings):
    """A state on one row of hexes, A1 to G1, in which each player holds the hexes named."""
    war = a_campaign("0000000", players=list(holdings)).state.draft()
    war.owners = {place: player for player, places in holdings.items() for place in places.split()}
    return war
