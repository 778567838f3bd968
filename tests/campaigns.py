"""Small campaigns to test with, played through the door."""

from warassist.armies import read_list_text
from warassist.campaign import Door, found
from warassist.rules import rule_set
from warassist.rules.advanced.lists import drafts

# Sites on the sample map that are plain and at least five apart.
HQS = {"Red": "D12", "Blue": "I14", "Green": "Q2", "Gold": "M5"}


def a_door(players=("Red", "Blue"), *, seed=1, **house_rules):
    return Door(found(rule_set("culdor"), list(players), title="Test", house_rules=house_rules, seed=seed))


def with_bases(door):
    """HQs picked in the order of the players, up to the first roll for initiative."""
    door.do("gm", "pick-order", dice=descending(door))
    for player, hex in zip(door.players, HQS.values(), strict=False):
        door.do(player, f"hq {hex}")
        door.do(player, "keep-ring")
    return door


def in_round_one(door):
    """It is the first player's turn."""
    with_bases(door).do("gm", "initiative", dice=descending(door))
    return door


def at_battle(door, hex="I13"):
    """The first player raids the second. I13 is their Communications Array, and I14 their HQ."""
    in_round_one(door).do(door.players[0], f"raid {hex}")
    return door


def descending(door):
    return [6 - place for place in range(len(door.players))]


def vp(door):
    return {row.player: row.total for row in door.view().standings}


def awaited(door, seat="gm"):
    return [prompt for prompt in door.view(seat).prompts if not prompt.optional]


def log_of(door, seat="public"):
    return [line.text for entry in reversed(door.log(seat)) for line in entry.lines]


RED_LIST = """Fen Levy
Reeve, 80, T4, W3, character
10 x Pikeman, 12 each, T3
Peat Wagon, 200 pts, vehicle
"""
BLUE_LIST = "Margrave, 90, T4, W2, character\n5 x Halberdier, 30 each, T4, W1"


def an_advanced_door():
    """The armies are still to be entered. Red's Sunscar borders Blue's Dry Reach."""
    door = Door(found(rule_set("advanced"), ["Red", "Blue"], title="Test", seed=1))
    for gift in ("Saltgate Red true", "Sunscar Red", "Kessin Blue true", '"Dry Reach" Blue'):
        door.do("gm", f"allot {gift}")
    door.do("gm", "muster")
    return door


def deployed(door):
    """Each whole army stands on the border, and Red has a spy and the first combat move."""
    for player, typed, place in ("Red", RED_LIST, "Sunscar"), ("Blue", BLUE_LIST, "Dry Reach"):
        units = drafts(read_list_text(typed), {}, needs_commander=True)
        door.do(player, {"do": "enlist", "units": units, "spies": int(player == "Red")})
        door.do(player, {"do": "deploy", "to": place, "units": list(door.state.players[player].units)})
        door.do(player, "ready")
    door.do("gm", "order", dice=[6, 1])
    return door
