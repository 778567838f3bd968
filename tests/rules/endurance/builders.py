"""A small Endurance campaign to test on, played through `OpenCampaign`.

    Ash ─ Birch ─ Cedar ─ Dale ─ Elm ─ Keep          Cedar is worth 3, Heath 2, and the rest 1.
     │      │       │      │      │                  Red and Gold fight for Imperium,
    Fen ─ Gorse ─ Heath ─ Ivy ─ Juniper              Blue and Green for Chaos.

Games are of 1000 points, so a gap of 100 is a minor loss and one of 500 a major loss.
"""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from warassist.board import read_map_text
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.seats import GM, PUBLIC
from warassist.engine.standings import side_totals
from warassist.errors import Refused
from warassist.rules.endurance.ruleset import RULES
from warassist.rules.endurance.state import Phase

SIDES = {"Red": "Imperium", "Gold": "Imperium", "Pink": "Imperium", "Blue": "Chaos", "Green": "Chaos", "Teal": "Chaos"}
NORTH, SOUTH = ["Ash", "Birch", "Cedar", "Dale", "Elm", "Keep"], ["Fen", "Gorse", "Heath", "Ivy", "Juniper"]
BORDERS = [*pairwise(NORTH), *pairwise(SOUTH), *zip(NORTH, SOUTH, strict=False)]
VALUES = {"Cedar": 3, "Heath": 2}
MARGINS = {"win": 100, "crush": 500, "draw": 0, "minor": -100, "major": -500}
"""By how the attacker fares."""


def card(name="Lull", timing="immediate", effect="text", amount=0, target="own-side", text="All is quiet."):
    return {"name": name, "timing": timing, "effect": effect, "amount": amount, "target": target, "text": text}


def unpriced(prompts):
    """These prompts without their prices, which come and go with who else has answered."""
    return [replace(each, actions=tuple(replace(action, price="") for action in each.actions)) for each in prompts]


def a_map(owners=None, values=VALUES):
    territories = [
        {
            "name": name,
            "borders": [b for a, b in BORDERS if a == name],
            "outline": [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]],
            "value": values.get(name),
            "owner": (owners or {}).get(name),
        }
        for y, row in enumerate((NORTH, SOUTH))
        for x, name in enumerate(row)
    ]
    return read_map_text(
        json.dumps({"format": "warassist-map", "version": 2, "name": "Woods", "territories": territories})
    )


class Table:
    """Commands are typed as on the command line, or given whole. The state must be sound after each."""

    def __init__(self, campaign):
        self.campaign = campaign

    @property
    def state(self):
        return self.campaign.state

    def do(self, seat, command, **how):
        self.campaign.do(seat, command, **how)
        assert not list(RULES.all_faults(self.state))
        return self

    def gm(self, command, **how):
        return self.do(GM, command, **how)

    def refused(self, seat, command):
        """The clause that the refusal cites."""
        with pytest.raises(Refused) as caught:
            self.campaign.do(seat, command)
        return caught.value.clause

    # Short cuts through play.

    def begin_week(self, first="Imperium"):
        return self.gm("initiative", dice=[6, 1] if first == "Imperium" else [1, 6])

    def move(self, **paths):
        """These moves in this order, while everyone else holds. Any battles are then assigned."""
        for player, path in paths.items():
            if self.state.mover != self.state.side_of(player):
                self.gm("missed-orders")
            self.do(player, f"move {path}")
        while self.state.phase is Phase.MOVES:
            self.gm("missed-orders")
        return self.gm("assign Skirmish 1000") if self.state.battles else self

    def fight(self, place, outcome, attacker=None, defender=None):
        """`attacker` and `defender` add to the two reports."""
        games = {"vp": 500 + MARGINS[outcome], "opponent_vp": 500}, {"vp": 500, "opponent_vp": 500}
        reports = {"attacker": games[0] | (attacker or {}), "defender": games[1] | (defender or {})}
        return self.gm({"do": "reports", "place": place, **reports})

    def settle(self, place, outcome, **more):
        return self.fight(place, outcome, **more).gm("resolve")

    def next_week(self, first="Imperium"):
        return (self if self.state.phase is Phase.CLOSE else self.move()).begin_week(first)

    def use_deck(self, *cards):
        return self.gm({"do": "set-list", "name": "events", "rows": list(cards)})

    def deal(self, held, first="Imperium"):
        """Go on to the next week, in which the side that is `first` draws this card and the other gets none."""
        return self.use_deck(held).next_week(first)

    # What can be seen.

    def el(self, *units):
        return tuple(self.state.units[unit].el for unit in units)

    def places(self, *units):
        return tuple(self.state.units[unit].place for unit in units)

    def owner(self, place):
        return self.state.owners.get(place)

    def points(self):
        return side_totals(self.campaign.view().standings)

    def result(self, place):
        result = self.state.open_battle(place).result
        return result and (result.band, result.loser)

    def said(self, seat=PUBLIC):
        """The latest step that the seat can see."""
        return "\n".join(line.text for line in self.campaign.log(seat, 1)[0].lines)

    def log(self, seat=PUBLIC):
        return "\n".join(line.text for entry in reversed(self.campaign.log(seat)) for line in entry.lines)

    def previewed(self, seat, command):
        preview = self.campaign.preview(seat, command)
        return str(preview.refusal or "\n".join(line.text for line in preview.lines))

    def awaited(self):
        return [seat for prompt in self.campaign.prompts() if not prompt.optional for seat in prompt.seats]

    def briefing(self, place):
        page = next(each for each in self.campaign.view().briefings if each.place == place)
        return "\n".join(
            f"{item.title}: {item.text}" for item in (*page.items, *page.attacker.items, *page.defender.items)
        )


def deployed(starts=None, *, el=None, seed=1, values=VALUES, **house_rules):
    """`starts` gives each player's ground. Their unit is on the most valuable of it."""
    starts = starts or {"Red": "Birch", "Gold": "Fen", "Blue": "Dale", "Green": "Juniper"}
    board = a_map({place: n for n, land in enumerate(starts.values(), start=1) for place in land.split()}, values)
    players = [{"name": name, "side": SIDES[name]} for name in starts]
    table = Table(
        OpenCampaign(create_journal(RULES, players, title="Test", board=board, house_rules=house_rules, seed=seed))
    )
    for unit, level in (el or {}).items():
        table.gm(f"deploy {unit} el={level}")
    return table


def a_war(starts=None, *, first="Imperium", **how):
    """Week 1 has begun, and the deck does nothing."""
    return deployed(starts, **how).use_deck(card("Lull"), card("Calm")).begin_week(first)


def a_battle(**how):
    """Red has gone from Birch through Cedar to attack Blue in Dale, whose ways out are Elm and Ivy."""
    return a_war(**how).move(Red="Cedar Dale")
