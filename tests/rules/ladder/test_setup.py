import pytest

from tests.campaigns import awaited
from tests.marks import clause
from tests.rules.ladder.builders import LADDER, a_ladder, a_map, hexes, holders, owner, refusal, unopened
from warassist.board import sample_map
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import BadInput


def on_the_sample(players, seed=1):
    return OpenCampaign(create_journal(LADDER, players, title="Test", seed=seed))


@clause("ladder/map")
def test_the_sample_map_is_one_invented_island_of_60_hexes_with_names_that_fit_them():
    board = sample_map("ladder")
    assert (len(board), board.invented, len(board.pieces(board))) == (60, True, 1)
    assert max(len(board[hex].name) for hex in board) <= 10


@clause("ladder/starting-hexes")
@pytest.mark.parametrize("count", range(2, 31))
def test_the_whole_map_is_cut_into_equal_shares_with_odd_hexes_to_the_lowest_seeds(count):
    war = on_the_sample([f"Player {n}" for n in range(count)], seed=count).state
    each, odd = divmod(60, count)
    assert [len(war.holdings(name)) for name in war.seeding] == [each] * (count - odd) + [each + 1] * odd
    assert all(len(war.board.pieces(war.holdings(name))) == 1 for name in war.seeding)


@clause("ladder/starting-hexes")
def test_a_map_that_names_owners_is_honoured_and_the_gm_can_change_it_before_the_opening():
    campaign = unopened("1123", players=2)
    assert [owner(campaign, hex) for hex in ("A1", "B1", "C1", "D1")] == ["Red", "Red", "Blue", None]
    campaign.do("gm", "allot d1 Blue")
    campaign.do("gm", "allot A1")
    campaign.do("gm", "open 2027-07-01")
    assert hexes(campaign) == {"Blue": 2, "Red": 1}
    assert "The ladder is open" in str(refusal(campaign, "gm", "allot A1 Red"))


def test_sharing_out_replaces_the_maps_owners():
    campaign = unopened("1112")
    campaign.do("gm", "share-out")
    assert hexes(campaign) == {"Red": 2, "Blue": 2}


@clause("ladder/seeding")
def test_those_with_a_place_are_seeded_first_and_the_rest_are_drawn():
    players = ["A", "B", {"name": "C", "seed": 2}, "D", {"name": "E", "seed": "1"}]
    seedings = {tuple(on_the_sample(players, seed).state.seeding) for seed in range(8)}
    assert {seeding[:2] for seeding in seedings} == {("E", "C")}
    assert len(seedings) > 1


@clause("ladder/seeding")
def test_the_gm_can_seed_and_an_absent_seed_is_skipped():
    campaign = unopened()
    campaign.do("gm", "seed 1 player=teal")
    campaign.do("gm", "open 2027-07-01")
    assert holders(campaign) == {"Teal"}
    campaign.do("gm", "pass")
    campaign.do("Red", "challenge B1")
    assert holders(campaign) == {"Green"}


@clause("ladder/unowned")
def test_an_unowned_hex_is_warned_of_and_cannot_be_attacked():
    campaign = unopened("12", "00")
    assert "2 unowned hexes" in awaited(campaign)[0].notes[1].text
    campaign.do("gm", "open 2027-07-01")
    refused = refusal(campaign, "gm", "challenge A2", override="We agreed")
    assert (refused.clause, refused.overridable) == ("ladder/unowned", False)


def test_a_ladder_on_which_nobody_could_attack_does_not_open():
    campaign = unopened("102")
    assert "nobody could attack" in str(refusal(campaign, "gm", "open 2027-07-01"))
    assert "Red and Blue would have no hex next to" in awaited(campaign)[0].notes[2].text


def test_a_map_with_fewer_hexes_than_players_is_refused():
    with pytest.raises(BadInput, match="2 hexes, too few for 3 players"):
        create_journal(LADDER, ["A", "B", "C"], title="Test", board=a_map("00"))


def test_nothing_is_played_before_the_opening_and_it_opens_once():
    assert "not opened" in str(refusal(unopened(), "Red", "challenge B1"))
    assert "opened on 1 July 2027" in str(refusal(a_ladder(), "gm", "open 2027-08-01"))
