"""A turn with no legal raid ends by itself."""

import pytest

from tests.marks import clause
from tests.rules.culdor.builders import HQS, RULES, a_map, a_war
from warassist.campaign import OpenCampaign, create_journal
from warassist.rules.culdor.state import Phase, TurnStep


def blue_has_countered(players=3):
    """It is Blue's turn to expand."""
    war = a_war(battles="batched", players=players)
    war.do("Red", "raid G7")
    war.do("Blue", "counter")
    return war


@clause("culdor/passing", "culdor/counter")
@pytest.mark.parametrize("moves", [["pass"], ["expand I5", "expand I6"]])
def test_the_turn_of_a_player_who_cannot_raid_ends_with_their_moves(moves):
    war = blue_has_countered()
    for move in moves:
        war.do("Blue", move)
    assert war.awaited().seats == ("Green",)
    assert "Blue countered at G7 this round, so cannot raid. Their turn ends." in war.said()


@clause("culdor/passing")
def test_the_turn_ends_when_no_hex_is_left_to_raid():
    war = a_war(players=2, hq_raids="banned")
    war.state.owners |= {hex: "Red" for hex in war.state.board if hex != "I3"}
    war.do("Red", "pass")
    assert war.whose_turn == "Blue"
    assert "No hex is open to a raid by Red." in war.said()


@pytest.mark.parametrize("players", [2, 3])
def test_ending_that_turn_by_hand_as_well_is_accepted_once_and_changes_nothing(players):
    war = blue_has_countered(players)
    war.do("Blue", "pass")
    before = war.state.saved()
    war.do("Blue", "pass")
    assert war.state.saved() == before | {"ended_turns": []}
    assert not war.allows("Blue", "pass")


def test_the_spare_pass_lapses_once_the_next_player_has_moved():
    war = blue_has_countered()
    war.do("Blue", "pass")
    war.do("Green", "expand K9")
    assert war.impossible("Blue", "pass") == war.impossible("Blue", "raid A7") == "culdor/turn"


@pytest.mark.parametrize(("players", "phase"), [(2, Phase.ROUND_END), (3, Phase.TURNS)])
@pytest.mark.parametrize(("move", "cited"), [("raid", "culdor/counter"), ("expand", "culdor/turn")])
def test_the_gm_can_still_override_a_move_into_the_turn_that_has_just_ended(move, cited, players, phase):
    war = blue_has_countered(players)
    war.do("Blue", "pass")
    assert war.forbidden("Blue", f"{move} I5") == cited
    war.overrule(f"{move} I5", player="Blue")
    if war.offers("nobody-counters"):
        war.gm("nobody-counters")
    assert (war.owner("I5"), war.state.phase, war.whose_turn) == ("Blue", phase, "Green" if players == 3 else None)


def test_a_campaign_saved_in_such_a_turn_can_end_it_by_hand():
    war = blue_has_countered()
    war.state.turn.step = TurnStep.RAID
    assert (war.awaited().text, war.targets("raid")) == ("end the turn", {})
    war.do("Blue", "pass")
    assert (war.whose_turn, war.state.turn.step) == ("Green", TurnStep.EXPAND)


def test_a_script_that_ends_the_turn_by_hand_without_naming_the_player_does_not_pass_for_the_next():
    campaign = OpenCampaign(
        create_journal(RULES, list(HQS)[:3], title="Test", board=a_map(), house_rules={"battles": "batched"}, seed=1)
    )
    campaign.do("gm", "pick-order", dice=[6, 5, 4])
    for hq in list(HQS.values())[:3]:
        campaign.do("gm", f"hq {hq}")
        campaign.do("gm", "keep-ring")
    campaign.do("gm", "initiative", dice=[6, 5, 4])
    for command in "raid G7", "counter player=Blue", "pass", "pass":
        campaign.do("gm", command)
    assert (campaign.state.turn.player, campaign.state.turn.step) == ("Green", TurnStep.EXPAND)
    campaign.do("gm", "pass")
    assert (campaign.state.turn.player, campaign.state.turn.step) == ("Green", TurnStep.RAID)
