"""Small ladders to test with, played through `OpenCampaign`.

The test map is 6 hexes by 3, with a column for each player. Each can attack only the columns on either side.
"""

import json

import pytest

from warassist.board import read_map_text
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import Refused
from warassist.rules import rule_set

LADDER = rule_set("ladder")
PLAYERS = "Red", "Blue", "Green", "Gold", "Teal", "Pink"


def a_map(*rows):
    """A row of digits for each row of hexes: the number of the owner, or 0 for none."""
    hexes = [
        {"column": column, "row": row, **({"owner": int(owner)} if owner != "0" else {})}
        for row, owners in enumerate(rows, start=1)
        for column, owner in enumerate(owners, start=1)
    ]
    return read_map_text(json.dumps({"format": "warassist-map", "version": 2, "name": "Test", "hexes": hexes}))


def unopened(*rows, players=None, seeding=None, seed=1, **house_rules):
    rows = rows or ("123456",) * 3
    names = PLAYERS[: players or int(max("".join(rows)))]
    order = [*(seeding or ()), *names]
    entrants = [{"name": name, "seed": order.index(name) + 1} for name in names]
    return OpenCampaign(
        create_journal(LADDER, entrants, title="Test", board=a_map(*rows), house_rules=house_rules, seed=seed)
    )


def a_ladder(*rows, **settings):
    """Open on 1 July 2027, with the players seeded in order unless `seeding` names some to go first."""
    campaign = unopened(*rows, **settings)
    campaign.do("gm", "open 2027-07-01")
    return campaign


def two_games(**settings):
    """Red attacks Blue at B1, and Green attacks Gold at D1. Teal and Pink are free."""
    campaign = a_ladder(**settings)
    campaign.do("Red", "challenge B1")
    campaign.do("Green", "challenge D1")
    return campaign


def at_battle(*rows, **settings):
    """Red attacks Blue at B1. With three players, there is one token."""
    campaign = a_ladder(*(rows or ("123",) * 3), **settings)
    campaign.do("Red", "challenge B1")
    return campaign


def with_a_remnant(**settings):
    """Red has taken B1 from Blue. Green now attacks it, and Blue is invited."""
    campaign = at_battle(**settings)
    result(campaign, "B1", "attacker", "07-03")
    campaign.do("Blue", "pass")
    campaign.do("Green", "challenge B1")
    return campaign


def three_way(**settings):
    campaign = with_a_remnant(**settings)
    campaign.do("Blue", "remnant B1")
    return campaign


def concealed(**settings):
    campaign = at_battle(**settings)
    campaign.do("Blue", "defend B1 static true", dice=[3])
    return campaign


def result(campaign, hex, winner, day="07-08", **more):
    lines = campaign.do("gm", {"do": "result", "hex": hex, "winner": winner, "date": f"2027-{day}", **more})
    assert list(LADDER.all_faults(campaign.state)) == []
    return [line.text for line in lines]


def fight(campaign, attacker, hex, winner, day="07-08", **more):
    campaign.do(attacker, f"challenge {hex}")
    return result(campaign, hex, winner, day, **more)


def holders(campaign):
    return {prompt.seats[0] for prompt in campaign.prompts() if prompt.id.startswith("challenge/")}


def lit(campaign, player):
    (prompt,) = (prompt for prompt in campaign.view(player).prompts if prompt.id.startswith("challenge/"))
    return [choice.value for choice in prompt.actions[0].fields[0].choices]


def owner(campaign, hex):
    return campaign.view().scene.markings[hex].owner


def hexes(campaign):
    return {row.player: row.total for row in campaign.view().standings}


def refusal(campaign, seat, command, **more):
    with pytest.raises(Refused) as caught:
        campaign.do(seat, command, **more)
    return caught.value


def briefed(campaign, side=None, seat="public"):
    """The first briefing's items by title: those of one `side`, or else those for both."""
    briefing = campaign.view(seat).briefings[0]
    return {item.title: item for item in (getattr(briefing, side) if side else briefing).items}
