"""Tokens stay with their holders, and the log tells of each one that moves."""

import pytest

from tests.marks import clause
from tests.rules.ladder.builders import LADDER, a_ladder, holders, result
from warassist.engine.log import Step
from warassist.engine.referee import Referee, SeatCommand
from warassist.engine.rolls import DiceSource


def opening(seeding=None):
    """Red attacks Blue, and the other token goes to Green."""
    campaign = a_ladder(seeding=seeding)
    campaign.do("Red", "challenge B1")
    assert holders(campaign) == {"Green"}
    return campaign


def said(campaign, command):
    return [line.text for line in campaign.do("gm", command)]


@clause("ladder/stalled-token", "ladder/unplayed")
@pytest.mark.parametrize("seeding", [None, ["Red", "Green"]])
@pytest.mark.parametrize("ruling", ["attacker-forfeits", "defender-forfeits", "draw"])
def test_an_opening_attacker_whose_battle_is_not_played_does_not_take_the_other_token(ruling, seeding):
    campaign = opening(seeding)
    campaign.do("gm", f"unplayed B1 {ruling}")
    assert holders(campaign) == {"Blue", "Green"}


def test_a_forfeit_stored_by_an_earlier_release_leaves_the_tokens_where_its_later_steps_need_them():
    referee, stored = Referee(LADDER), {"do": "unplayed", "version": 1, "hex": "B1", "ruling": "attacker-forfeits"}
    war = referee.play(opening().state, SeatCommand("gm", referee.read(stored)), Step(DiceSource("seed")))
    assert set(war.holders) == {"Blue", "Red"}


@clause("ladder/tokens")
@pytest.mark.parametrize(
    ("command", "gains"), [("unplayed B1 void", "Blue"), ("give-token 2 Away player=Teal", "Teal")]
)
def test_the_log_names_both_ends_of_a_token_that_moves(command, gains):
    lines = said(opening(), command)
    assert "Green no longer holds a token." in lines
    assert any(line.startswith(f"{gains} may") for line in lines)


@clause("ladder/tokens")
def test_a_token_that_moves_after_the_last_day_is_logged():
    campaign = opening()
    campaign.do("gm", "date 2027-10-02")
    assert "A token passes to Blue, though the season is over." in result(campaign, "B1", "draw", "09-20")
