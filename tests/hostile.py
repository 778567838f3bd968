"""Campaigns whose names look like formulas, markup and mentions."""

import random
from functools import cache

from warassist.campaign import Door, bots, found
from warassist.rules import rule_set

NAMES = "=1+1", "<b>x</b>", "@everyone", "Khârn"
TITLE = "</title><b>x</b> & @everyone"
SIDES = "<b>x</b> side", "=2+2"


@cache
def hostile_door(rules):
    """In mid-play: a battle has been settled, and another is on the table. Tests share it, so they only read it."""
    book = rule_set(rules)
    players = [{"name": name} for name in NAMES]
    if any(blank.name == "side" for blank in book.entrant_blanks):
        players = [{**player, "side": SIDES[number // 2]} for number, player in enumerate(players)]
    door, whim = Door(found(book, players, title=TITLE, seed=20_261_225)), random.Random(1)
    while not (door.state.round > 1 and door.journal.records("battle") and book.briefings(door.state)):
        bots.take_a_step(door, whim)
    return door
