import random

import pytest
from icalendar import Calendar

from tests.campaigns import a_campaign, an_advanced_campaign, at_battle, deployed, in_round_one, log_of
from tests.clocks import AT_THE_DEADLINE, FRIDAY, JUST_BEFORE, SATURDAY
from tests.hostile import TITLE, hostile_campaign
from tests.reports.reading import made
from tests.rules.endurance import builders as endurance
from tests.rules.ladder import builders as ladder
from tests.rules.vogen import builders as vogen
from warassist import clock
from warassist.campaign import OpenCampaign, create_journal
from warassist.engine.prompts import Action, Prompt
from warassist.errors import BadInput, Refused
from warassist.mechanics.dates.tasks import default_of, tasks
from warassist.rules import NAMES, rule_set
from warassist.simulation import bots


def late(campaign, seat="gm"):
    overdue = campaign.view(seat).schedule.late(clock.now())
    return [(*task.players, task.default and task.default.label) for task in overdue]


def take_default(campaign):
    task = campaign.view("gm").schedule.late(clock.now())[0]
    campaign.do("gm", task.default.filled(), prompt=task.prompt)


def test_a_player_is_late_from_the_deadline_in_its_own_zone_and_nothing_happens_by_itself(at):
    campaign = in_round_one(a_campaign())
    campaign.do("gm", f"deadline orders {FRIDAY}")
    assert log_of(campaign)[-1] == "Orders are due by Fri 9 Jul 2027, 20:00 BST."
    revision = campaign.revision()
    at(JUST_BEFORE)
    assert late(campaign) == []
    at(AT_THE_DEADLINE)
    assert late(campaign) == [("Red", "Pass")]
    assert late(campaign, "Blue") == [("Red", None)]
    assert campaign.revision() == revision


@pytest.mark.parametrize(("passes_at", "expected"), [(JUST_BEFORE, [("Blue", "Pass")]), (SATURDAY, [])])
def test_a_player_whose_turn_comes_after_the_deadline_is_not_late(at, passes_at, expected):
    campaign = in_round_one(a_campaign())
    campaign.do("gm", f"deadline orders {FRIDAY}")
    at(passes_at)
    while campaign.prompts()[0].seats == ("Red",):
        campaign.do("Red", "pass")
    at(SATURDAY)
    assert late(campaign) == expected


def test_a_deadline_ends_with_its_round_unless_it_was_set_for_the_next(at):
    campaign = in_round_one(a_campaign())
    campaign.do("gm", f"deadline orders {FRIDAY}")
    while campaign.prompts()[0].seats != ("gm",):
        campaign.do("gm", "pass")
    campaign.do("gm", "deadline results 2027-07-16")
    while campaign.state.round == 1:
        campaign.do("gm", campaign.prompts()[0].actions[0].filled())
    assert [(due.what, str(due.when)) for due in campaign.view().schedule.deadlines] == [
        ("results", "Fri 16 Jul 2027, 23:59 BST")
    ]


def test_a_reported_result_leaves_only_the_opponent_late(at):
    campaign = at_battle(a_campaign())
    campaign.do("gm", f"deadline results {FRIDAY}")
    at(SATURDAY)
    assert late(campaign) == [("Red", "Blue", "Void the battle")]
    at(JUST_BEFORE)
    campaign.do("Red", "result I13 attacker")
    at(SATURDAY)
    assert late(campaign) == [("Blue", "Accept Red's report")]
    take_default(campaign)
    assert campaign.state.owners["I13"] == "Red"


def test_a_missed_endurance_report_is_a_major_loss_and_two_are_a_draw(at):
    campaign = endurance.a_battle().campaign
    campaign.do("gm", f"deadline results {FRIDAY}")
    at(SATURDAY)
    assert late(campaign) == [("Red", "Call it a draw"), ("Blue", "Call it a draw")]
    campaign.do("Red", "report 0 900")
    assert late(campaign) == [("Blue", "Major loss for Blue")]
    campaign.do("gm", {"do": "extend", "place": "Dale", "who": "Blue", "until": "Monday"})
    assert late(campaign) == []
    campaign.undo()
    take_default(campaign)
    assert campaign.state.battles[0].result.loser == "defender"


