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


def size(campaign):
    return campaign.view().briefings[0].size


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
    campaign = at_battle()
    campaign.do("Red", "size B1 750")
    assert size(campaign) == 1000
    campaign.do("Blue", 'accept "the size of the game at B1"')
    campaign.do("gm", "date 2027-09-01")
    assert size(campaign) == 750


@clause("ladder/date-played")
def test_a_late_result_keeps_its_own_month_and_does_not_turn_the_calendar_back():
    campaign = two_games()
    result(campaign, "B1", "draw", "08-01")
    assert result(campaign, "D1", "draw", "07-30")[0] == "Green v Gold for D1, on 30 July at 1000 points. A draw."
    assert campaign.view().scene.headline == "1 August · 1250 points"
    assert refusal(campaign, "gm", "date 2027-07-30").clause == "ladder/date-played"


@clause("ladder/date-played")
def test_a_result_cannot_be_from_before_the_opening_or_before_the_defender_held_the_hex():
    campaign = at_battle()
    assert "outside the season" in str(refusal(campaign, "gm", "result B1 draw 2027-06-30"))
    result(campaign, "B1", "attacker", "07-10")
    campaign.do("Blue", "challenge B1")
    assert "last changed hands on 10 July" in str(refusal(campaign, "gm", "result B1 draw 2027-07-09"))


@clause("ladder/date-played")
def test_a_season_may_open_in_any_month_and_cross_a_new_year():
    campaign = unopened("12")
    campaign.do("gm", "open 2027-12-05")
    campaign.do("Red", "challenge B1")
    assert briefed(campaign)["Size"].text == (
        "1000 points in December. The day played decides: 1250 in January and 1500 in February."
    )
    assert campaign.state.season.last_day == date(2028, 2, 29)


@pytest.mark.parametrize(
    "typed", ["2027-07-30", " 2027/7/30 ", "30 July 2027", "30th jul 2027", "July 30, 2027", "30/07/2027", "7.30.2027"]
)
def test_a_date_is_read_as_people_write_it(typed):
    campaign = a_ladder()
    campaign.do("gm", {"do": "date", "date": typed})
    assert campaign.state.season.today == date(2027, 7, 30)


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
    campaign = two_games()
    assert refusal(campaign, "gm", "close").clause == "ladder/last-day"
    campaign.do("gm", "date 2027-10-04")
    assert refusal(campaign, "gm", "result D1 attacker 2027-10-01").clause == "ladder/last-day"
    assert refusal(campaign, "gm", "unplayed D1 defender-forfeits").clause == "ladder/last-day"
    result(campaign, "B1", "attacker", "09-30")
    assert holders(campaign) == set()
    assert refusal(campaign, "Blue", "challenge A1").clause == "ladder/last-day"
    campaign.do("gm", "close")
    assert (campaign.view().verdict, campaign.state.verdict.by_rule) == ("Red wins the campaign, with 4 hexes.", True)
    assert [battle["result"] for battle in campaign.journal.records("battle")] == ["attacker", "void"]
    assert hexes(campaign)["Green"] == 3


@clause("ladder/last-day")
@pytest.mark.parametrize(("close", "winners"), [("close", ("Red", "Green")), ("close Green", ("Green",))])
def test_a_tie_is_shared_unless_there_is_a_play_off(close, winners):
    campaign = a_ladder("11233")
    campaign.do("gm", "date 2027-09-30")
    assert holders(campaign) == {"Red"}
    assert [choice.value for choice in awaited(campaign)[-1].actions[0].fields[0].choices] == ["", "Red", "Green"]
    assert "leaders who are level" in str(refusal(campaign, "gm", "close Blue"))
    campaign.do("gm", close)
    assert campaign.state.verdict.winners == winners


@clause("ladder/last-day")
def test_holding_every_owned_hex_wins_at_once():
    campaign = a_ladder("120")
    fight(campaign, "Red", "B1", "attacker")
    assert (campaign.state.verdict.winners, campaign.state.verdict.by_rule) == (("Red",), True)


@clause("ladder/last-day")
def test_a_late_result_invites_no_attack_after_the_season_but_a_game_never_entered_can_still_count():
    campaign = at_battle()
    campaign.do("gm", "date 2027-10-04")
    assert "attacks next" not in briefed(campaign)["At stake"].text
    assert not any("declare an attack" in line for line in result(campaign, "B1", "draw", "09-20"))
    assert "set the date back to 30 September" in awaited(campaign)[-1].notes[0].text
    campaign.do("gm", "date 2027-09-30")
    fight(campaign, "Blue", "A1", "attacker", "09-28")
    campaign.do("gm", "close")
    assert campaign.state.verdict.winners == ("Blue",)


@clause("ladder/date-played")
def test_a_briefing_says_when_its_set_day_was_in_a_month_that_is_over():
    campaign = at_battle()
    campaign.do("Red", "schedule B1 2027-07-28")
    campaign.do("gm", "date 2027-07-31")
    assert "The day has passed" not in briefed(campaign)
    campaign.do("gm", "date 2027-08-01")
    assert "August's size and unique characters apply" in briefed(campaign)["The day has passed"].text
