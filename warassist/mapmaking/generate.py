"""New maps to suit a rule set and a number of players: blank, over a picture, or generated."""

import math
from contextlib import suppress
from random import Random
from typing import Any

from warassist.board.grid import Grid
from warassist.board.map_file import MapFile
from warassist.errors import BadInput
from warassist.mapmaking.edits import changed_everywhere, with_places
from warassist.mapmaking.hex_edits import resized, size
from warassist.mapmaking.picture_edits import covering_picture, with_picture
from warassist.mapmaking.random_land import hex_land, territory_land
from warassist.mechanics.cartography import Unsuitable
from warassist.mechanics.ruleset import RuleSet

USUAL_PLAYERS = 4

_BLANK_SHAPE = 1.4
"""Columns to a row."""
_ROOM_FOR_SEA = 1.2
_MARKINGS_TRIED = 50
_LANDS_TRIED = 500


def stated_players(rules: RuleSet[Any], map_file: MapFile) -> int | None:
    """Return how many players the map was made for, if it says, kept within the rule set's limits."""
    stated = map_file.players or max((entry.owner or 0 for entry in map_file.entries), default=0)
    return min(max(stated, rules.player_counts[0]), rules.player_counts[-1]) if stated else None


def players_for(rules: RuleSet[Any], map_file: MapFile | None = None) -> int:
    return (map_file and stated_players(rules, map_file)) or min(
        max(USUAL_PLAYERS, rules.player_counts[0]), rules.player_counts[-1]
    )


def check_players(rules: RuleSet[Any], players: int) -> None:
    if players not in (counts := rules.player_counts):
        raise BadInput(f"{rules.rulebook.title} takes {counts[0]} to {counts[-1]} players, not {players}.")


def blank_map(rules: RuleSet[Any], *, hexes: bool) -> MapFile:
    """Return a map to edit. A hex map has a few more hexes than the rule set wants, to leave room for a coast."""
    map_file = MapFile(name="Our map", rules=rules.name)
    rows = round(math.sqrt(_ROOM_FOR_SEA * rules.cartography.size(players_for(rules)) / _BLANK_SHAPE))
    return resized(map_file.but(grid=Grid()), round(rows * _BLANK_SHAPE), rows) if hexes else map_file


def traced_map(rules: RuleSet[Any], saved: bytes, source: str) -> MapFile:
    """Return a blank map over an uploaded picture, with a grid if the rule set plays on hexes."""
    hexes = rules.cartography.hexes
    map_file = with_picture(blank_map(rules, hexes=hexes), saved, source)
    return covering_picture(map_file, size(map_file)[0]) if hexes else map_file


def with_marks_scattered(map_file: MapFile, rules: RuleSet[Any], players: int, rng: Random) -> MapFile:
    """Return the map with its marks cleared, and placed again as the generator would place them."""
    bare = changed_everywhere(map_file, mark="")
    board = bare.board()
    for _ in range(_MARKINGS_TRIED if len(board) >= players else 0):
        with suppress(Unsuitable):
            return with_places(bare, rules.cartography.mark_places(board, players, rng))
    raise BadInput(f"{map_file.name} has too little room to be marked fairly for {players} players. Mark it by hand.")


def any_seed() -> int:
    """Return a random seed that is short enough to note down."""
    return Random().randrange(1, 100_000)


def generate_map(rules: RuleSet[Any], players: int, seed: int) -> MapFile:
    """Return a random map that passes the rule set's own checks. The same arguments give the same map."""
    check_players(rules, players)
    cartography, rng = rules.cartography, Random(str(seed))
    count = cartography.size(players)
    for _ in range(_LANDS_TRIED):
        land = hex_land(count, rng) if cartography.hexes else territory_land(count, rng, city=cartography.city)
        with suppress(Unsuitable):
            map_file = with_places(land, cartography.mark_places(land.board(), players, rng)).but(
                rules=rules.name, players=players
            )
            board = map_file.board()
            if len(board.pieces(board.places)) == 1 and not any(cartography.findings(board, players)):
                return map_file
    raise BadInput(f"The seed {seed} gives no fair map for {players} players. Try another.")
