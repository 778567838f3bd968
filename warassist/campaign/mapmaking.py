"""Making a map to suit a rule set."""

import math
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from warassist import rules as register
from warassist.board.chart import Chart
from warassist.board.edits import changed, dressed
from warassist.board.grid import Grid
from warassist.board.hex_edits import covering_picture, grid_box, resized, size
from warassist.board.lands import hex_land, territory_land
from warassist.engine.cartography import Cartography, Unsuitable
from warassist.engine.ruleset import RuleSet
from warassist.errors import BadInput

USUAL_PLAYERS = 4

_BLANK_SHAPE = 1.4
"""Columns to a row."""
_ROOM_FOR_SEA = 1.2
_DRESSINGS_TRIED = 50
_LANDS_TRIED = 500


def cartography(rules: RuleSet[Any]) -> Cartography:
    module = f"{register.__name__}.{rules.name}.cartography"
    own = rules.name in register.NAMES and find_spec(module)
    wanted: Cartography = import_module(module).CARTOGRAPHY if own else Cartography()
    return wanted


def stated_players(rules: RuleSet[Any], chart: Chart) -> int | None:
    """As many as the map was made for, kept within the rule set's limits."""
    stated = chart.players or max((entry.owner or 0 for entry in chart.entries), default=0)
    return min(max(stated, rules.player_counts[0]), rules.player_counts[-1]) if stated else None


def players_for(rules: RuleSet[Any], chart: Chart | None = None) -> int:
    return (chart and stated_players(rules, chart)) or max(USUAL_PLAYERS, rules.player_counts[0])


def check_players(rules: RuleSet[Any], players: int) -> None:
    if players not in (counts := rules.player_counts):
        raise BadInput(f"{rules.rulebook.title} takes {counts[0]} to {counts[-1]} players, not {players}.")


def blank_map(rules: RuleSet[Any], *, hexes: bool) -> Chart:
    """Of hexes, it has a few more than the rule set usually wants, so that some can go to make a coast."""
    chart = Chart(name="Our map", rules=rules.name)
    rows = round(math.sqrt(_ROOM_FOR_SEA * cartography(rules).size(players_for(rules)) / _BLANK_SHAPE))
    return resized(chart.but(grid=Grid()), round(rows * _BLANK_SHAPE), rows) if hexes else chart


def traced_map(rules: RuleSet[Any], saved: bytes, source: str) -> Chart:
    """A picture, under a grid of hexes or ready for its territories."""
    hexes = cartography(rules).hexes
    chart = with_picture(blank_map(rules, hexes=hexes), saved, source)
    return covering_picture(chart, size(chart)[0]) if hexes else chart


def with_picture(chart: Chart, saved: bytes, source: str) -> Chart:
    """Laid so that it covers the land."""
    # Pillow and shapely are loaded only for a GM who brings a picture.
    from warassist.board.pictures import read_picture
    from warassist.board.territory_edits import redrawn

    land = grid_box(chart.layout, *size(chart)) if chart.has_hexes else chart.extent
    return redrawn(chart.but(picture=read_picture(saved, source, land)))


def scattered(rules: RuleSet[Any], chart: Chart, players: int, whim: Random) -> Chart:
    """With its marks cleared, and placed again as the generator would."""
    bare = changed(chart, {at: {"mark": ""} for at in range(len(chart.entries))})
    board = bare.board()
    for _ in range(_DRESSINGS_TRIED if len(board) >= players else 0):
        with suppress(Unsuitable):
            return dressed(bare, cartography(rules).dress(board, players, whim))
    raise BadInput(f"{chart.name} has too little room to be marked fairly for {players} players. Mark it by hand.")


def any_seed() -> int:
    """Short enough to note down."""
    return Random().randrange(1, 100_000)


def generate_map(rules: RuleSet[Any], players: int, seed: int) -> Chart:
    """One that the rule set's own checks find nothing in. The same three arguments give the same map."""
    check_players(rules, players)
    wanted, whim = cartography(rules), Random(str(seed))
    count = wanted.size(players)
    for _ in range(_LANDS_TRIED):
        land = hex_land(count, whim) if wanted.hexes else territory_land(count, whim, city=wanted.city)
        with suppress(Unsuitable):
            chart = dressed(land, wanted.dress(land.board(), players, whim)).but(rules=rules.name, players=players)
            board = chart.board()
            if len(board.pieces(board.places)) == 1 and not any(wanted.findings(board, players)):
                return chart
    raise BadInput(f"The seed {seed} gives no fair map for {players} players. Try another.")
