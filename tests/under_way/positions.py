"""A mid-season position of each rule set, on its sample map, as a club would have it on paper."""

import warassist

PLAYERS = ["Red", "Blue", "Green", "Gold"]


def held(owner, *places):
    return [{"place": place, "owner": owner} for place in places]


def marked(owner, **sites):
    return [{"place": place, "owner": owner, "site": site} for place, site in sites.items()]


def rows(columns, *lines):
    return [dict(zip(columns.split(), line, strict=False)) for line in lines]


def battles(when, *lines):
    return rows(f"attacker defender result place {when}", *lines)


CULDOR = {
    "Campaign": {"round": 5},
    "Map": [
        *marked("Red", D4="HQ", D3="Barracks", E6="Power Station"),
        *held("Red", "E4", "E5", "D5", "C5", "C4", "D6", "D7"),
        *marked("Blue", P10="HQ", O13="Arsenal", N11="Allied Fortress"),
        *held("Blue", "P9", "Q10", "Q11", "P11", "O11", "O12"),
        *marked("Green", H13="HQ"),
        *held("Green", "H12", "I13", "I14", "H14", "G14", "G13", "O10"),
        *marked("Gold", R3="HQ"),
        *held("Gold", "R2", "S3", "S4", "R4", "Q4", "Q3", "S5"),
        *marked("", J7="Airstrip"),
    ],
    "Players": [
        {"player": "Red", "total": 19, "won_at": "D7"},
        {"player": "Blue", "stories": 1, "lost_at": "O10", "awarded": -2},
        {"player": "Gold", "stories": 0, "total": 10},
    ],
    "Characters": rows(
        "player name rank xp abilities",
        ("Red", "The Seer", "Hero", 43, "Swift"),
        ("Blue", "=Marshal", "Named Commander", 0),
    ),
    "Builds and pacts": [{"hex": "E6", "built": "Comm Tower", "rounds_left": 2}, {"hex": "N11", "codex": "Eels"}],
    "Stories": rows("hex card", ("D7", 2), ("J10", 3)),
    "Past battles": battles("round", ("Green", "Blue", "Attacker won", "O10", 4), ("Blue", "Green", "Draw", "", 2)),
}

ADVANCED = {
    "Campaign": {"round": 4},
    "Map": [
        *held("Red", "Highmarch", "Harrow"),
        {"place": "Kessin", "owner": "Red", "capital": "Blue"},
        *held("Blue", "Mirefen"),
        *held("Green", "Orrow", "Ashgrove"),
        *held("Gold", "Varrow"),
    ],
    "Players": rows("player wins ties awarded savings", ("Red", 3, 1, 0, 45), ("Blue", 0, 1), ("Green", 1, 0, 3)),
    "Armies": [
        {"player": "Red", "unit": "Reeve", "kind": "Character", "cost": 90, "wounds": 3, "lost": 1, "xp": 30}
        | {"traits": "Commander, Special character", "wargear": "Eel charm 10 card rare"},
        {"unit": "Pikemen", "place": "Harrow", "count": 7, "cost": 14, "promotions": 1},
        {"model": "Sergeant", "cost": 20, "wargear": "Axe 5 weapon"},
        {"unit": "Wagon", "kind": "Vehicle", "count": 2, "cost": 50, "damage": "Track, wheel or leg, Hull"},
        {"unit": "Spy", "kind": "Spy", "cost": 25, "place": "Kessin"},
        {"player": "Blue", "unit": "Bowmen", "place": "Mirefen", "count": 10, "cost": 9},
        {"player": "Green", "unit": "Riders", "count": 5, "cost": 30, "speed": 16},
        {"player": "Gold", "unit": "Wardens", "count": 6, "cost": 20},
    ],
    "Past battles": battles("round", ("Green", "Blue", "Attacker won", "Harrow", 3), ("Blue", "Green", "Draw", "", 2)),
}

ENDURANCE = {
    "Campaign": {"round": 5},
    "Map": [
        *held("Red", "Fort Dunmar", "Hive Meridian"),
        *held("Blue", "Fenwick"),
        *held("Green", "Westwatch", "The Deeps"),
        *held("Gold", "Scoria"),
    ],
    "Players": [{"player": "Gold", "awarded": 0.5}],
    "Units": rows("player place el", ("Red", "Hive Meridian", 7), ("Blue", "Millrace", 3), ("Green", "The Deeps", 9)),
    "Past battles": battles("round", ("Green", "Blue", "Attacker won", "Scoria", 4), ("Blue", "Green", "Draw", "", 2)),
}

VOGEN = {
    "Campaign": {"round": 9, "gm_plays": "Red"},
    "Map": [
        *held("Red", "Arbites Precinct", "Ash Flats", "Bone Yard", "Outfall"),
        *held("Blue", "Hab Block Alpha", "Hab Block Beta", "Genatorium"),
        *held("Green", "Spaceport Complex", "Tanneries"),
    ],
    "Players": [{"player": "Gold", "out": True}],
    "Past battles": battles("round", ("Green", "Blue", "Attacker won", "Outfall", 8), ("Blue", "Green", "Draw", "", 2)),
}

LADDER = {
    "Campaign": {"opened": "2027-07-01", "today": "3 August 2027"},
    "Map": [
        *held("Red", "A3", "A4", "B2", "B3"),
        *held("Blue", "B4", "B5"),
        {"place": "C4", "owner": "Green", "remnant": "Blue"},
        *held("Green", "C2", "C3"),
        *held("Gold", "C5"),
    ],
    "Players": [
        {"player": "Blue", "token": True, "attacked_by": "Green", "games": 2, "last_game": "2027-07-30"},
        {"player": "Red", "token": True, "unique_defences": 2},
    ],
    "Locks": [{"player": "Red", "hex": "C2", "date": "2027-07-20"}],
    "Dead characters": [{"player": "Red", "name": "The Reeve", "date": "2027-08-02"}],
    "Past battles": battles(
        "date", ("Green", "Blue", "Attacker won", "C4", "2027-07-30"), ("Blue", "Green", "Draw", "", "2027-07-09")
    ),
}

POSITIONS = {"culdor": CULDOR, "advanced": ADVANCED, "endurance": ENDURANCE, "vogen": VOGEN, "ladder": LADDER}


def moved_in(rules, changes=None, **more):
    """Return a campaign in its rule set's position, with some of the tables replaced."""
    return warassist.create(None, rules, PLAYERS, under_way=POSITIONS[rules] | (changes or {}), **{"seed": 1, **more})


def state_of(campaign):
    return campaign._opened.state
