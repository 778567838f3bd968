"""Which hexes an attack locks, and what clears them."""

import pytest

from tests.marks import clause
from tests.rules.ladder.builders import LADDER, a_ladder, at_battle, fight, lit, refusal, result, two_games
from warassist.engine.log import Tone
from warassist.engine.referee import Referee, SeatCommand
from warassist.errors import Refused


def locks(campaign, player):
    return sorted(campaign.state.players[player].locks)


def taken_and_lost():
    """Red has taken B1, lost it again, and holds the token."""
    campaign = at_battle("12", "12", "12")
    result(campaign, "B1", "attacker", "07-03")
    fight(campaign, "Blue", "B1", "attacker", "07-05")
    return campaign


@clause("ladder/locks", "ladder/rechallenge")
def test_a_hex_that_was_taken_and_lost_is_locked_until_another_is_won():
    campaign = taken_and_lost()
    assert lit(campaign, "Red") == ["B2", "B3"]
    assert "who took it on 3 July" in str(refusal(campaign, "Red", "challenge B1"))
    assert "Red may attack B1 again." in fight(campaign, "Red", "B2", "attacker")
    assert locks(campaign, "Red") == ["B2"]


def test_the_lock_on_a_players_own_hex_is_not_shown():
    campaign = at_battle()
    result(campaign, "B1", "attacker")
    scene = campaign.view().scene
    assert "lock" not in repr((scene.markings["B1"], scene.sheets)).lower()


def test_only_a_challenge_stored_by_an_earlier_release_may_go_back_for_a_hex_that_was_taken():
    campaign, referee = taken_and_lost(), Referee(LADDER)
    stored = {"do": "challenge", "version": 1, "player": "Red", "hex": "B1"}
    assert referee.check(campaign.state, SeatCommand("Red", referee.read(stored))) is None
    assert refusal(campaign, "Red", stored).clause == "ladder/locks"
    fight(campaign, "Red", "B2", "draw")
    campaign.do("Blue", "pass")
    with pytest.raises(Refused, match="failed to take it"):
        referee.check(campaign.state, SeatCommand("Red", referee.read(stored | {"hex": "B2"})))


@clause("ladder/date-played", "ladder/locks")
@pytest.mark.parametrize(("day", "warned"), [("07-10", True), ("07-20", False)])
def test_a_result_dated_before_its_challenge_brings_a_warning_and_still_locks(day, warned):
    campaign = at_battle("12", "12", "12")
    result(campaign, "B1", "attacker", "07-20")
    campaign.do("Blue", "pass")
    campaign.do("Red", "challenge B2")
    preview = campaign.preview("Red", f"result B2 defender 2027-{day}")
    assert [line.clause for line in preview.lines if line.tone is Tone.WARNING] == ["ladder/date-played"] * warned
    result(campaign, "B2", "defender", day)
    assert locks(campaign, "Red") == ["B1", "B2"]


@clause("ladder/locks", "ladder/date-played")
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("regained", "locked"), [("07-05", ["D1"]), ("07-15", [])])
def test_whether_a_remnants_win_clears_a_lock_goes_by_the_dates_played(order, regained, locked):
    campaign = two_games()
    campaign.do("gm", "set-remnant B1 Green Earlier")
    campaign.do("Green", "remnant B1")
    for game in [("B1", "remnant", regained), ("D1", "draw", "07-10")][::order]:
        result(campaign, *game)
    assert locks(campaign, "Green") == locked


@clause("ladder/locks")
def test_a_remnant_that_regains_a_hex_keeps_the_lock_on_that_hex():
    campaign = a_ladder("123", "123", "123")
    fight(campaign, "Red", "B1", "attacker")
    fight(campaign, "Blue", "B1", "attacker")
    campaign.do("Red", "pass")
    campaign.do("Green", "challenge B1")
    campaign.do("Red", "remnant B1")
    result(campaign, "B1", "remnant")
    assert locks(campaign, "Red") == ["B1"]
