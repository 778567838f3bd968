from datetime import date

import pytest

from tests.campaigns import awaited
from tests.marks import clause
from tests.rules.ladder.builders import (
    a_ladder,
    at_battle,
    briefed,
    fight,
    hexes,
    holders,
    refusal,
    result,
    two_games,
    unopened,
)
from warassist.errors import BadInput


def size(door):
    return door.view().briefings[0].size


@clause("ladder/points", "ladder/date-played")
@pytest.mark.parametrize(("day", "points"), [("07-31", 1000), ("08-01", 1250), ("08-31", 1250), ("09-01", 1500)])
def test_a_game_declared_in_july_is_the_size_of_the_month_in_which_it_is_played(day, points):
    by_calendar, by_appointment, by_result = at_battle(), at_battle(), at_battle()
    by_calendar.do("gm", f"date 2027-{day}")
    by_appointment.do("Blue", f"schedule B1 2027-{day}")
    result(by_result, "B1", "draw", day)
    assert size(by_calendar) == size(by_appointment) == by_result.journal.records("battle")[0]["size"] == points


@clause("ladder/points")
def test_another_size_needs_both_players():
    door = at_battle()
    door.do("Red", "size B1 750")
    assert size(door) == 1000
    door.do("Blue", 'accept "the size of the game at B1"')
    door.do("gm", "date 2027-09-01")
    assert size(door) == 750


@clause("ladder/date-played")
def test_a_late_result_keeps_its_own_month_and_does_not_turn_the_calendar_back():
    door = two_games()
    result(door, "B1", "draw", "08-01")
    assert result(door, "D1", "draw", "07-30")[0] == "Green v Gold for D1, on 30 July at 1000 points. A draw."
    assert door.view().scene.headline == "1 August · 1250 points"
    assert refusal(door, "gm", "date 2027-07-30").clause == "ladder/date-played"


@clause("ladder/date-played")
def test_a_result_cannot_be_from_before_the_opening_or_before_the_defender_held_the_hex():
    door = at_battle()
    assert "outside the season" in str(refusal(door, "gm", "result B1 draw 2027-06-30"))
    result(door, "B1", "attacker", "07-10")
    door.do("Blue", "challenge B1")
    assert "last changed hands on 10 July" in str(refusal(door, "gm", "result B1 draw 2027-07-09"))


@clause("ladder/date-played")
def test_a_season_may_open_in_any_month_and_cross_a_new_year():
    door = unopened("12")
    door.do("gm", "open 2027-12-05")
    door.do("Red", "challenge B1")
    assert briefed(door)["Size"].text == (
        "1000 points in December. The day played decides: 1250 in January and 1500 in February."
    )
    assert door.state.season.last_day == date(2028, 2, 29)


@pytest.mark.parametrize(
    "typed", ["2027-07-30", " 2027/7/30 ", "30 July 2027", "30th jul 2027", "July 30, 2027", "30/07/2027", "7.30.2027"]
)
def test_a_date_is_read_as_people_write_it(typed):
    door = a_ladder()
    door.do("gm", {"do": "date", "date": typed})
    assert door.state.season.today == date(2027, 7, 30)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("07/08/2027", "could be 2027-07-08 or 2027-08-07"),
        ("30 July", "is not a date"),
        ("2027-09-31", "is not a date"),
        (20270730, "is not a date"),
        ("9999-12-31", "The year must be from"),
    ],
)
def test_a_date_that_is_doubtful_is_refused_with_the_cause(typed, problem):
    with pytest.raises(BadInput, match=problem):
        a_ladder().do("gm", {"do": "date", "date": typed})


@clause("ladder/winner", "ladder/last-day")
def test_games_played_by_30_september_count_and_closing_voids_the_rest():
    door = two_games()
    assert refusal(door, "gm", "close").clause == "ladder/last-day"
    door.do("gm", "date 2027-10-04")
    assert refusal(door, "gm", "result D1 attacker 2027-10-01").clause == "ladder/last-day"
    assert refusal(door, "gm", "unplayed D1 defender-forfeits").clause == "ladder/last-day"
    result(door, "B1", "attacker", "09-30")
    assert holders(door) == set()
    assert refusal(door, "Blue", "challenge A1").clause == "ladder/last-day"
    door.do("gm", "close")
    assert (door.view().verdict, door.state.verdict.by_rule) == ("Red wins the campaign, with 4 hexes.", True)
    assert [battle["result"] for battle in door.journal.records("battle")] == ["attacker", "void"]
    assert hexes(door)["Green"] == 3


@clause("ladder/last-day")
@pytest.mark.parametrize(("close", "winners"), [("close", ("Red", "Green")), ("close Green", ("Green",))])
def test_a_tie_is_shared_unless_there_is_a_play_off(close, winners):
    door = a_ladder("11233")
    door.do("gm", "date 2027-09-30")
    assert holders(door) == {"Red"}
    assert [choice.value for choice in awaited(door)[-1].actions[0].blanks[0].choices] == ["", "Red", "Green"]
    assert "leaders who are level" in str(refusal(door, "gm", "close Blue"))
    door.do("gm", close)
    assert door.state.verdict.winners == winners


@clause("ladder/last-day")
def test_holding_every_owned_hex_wins_at_once():
    door = a_ladder("120")
    fight(door, "Red", "B1", "attacker")
    assert (door.state.verdict.winners, door.state.verdict.by_rule) == (("Red",), True)


@clause("ladder/last-day")
def test_a_late_result_invites_no_attack_after_the_season_but_a_game_never_entered_can_still_count():
    door = at_battle()
    door.do("gm", "date 2027-10-04")
    assert "attacks next" not in briefed(door)["At stake"].text
    assert not any("declare an attack" in line for line in result(door, "B1", "draw", "09-20"))
    assert "set the date back to 30 September" in awaited(door)[-1].notes[0].text
    door.do("gm", "date 2027-09-30")
    fight(door, "Blue", "A1", "attacker", "09-28")
    door.do("gm", "close")
    assert door.state.verdict.winners == ("Blue",)


@clause("ladder/date-played")
def test_a_briefing_says_when_its_set_day_was_in_a_month_that_is_over():
    door = at_battle()
    door.do("Red", "schedule B1 2027-07-28")
    door.do("gm", "date 2027-07-31")
    assert "The day has passed" not in briefed(door)
    door.do("gm", "date 2027-08-01")
    assert "August's size and unique characters apply" in briefed(door)["The day has passed"].text
