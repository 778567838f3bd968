from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.board.builders import a_hex_map
from warassist import BadInput
from warassist.board import read_map_text
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.fields import PALETTE
from warassist.mapmaking import generate
from warassist.mapmaking.generate import generate_map
from warassist.mapmaking.map_check import check_map
from warassist.mechanics.cartography import Cartography, marked
from warassist.mechanics.starts import middle, shares
from warassist.rules import NAMES, rule_set


def generated(rules, players, seed=1):
    return generate_map(rule_set(rules), players, seed).board()


def holdings(board):
    owners = {place.owner for place in board.places.values()} - {None}
    return [[place for place in board if board[place].owner == owner] for owner in sorted(owners)]


@pytest.mark.parametrize("extreme", [0, -1], ids=["fewest", "most"])
@pytest.mark.parametrize("name", NAMES)
def test_a_generated_map_is_sound_and_a_campaign_can_be_founded_on_it(name, extreme):
    rules = rule_set(name)
    players = rules.player_counts[extreme]
    map_file = generate_map(rules, players, 7)
    board = read_map_text(map_file.text())
    assert check_map(map_file, rules, players) == []
    assert board.invented
    assert board.reachable(next(iter(board)), board) == set(board)
    assert (
        OpenCampaign(create_journal(rules, list(islice(PALETTE, players)), title="War", board=board)).view("gm").prompts
    )


def test_a_seed_repeats_its_map_and_another_does_not():
    first, again, other = (generated("advanced", 3, seed).text for seed in (1, 1, 2))
    assert first == again != other


def test_too_many_players_are_refused():
    with pytest.raises(BadInput, match="2 to 12 players, not 13"):
        generated("culdor", 13)


def test_a_rule_set_with_no_cartography_gets_a_start_for_each_player():
    rules = replace(rule_set("advanced"), cartography=Cartography())
    assert list(map(len, holdings(generate_map(rules, 5, 1).board()))) == [1] * 5


@pytest.mark.parametrize("players", [4, 12])
def test_every_culdor_clearing_has_the_same_marks_at_the_same_distances(players):
    board = a_hex_map(9 * players // 2, 18).board()
    clearings = [middle(board, share) for share in shares(board, players, Random(0))]
    outlooks = {clearing: Counter() for clearing in clearings}
    for place in rule_set("culdor").cartography.mark_places(board, players, Random(0)):
        distance, nearest = min((board.distance(place.id, clearing), clearing) for clearing in clearings)
        outlooks[nearest][distance, place.mark] += 1
    first, *others = outlooks.values()
    assert others == [first] * (players - 1)
    assert min(distance for distance, _ in first) == 2
    assert {mark for _, mark in first} == {"story", "expansion"}


@pytest.mark.parametrize("players", [2, 6])
def test_advanced_gives_each_player_a_safe_capital_and_three_provinces(players):
    board = generated("advanced", players)
    realms = holdings(board)
    assert [[len(piece) for piece in board.pieces(realm)] for realm in realms] == [[4]] * players
    capitals = marked(board, "capital")
    assert sorted(board[capital].owner for capital in capitals) == list(range(1, players + 1))
    assert all(board[near].owner in (None, board[each].owner) for each in capitals for near in board.neighbours(each))


@pytest.mark.parametrize("players", [2, 7, 30])
def test_the_ladder_is_shared_out_whole_in_equal_pieces(players):
    board = generated("ladder", players)
    pieces = [[len(piece) for piece in board.pieces(share)] for share in holdings(board)]
    assert pieces == [[len(board) / players]] * players


def test_each_side_of_endurance_is_nearer_to_the_same_points():
    board = generated("endurance", 6)
    west, east = (board.steps_from(base) for base in marked(board, "base"))
    western = sum(board[place].value for place in board if west[place] < east[place])
    assert western == sum(board[place].value for place in board if east[place] < west[place]) > 0


def test_a_city_for_vogen_has_every_named_place_and_keeps_the_palace_in_its_grounds():
    board = generated("vogen", 4)
    assert {mark.word for mark in rule_set("vogen").cartography.marks} <= {board[p].mark for p in board}
    assert set(board.neighbours("Palace of Peace")) > set(marked(board, "palace-grounds"))


def test_marks_are_scattered_round_a_lake_in_the_middle_of_every_share():
    map_file = a_hex_map(24, 17)
    map_file = map_file.but(hexes=[hex for hex in map_file.hexes if hex.column % 4 or hex.row % 3])
    board = generate.with_marks_scattered(map_file, rule_set("culdor"), 4, Random(1)).board()
    assert (len(marked(board, "story")), len(marked(board, "expansion"))) == (4 * 5, 4 * 4)