def test_a_late_vogen_order_is_a_pass_and_a_late_advanced_one_is_no_attack(at):
    city, hidden = vogen.a_war().campaign, deployed(an_advanced_campaign())
    city.do("Red", "pin Mint")
    for campaign in city, hidden:
        campaign.do("gm", f"deadline orders {FRIDAY}")
    at(SATURDAY)
    assert set(late(city)) == {(name, "Count as a pass") for name in city.players if name != "Red"}
    assert late(hidden) == [("Red", "No attack")]


@pytest.mark.parametrize("name", [*NAMES, "sealed-conquest", "conquest-in-turns"])
def test_every_default_that_is_offered_is_allowed(name):
    campaign = OpenCampaign(create_journal(rule_set(name), ["Red", "Blue", "Green", "Gold"], title="T", seed=3))
    rng, verbs = random.Random(3), set()
    for _ in range(60):
        if campaign.state.verdict:
            break
        for default in filter(None, (task.default for _, task in tasks(campaign.state))):
            assert campaign.preview("gm", default.filled()).refusal is None
            verbs.add(default.verb)
        bots.take_a_step(campaign, rng)
    assert len(verbs) >= 2


def test_a_prompt_that_names_no_default_falls_back_on_passing_unless_it_is_private():
    actions = Action("Attack", "attack"), Action("Pass", "pass")
    assert default_of(Prompt("", ("Red",), "move", actions)) == actions[1]
    assert default_of(Prompt("", ("Red",), "move", actions, private=True)) is None
    assert default_of(Prompt("", ("Red",), "move", actions[:1])) is None


@pytest.mark.parametrize(
    ("seat", "command", "why"),
    [
        ("Red", f"deadline orders {FRIDAY}", "for the GM"),
        ("Green", f"game-date I13 {FRIDAY}", "Red, Blue or the GM"),
        ("Red", f"game-date A1 {FRIDAY}", "No battle"),
        ("gm", "deadline orders", "Give the day"),
        ("gm", "deadline orders 2027-07-09", "Name the time zone"),
        ("gm", "deadline orders 2027-07-09 20:00 Europe/Londn", "no time zone called"),
        ("gm", "deadline orders 2027-07-09 25:00 UTC", "not a time"),
        ("gm", "deadline orders 9999-12-31 20:00 UTC", "year must be"),
        ("gm", "deadline orders 2027-03-28 01:30 Europe/London", "clocks go forward"),
    ],
)
def test_a_bad_date_is_refused_with_its_cause(seat, command, why):
    with pytest.raises((BadInput, Refused), match=why):
        at_battle(a_campaign(("Red", "Blue", "Green"))).do(seat, command)


def games(campaign):
    return [str(game.when) for game in campaign.view().schedule.games]


def test_either_player_dates_a_game_until_it_is_settled():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "game-date i13 2027-01-08 7:30pm america/new_york")
    assert games(campaign) == ["Fri 8 Jan 2027, 19:30 EST"]
    campaign.do("Blue", "game-date I13 2027-01-09")
    assert games(campaign) == ["Sat 9 Jan 2027"]
    campaign.do("gm", "unplayed I13 void")
    assert campaign.state.game_dates == {}


def test_a_ladder_game_has_one_day_whichever_step_sets_it():
    campaign = ladder.at_battle()
    campaign.do("Red", "game-date B1 2027-08-02 19:00 UTC")
    assert str(campaign.state.games["B1"].date) == "2027-08-02"
    campaign.do("Blue", "schedule B1 2027-07-20")
    assert games(campaign) == ["Tue 20 Jul 2027"]
    with pytest.raises(Refused):
        campaign.do("Red", "game-date B1 2028-08-02")


def test_the_calendar_keeps_names_as_text_and_an_event_keeps_its_id_when_it_moves():
    campaign = hostile_campaign("culdor").scratch()
    with pytest.raises(BadInput, match="nothing to put in a calendar"):
        made(campaign, "calendar.ics")
    battle = campaign.view().briefings[0]
    campaign.do("gm", f"deadline results {FRIDAY}")
    campaign.do("gm", f"game-date {battle.id} 2027-07-07")
    due, game = Calendar.from_ical(made(campaign, "calendar.ics")).events
    assert (due.start.isoformat(), game.start.isoformat()) == ("2027-07-09T19:00:00+00:00", "2027-07-07")
    assert game["summary"] == f"{battle.label} ({TITLE})"
    campaign.do("gm", "deadline results 2027-07-10")
    moved = Calendar.from_ical(made(campaign, "calendar.ics")).events[0]
    assert moved["uid"] == due["uid"] != game["uid"]
    assert moved["sequence"] > due["sequence"]
