"""Small ladders to test with, played through the door.

The test map is 6 hexes by 3, with a column for each player. Each can attack only the columns on either side.
"""

import json

import pytest

from warassist.board import read_map_text
from warassist.campaign import Door, found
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
    return Door(found(LADDER, entrants, title="Test", board=a_map(*rows), house_rules=house_rules, seed=seed))


def a_ladder(*rows, **settings):
    """Open on 1 July 2027, with the players seeded in order unless `seeding` names some to go first."""
    door = unopened(*rows, **settings)
    door.do("gm", "open 2027-07-01")
    return door


def two_games(**settings):
    """Red attacks Blue at B1, and Green attacks Gold at D1. Teal and Pink are free."""
    door = a_ladder(**settings)
    door.do("Red", "challenge B1")
    door.do("Green", "challenge D1")
    return door


def at_battle(*rows, **settings):
    """Red attacks Blue at B1. With three players, there is one token."""
    door = a_ladder(*(rows or ("123",) * 3), **settings)
    door.do("Red", "challenge B1")
    return door


def with_a_remnant(**settings):
    """Red has taken B1 from Blue. Green now attacks it, and Blue is invited."""
    door = at_battle(**settings)
    result(door, "B1", "attacker", "07-03")
    door.do("Blue", "pass")
    door.do("Green", "challenge B1")
    return door


def three_way(**settings):
    door = with_a_remnant(**settings)
    door.do("Blue", "remnant B1")
    return door


def concealed(**settings):
    door = at_battle(**settings)
    door.do("Blue", "defend B1 static true", dice=[3])
    return door


def result(door, hex, winner, day="07-08", **more):
    lines = door.do("gm", {"do": "result", "hex": hex, "winner": winner, "date": f"2027-{day}", **more})
    assert list(LADDER.faults(door.state)) == []
    return [line.text for line in lines]


def fight(door, attacker, hex, winner, day="07-08", **more):
    door.do(attacker, f"challenge {hex}")
    return result(door, hex, winner, day, **more)


def holders(door):
    return {prompt.seats[0] for prompt in door.prompts() if prompt.id.startswith("challenge/")}


def lit(door, player):
    (prompt,) = (prompt for prompt in door.view(player).prompts if prompt.id.startswith("challenge/"))
    return [choice.value for choice in prompt.actions[0].blanks[0].choices]


def owner(door, hex):
    return door.view().scene.markings[hex].owner


def hexes(door):
    return {row.player: row.total for row in door.view().standings}


def refusal(door, seat, command, **more):
    with pytest.raises(Refused) as caught:
        door.do(seat, command, **more)
    return caught.value


def briefed(door, side=None, seat="public"):
    """The first briefing's items by title: those of one `side`, or else those for both."""
    briefing = door.view(seat).briefings[0]
    return {item.title: item for item in (getattr(briefing, side) if side else briefing).items}
