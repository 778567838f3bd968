"""Small Vogen campaigns to test on, played through `OpenCampaign`. Red and Gold are Hammer; Blue and Green are Anvil.

In the usual city each player holds a home that borders every other territory, so anything can be pinned. Each named
place is worth 2 VP and has no dots, but for those in `_PRINTED`. The Lanes are blank, and Lane 1 borders the North
Road Gate.
"""

import json

import pytest

from warassist.board import read_map_text
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import Refused
from warassist.rules.vogen.ruleset import RULES
from warassist.rules.vogen.setup.locations import LOCATIONS

PLAYERS = "Red", "Gold", "Blue", "Green"
HQ, ARBITES, PALACE, GROUNDS = "122nd Cadian HQ", "Arbites Precinct", "Palace of Peace", "Palace Grounds"
SPACEPORT, COURTS, GATE = "Spaceport Complex", "Vogen Law Courts", "North Road Gate"
HABS = [f"Hab Block {letter}" for letter in ("Alpha", "Beta", "Gamma", "Delta")]

_PRINTED = {
    HQ: {"dots": 3},
    ARBITES: {"dots": 2},
    PALACE: {"dots": 3, "value": 10},
    GROUNDS: {"dots": 1},
    "Gun Towers": {"dots": 2},
    GATE: {"borders": ["Lane 1"]},
    **{hab: {"value": 1} for hab in HABS},
}
CITY = {
    **{place.name: {"mark": mark, "value": 2, **_PRINTED.get(place.name, {})} for mark, place in LOCATIONS.items()},
    **{f"Lane {number}": {} for number in range(1, 6)},
    "Bastion": {"value": 3, "dots": 2},
    "Treasury": {"value": 15.5},
    "Mint": {"value": 15},
}
CITY |= {f"{player} Home": {"borders": list(CITY)} for player in PLAYERS}
HOMES = {player: [f"{player} Home"] for player in PLAYERS}


def a_map(places, holds=None):
    """Territories in a row from west to east, unless one says where it is `at`. Only listed borders count."""
    numbers = {place: PLAYERS.index(player) + 1 for player, held in (holds or {}).items() for place in held}
    territories = []
    for index, (name, printed) in enumerate(places.items()):
        printed = dict(printed)
        x, y = printed.pop("at", (index, 0))
        outline = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]]
        territories.append({"name": name, "borders": [], "outline": outline, "owner": numbers.get(name), **printed})
    return read_map_text(
        json.dumps({"format": "warassist-map", "version": 2, "name": "Testville", "territories": territories})
    )


def a_street(*names, **printed):
    """Each borders the next."""
    places = {name: {"borders": list(names[i + 1 : i + 2])} for i, name in enumerate(names)}
    return {name: {**places.get(name, {}), **printed.get(name, {})} for name in (*names, *printed)}


class Table:
    """A campaign, and the shortest ways to play and read it."""

    def __init__(self, board=None, players=PLAYERS, seed=1, **house_rules):
        self.campaign = OpenCampaign(
            create_journal(RULES, list(players), title="Test", board=board, house_rules=house_rules, seed=seed)
        )

    @property
    def war(self):
        return self.campaign.state

    def do(self, seat, command, **how):
        lines = self.campaign.do(seat, command, **how)
        assert list(RULES.all_faults(self.war)) == []
        return " ".join(line.text for line in lines)

    def refusal(self, seat, command):
        with pytest.raises(Refused) as caught:
            self.campaign.do(seat, command)
        return caught.value

    def seal(self, **pins):
        """Whoever is not named passes."""
        for player in self.war.awaited:
            self.do(player, {"do": "pin", "place": pins[player]} if player in pins else "pass")
        return self

    def turn(self, dice=(), **pins):
        """Up to the briefings, or if there is no game, to the next turn."""
        self.seal(**pins).do("gm", "reveal")
        if self.war.open_battles:
            self.do("gm", "missions", dice=dice)
        return self

    def result(self, game, winner, dice=()):
        return self.do("gm", {"do": "result", "game": game, "winner": winner}, dice=dice)

    def give(self, place, owner=""):
        self.do("gm", {"do": "set-owner", "place": place, "owner": owner, "reason": "a test"})

    def owner(self, place):
        return self.campaign.view().scene.markings[place].owner

    def vp(self):
        return {row.player: row.total for row in self.campaign.view().standings}

    def scores(self, player):
        (row,) = (row for row in self.campaign.view().standings if row.player == player)
        return {item.label: item.points for item in row.items}

    def prompt(self, seat, starts):
        return next((prompt for prompt in self.campaign.view(seat).prompts if prompt.id.startswith(starts)), None)

    def lit(self, player):
        fields = self.prompt(player, f"pin/{self.war.turn}/{player}").actions[0].fields
        return {choice.value for field in fields for choice in field.choices}

    def briefing(self, game):
        (briefing,) = (each for each in self.campaign.view().briefings if each.id == game)
        return briefing

    def items(self, game, side=None, *, near_misses=False):
        """By title: what is printed for one side, or with no `side`, for both."""
        briefing = self.briefing(game)
        items = next(each.items for each in briefing.sides if each.name == side) if side else briefing.items
        return {item.title: item for item in items if (item.effect == "near miss") == near_misses}

    def log(self, seat="public"):
        return " ".join(line.text for entry in reversed(self.campaign.log(seat)) for line in entry.lines)


def a_war(city=CITY, *, gm_plays="", seed=1, house_rules=None, **holds):
    """Ready for the first pins. In the usual city, `holds` are as well as the homes."""
    holds = {player: [held] if isinstance(held, str) else list(held) for player, held in holds.items()}
    if city is CITY:
        holds = {player: [*HOMES[player], *holds.get(player, ())] for player in PLAYERS}
    table = Table(a_map(city, holds), seed=seed, **(house_rules or {}))
    table.do("gm", {"do": "deal", "gm_plays": gm_plays})
    return table
